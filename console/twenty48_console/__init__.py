"""The `twenty48` command and the terminal game."""
