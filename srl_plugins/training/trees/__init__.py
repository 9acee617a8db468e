"""A teacher that reads dependency trees: its features, its regressions, and the teacher itself."""
