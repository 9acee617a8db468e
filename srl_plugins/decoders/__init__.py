"""Decoders over NumPy arrays. Each takes `Scores` and gives a tagging for each proposition.

`modules.decoding` registers them with AllenNLP.
"""

from srl_plugins import moved
from srl_plugins.decoders import astar, exact, viterbi

__all__ = ["astar", "exact", "viterbi"]

__getattr__ = moved.names_of(__name__)
