"""The coach: what a position is worth, the best move in it, and a review of a game (docs/coach.md)."""
