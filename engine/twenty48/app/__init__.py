"""The game as both front ends use it: the session, saves, settings and text."""
