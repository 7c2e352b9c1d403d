"""Makes the coach's weights (docs/coach.md). Nothing here ships."""
