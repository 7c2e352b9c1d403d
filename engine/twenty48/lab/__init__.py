"""The bot lab: saved bots, the course, and the two ends of a game that a bot plays in the page's sandbox."""
