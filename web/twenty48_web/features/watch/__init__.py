"""Watching the coach play."""
