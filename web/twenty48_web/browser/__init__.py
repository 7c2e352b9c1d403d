"""Thin adapters for the browser's objects. Tests replace them with fakes."""
