"""What players pass on: links, replay files and daily results."""
