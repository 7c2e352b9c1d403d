"""Playing: commands go in, events and questions come out, and the profile is kept up to date."""
