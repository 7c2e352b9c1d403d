"""Starts the page, routes a link to its screen, and turns input into actions."""
