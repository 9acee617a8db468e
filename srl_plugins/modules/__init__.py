"""Encoders and taggers: words and predicates in, tag scores out."""
