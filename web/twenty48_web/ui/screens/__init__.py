"""One module for each screen. All but Home and the game are imported on first use."""
