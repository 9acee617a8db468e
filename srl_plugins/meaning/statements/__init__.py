"""A fact as one sentence that can stand alone."""
