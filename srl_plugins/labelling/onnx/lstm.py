"""`modules.taggers.bilstm`, in a graph."""

from typing import Any

import numpy as np

from srl_plugins.labelling.onnx.graph import Graph
from srl_plugins.labelling.store.quantization import SCALE, quantized

# At this, a sigmoid and a tanh are as far from 0 as they get.
_SATURATED = 30


def bilstm(graph: Graph, states: str, lengths: str, name: str, layer: int) -> str:
    """One layer. It takes (words, rows, features), and gives (words, directions, rows, units)."""
    inputs, recurrent, *biases = (
        weight.reshape(2, -1, *weight.shape[3:]) for weight in _weights(graph, name, layer)
    )
    weights = inputs, recurrent, np.concatenate(biases, 1)
    size = recurrent.shape[2]
    return graph("LSTM", states, *weights, lengths, direction="bidirectional", hidden_size=size)


def side_by_side(graph: Graph, both: str) -> str:
    """From (words, directions, rows, units) to (words, rows, features)."""
    return graph("Reshape", graph("Transpose", both, perm=[0, 2, 1, 3]), np.array([0, 0, -1]))


def rounded_bilstm(
    graph: Graph,
    states: str,
    lengths: str,
    name: str,
    layers: int,
    bound: float,
    signed: bool = False,
) -> str:
    """All the layers, with their products in int8. `states` are from 0 to about `bound`, or if they
    are `signed`, as far below 0 too.

    ONNX Runtime rounds by the range of the whole batch, so a row's result would depend on the other
    rows. So the range is pinned: the input gains a feature that is always at each limit, and each
    direction gains two units that are always 1 and −1. No weight reads them.
    """
    limits = np.array([bound, -bound] if signed else [bound], np.float32)
    states = graph("Clip", states, -limits[0], limits[0])
    for limit in limits:
        states = graph("Pad", states, np.array([0, 0, 0, 0, 0, 1]), limit)
    for layer in range(layers):
        inputs, recurrent, *biases = _weights(graph, name, layer)
        units = recurrent.shape[2]
        # After the first layer, the features are those of two directions.
        inputs = inputs.reshape(2, 4, units, 2 if layer else 1, -1)
        inputs = np.pad(inputs, [(0, 0), (0, 0), (0, 2), (0, 0), (0, 2 if layer else len(limits))])
        recurrent = np.pad(recurrent, [(0, 0), (0, 0), (0, 2), (0, 2)])
        bias = np.pad(sum(biases), [(0, 0), (0, 0), (0, 2)], constant_values=_SATURATED)
        bias[:, 3, -1] *= -1
        cells = np.zeros((2, 1, units + 2), np.float32)
        cells[..., -2:] = _SATURATED, -_SATURATED
        shape = graph("Pad", graph("Shape", lengths), np.array([1, 1]), np.int64(1))
        (inputs, *input_scaling), (recurrent, *scaling) = map(_rounded, (inputs, recurrent))
        bias = np.pad(bias.reshape(2, -1), [(0, 0), (0, bias[0].size)])
        start = graph("Expand", cells, shape)
        operands: list[Any] = [states, inputs, recurrent, bias, lengths, "", start, ""]
        both = graph.fused(
            "DynamicQuantizeLSTM",
            *(operands + input_scaling + scaling),
            direction="bidirectional",
            hidden_size=units + 2,
        )
        if layer == layers - 1:
            both = graph("Slice", both, np.array([0]), np.array([units]), np.array([3]))
        states = side_by_side(graph, both)
    return states


def _rounded(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """(directions, features, gates × units), with each column's scale and zero."""
    columns = weights.shape[1] * weights.shape[2]
    stored = quantized("", weights.reshape(2 * columns, -1))
    matrices = stored[""].reshape(2, columns, -1).transpose(0, 2, 1)
    return matrices, stored[SCALE].reshape(2, columns), np.zeros((2, columns), np.int8)


def _weights(graph: Graph, name: str, layer: int) -> list[np.ndarray]:
    """Each is (directions, gates, units, …). Torch has the gates i, f, c, o; ONNX i, o, f, c."""

    def gates(direction: str, part: str) -> np.ndarray:
        weight = graph.weight(f"{name}.{direction}.{layer}.{part}_l0")
        return weight.reshape(4, -1, *weight.shape[1:])[[0, 3, 1, 2]]

    return [
        np.stack([gates("forwards", part), gates("backwards", part)])
        for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
    ]
