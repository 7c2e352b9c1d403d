"""The daily board: its dates, crowns and stars."""
