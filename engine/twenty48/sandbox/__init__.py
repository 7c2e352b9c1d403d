"""The sandbox: boards to edit and play on, which change no record."""
