"""Versioned entries in a key-value store that may be shared, damaged, full or blocked."""
