"""The graph of a transformer. The families differ only in how attention learns of positions.

It takes the embeddings of (sequences, pieces, features), all of one length. It gives (pieces,
features), without the marks at each sequence's two ends.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from onnxruntime import InferenceSession

from srl_plugins.labelling.encoding.distances import distance_rows, is_deberta_v3
from srl_plugins.labelling.encoding.wordpieces import FIRST_POSITION, Wordpieces
from srl_plugins.labelling.onnx.graph import Graph
from srl_plugins.labelling.store.exported import Exported

_LOWEST_GELU = -0.171
_TO_THE_END = np.iinfo(np.int64).max
_ROOT = "encoder.transformer"


class _Places:
    """BERT, RoBERTa and XLM-R add a vector for its place to each piece, once."""

    def __init__(self, graph: Graph, config: Mapping[str, Any], words: str, window: int) -> None:
        self._graph, self._heads = graph, config["num_attention_heads"]
        self._shape, name = graph("Shape", words), f"{_ROOT}.embeddings"
        table = graph.weight(f"{name}.position_embeddings.weight")
        table = table[FIRST_POSITION[config["model_type"]] :][:window]
        table = table + graph.weight(f"{name}.token_type_embeddings.weight")[0]
        positions = graph("Slice", table, np.array([0]), graph("Shape", words, start=1, end=2))
        self.embedded = graph("Add", words, positions)

    def attend(self, states: str, name: str) -> str:
        graph, layers = self._graph, [f"{name}.{part}" for part in ("query", "key", "value")]
        parts = [graph("Reshape", graph.product(states, layer), self._shape) for layer in layers]
        bias = np.concatenate([graph.weight(f"{layer}.bias") for layer in layers])
        return graph.fused("MultiHeadAttention", *parts, bias, num_heads=self._heads)


class _Distances:
    """In each layer, DeBERTa-v3 multiplies a query and a key by a vector for their distance too.
    Those vectors are constants, so they are worked out here, and a run takes those that it needs.
    """

    def __init__(self, graph: Graph, config: Mapping[str, Any], words: str, window: int) -> None:
        self._graph, self.embedded = graph, words
        self._heads = config["num_attention_heads"]
        self._size = config["hidden_size"] // self._heads
        name = f"{_ROOT}.encoder"
        table = graph.weight(f"{name}.rel_embeddings.weight")[distance_rows(config, window)]
        table = table - table.mean(1, keepdims=True)
        table /= np.sqrt(table.var(1, keepdims=True) + config["layer_norm_eps"])
        gain, shift = (graph.weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        self._table = table * gain + shift

        one, length = np.array([1]), graph("Shape", words, start=1, end=2)
        sizes = np.array([self._heads, self._size])
        self._by_head = graph("Concat", graph("Shape", words, end=2), sizes, axis=0)
        self._needed = [graph("Sub", window * one, length), graph("Add", window - one, length)]
        self._length, self._last = length, graph("Sub", length, one)
        stride = graph("Add", self._last, self._last)
        self._end = graph("Add", graph("Mul", length, stride), self._last)
        self._skewed = graph("Concat", np.array([0, 0]), length, stride, axis=0)

    def attend(self, states: str, name: str) -> str:
        graph, layers = self._graph, [f"{name}.{part}_proj" for part in ("query", "key", "value")]
        split = [graph("Reshape", graph.linear(states, layer), self._by_head) for layer in layers]
        # Each is (sequences, heads, pieces, features).
        queries, keys, values = (graph("Transpose", part, perm=[0, 2, 1, 3]) for part in split)
        scale = (3 * self._size) ** -0.5
        scores = graph.fused("FusedMatMul", queries, keys, transB=1, alpha=scale)
        # A query sees the distances in the other order than a key does.
        by_query = self._by_distance(
            queries, graph.applied(layers[1], self._table[::-1]) * np.float32(scale)
        )
        by_key = self._by_distance(keys, graph.applied(layers[0], self._table) * np.float32(scale))
        scores = graph(
            "Add", graph("Add", scores, by_query), graph("Transpose", by_key, perm=[0, 1, 3, 2])
        )
        return graph(
            "Transpose", graph("MatMul", graph("Softmax", scores), values), perm=[0, 2, 1, 3]
        )

    def _by_distance(self, pieces: str, projected: np.ndarray) -> str:
        """Returns each piece's product with the vector of its distance to each other piece.

        A piece needs a stretch of its products that starts one earlier than that of the piece
        before. So all the products are read again in rows that are one shorter, which is several
        times as fast as picking each.
        """
        graph, (start, third, fourth) = self._graph, np.array([[0], [2], [3]])
        table = projected.reshape(-1, self._heads, self._size).transpose(1, 2, 0)
        products = graph("MatMul", pieces, graph("Slice", table, *self._needed, third))
        flat = graph("Reshape", products, np.array([0, 0, -1]))
        rows = graph("Reshape", graph("Slice", flat, self._last, self._end, third), self._skewed)
        return graph("Slice", rows, start, self._length, fourth)


def transformer_session(
    exported: Exported, pieces: Wordpieces, threads: int | None
) -> InferenceSession:
    assert exported.assets.transformer
    config, graph = exported.assets.transformer["config"], Graph(exported.weights, threads)
    epsilon, flat = float(config["layer_norm_eps"]), np.array([-1, config["hidden_size"]])
    # The quick one is off by 0.0005 at most, which is far less than rounding is.
    gelu = "FastGelu" if exported.precision == "int8" else "BiasGelu"
    words = graph.input("words", np.float32, 3)

    def norm(states: str, name: str) -> str:
        gain, shift = (graph.weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return graph("LayerNormalization", states, gain, shift, epsilon=epsilon)

    def output(states: str, residual: str, name: str, lowest: float | None = None) -> str:
        product = graph.product(states, f"{name}.dense", lowest)
        # ONNX Runtime's SkipLayerNormalization does all this in one step, but more slowly.
        biased = graph("Add", product, graph.weight(f"{name}.dense.bias"))
        return norm(graph("Add", biased, residual), name)

    def unmarked(rows: str) -> str:
        bounds = len(pieces.prefix), -len(pieces.suffix) or _TO_THE_END, 1
        sequences = graph("Reshape", rows, graph("Shape", words))
        return graph("Reshape", graph("Slice", sequences, *np.array(bounds)[:, None]), flat)

    family = _Distances if is_deberta_v3(config) else _Places
    positions = family(graph, config, words, exported.config["encoder"]["window"])
    states = norm(graph("Reshape", positions.embedded, flat), f"{_ROOT}.embeddings")
    for layer in range(depth := config["num_hidden_layers"]):
        name = f"{_ROOT}.encoder.layer.{layer}"
        mixed = positions.attend(states, f"{name}.attention.self")
        # Nothing reads the marks after the last attention, and they are a tenth of the pieces.
        if layer == depth - 1:
            mixed, states = unmarked(mixed), unmarked(states)
        states = output(graph("Reshape", mixed, flat), states, f"{name}.attention.output")
        inner = graph.product(states, f"{name}.intermediate.dense")
        inner = graph.fused(gelu, inner, graph.weight(f"{name}.intermediate.dense.bias"))
        states = output(inner, states, f"{name}.output", _LOWEST_GELU)
    return graph.session(states if depth else unmarked(states), pooled=True)
