"""The board: its view, its speech, and the live board that plays, shows or edits."""
