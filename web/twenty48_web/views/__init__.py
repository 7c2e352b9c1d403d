"""Screens as pure functions from state to trees. They run in the page and in the build alike."""
