"""One folder for each feature, with its screen, its view and its style sheet."""
