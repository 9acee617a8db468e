"""One layer of `modules.taggers.bilstm`, in a graph."""

import numpy as np

from srl_plugins.labelling.onnx.graph import Graph


def bilstm(graph: Graph, states: str, lengths: str, name: str, layer: int) -> str:
    """It takes (words, rows, features), and gives (words, directions, rows, units)."""
    inputs, recurrent, *biases = (
        _both_ways(graph, f"{name}.{{}}.{layer}.{part}_l0")
        for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
    )
    weights = inputs, recurrent, np.concatenate(biases, 1)
    size = recurrent.shape[2]
    return graph("LSTM", states, *weights, lengths, direction="bidirectional", hidden_size=size)


def _both_ways(graph: Graph, name: str) -> np.ndarray:
    """Torch orders the gates i, f, c, o, and ONNX i, o, f, c."""
    directions = []
    for direction in ("forwards", "backwards"):
        i, f, c, o = np.split(graph.weight(name.format(direction)), 4)
        directions.append(np.concatenate([i, o, f, c]))
    return np.stack(directions)
