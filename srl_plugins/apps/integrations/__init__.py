"""spaCy and pandas. Each module imports without its library."""
