"""Fetches open corpora, and joins their parts."""
