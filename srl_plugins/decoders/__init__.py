"""Decoders. Each takes `TagScores` and gives a tagging for each proposition."""

from srl_plugins.decoders import astar, exact, gradient, viterbi

__all__ = ["astar", "exact", "gradient", "viterbi"]
