"""The language in use: catalog lookup, the list of languages, and formats for numbers and dates."""
