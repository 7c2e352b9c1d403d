"""One module for each screen, and for each part that a screen hands a job to."""
