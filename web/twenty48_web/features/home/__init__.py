"""Home, the screen that leads to all the others."""
