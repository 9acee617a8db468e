"""Grids of training runs, and their reports."""
