"""The full-screen game: key → `Controller` → `Scene` → `layout` → `Screen`.

Only `screen` and `palette` know curses.
"""
