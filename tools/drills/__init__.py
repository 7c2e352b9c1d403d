"""Finds the lessons' drills, and checks that they test skill and not luck (docs/lessons.md)."""
