"""The coach's review of a game, and the turning points that it keeps as puzzles."""
