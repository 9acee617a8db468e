"""Corpora with roles or trees, and PropBank's frame files."""
