"""Scoring, errors by kind, broken constraints, and what a corpus holds."""
