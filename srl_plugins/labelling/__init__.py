"""Labelling text with a trained model, from Python and from spaCy."""
