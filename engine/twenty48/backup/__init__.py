"""Backups: the whole profile as one text, and merging such a text into another profile."""
