"""Turns keys, swipes and taps into actions."""
