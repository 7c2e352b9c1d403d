"""What a game is: boards, rule sets, the tile stream, and records of games.

MicroPython runs the slides and the new tiles too, on a first visit. docs/startup.md says what it understands.
"""
