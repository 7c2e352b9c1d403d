"""The calendar of daily boards."""
