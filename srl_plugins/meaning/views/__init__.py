"""Annotations as users get them: results, saved lines, rows and drawings."""
