"""What a game in hand is: its mode, the slot that keeps it, and its latest positions."""
