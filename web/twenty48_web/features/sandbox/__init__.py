"""The sandbox and its editor."""
