"""Decoders over NumPy arrays. Each takes `Scores` and gives a tagging for each proposition.

`modules.decoding` registers them with AllenNLP.
"""
