"""Lessons, their drills, and what a player's own games teach (docs/lessons.md)."""
