"""Learn, its lessons and the player's moments."""
