"""Builds and serves the static site. Runs on the developer's machine, never in the page."""
