"""Learn and its lessons."""
