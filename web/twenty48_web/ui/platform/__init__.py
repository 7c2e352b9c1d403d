"""Thin adapters to the browser. Nothing above this folder touches a browser's object."""
