"""Decoders. Each takes `TagScores` and gives a tagging for each proposition."""

from srl_plugins.decoders import exact, viterbi

__all__ = ["exact", "viterbi"]
