"""Everything that is stored, in the format that docs/formats.md describes."""
