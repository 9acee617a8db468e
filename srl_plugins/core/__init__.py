"""Sentences, roles, tags and scoring, in plain Python."""
