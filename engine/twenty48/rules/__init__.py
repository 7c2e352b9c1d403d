"""What a game is: boards, rule sets, the tile stream, and records of games."""
