"""Markup as data: trees of tags, the actions that controls carry, and the changes between two trees."""
