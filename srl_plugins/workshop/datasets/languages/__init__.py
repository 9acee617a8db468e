"""The trees that `xx` learns from, and the roles that score it."""
