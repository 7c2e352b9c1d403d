"""What playing adds up to: days, crowns, statistics and achievements."""
