"""Labelling a long stream: in chunks, and in several processes."""
