"""Decoders. Each takes `TagScores` and gives a tagging for each proposition."""
