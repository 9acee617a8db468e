"""File formats: text in, `core` objects out."""
