"""The parser head. `modules.heads.parser` is the same network in torch."""

from collections.abc import Sequence

import numpy as np
from onnxruntime import InferenceSession

from srl_plugins.labelling.onnx.graph import Graph
from srl_plugins.labelling.onnx.lstm import bilstm, rounded_bilstm, side_by_side
from srl_plugins.labelling.onnx.padding import padded, run_padded, unpadded
from srl_plugins.labelling.parsing import LONGEST
from srl_plugins.labelling.store.exported import Exported


class OnnxParser:
    def __init__(self, exported: Exported) -> None:
        """Its products are too small to gain from threads."""
        self.relations, self.word_classes = exported.relations, exported.word_classes
        self.words = _word_session(Graph(exported.weights, 1), exported)
        graph = Graph(exported.weights, 1)
        pairs = graph("Relu", graph.input("pairs", np.float32, 2))
        self.pairs = graph.session(graph.linear(pairs, "parser_head.relation"))
        distance, positions = graph.weight("parser_head.distance"), np.arange(LONGEST)
        reach = len(distance) // 2
        # (children, parents)
        self.distances = distance[(positions - positions[:, None]).clip(-reach, reach) + reach]


class OnnxParserScores:
    def __init__(self, parser: OnnxParser, vectors: np.ndarray, starts: Sequence[int]) -> None:
        self._parser = parser
        self.relations, self.word_classes = parser.relations, parser.word_classes
        outputs = run_padded(parser.words, vectors, starts)
        self._classes, self._child, self._as_child, self._parent, self._as_parent, *shared = outputs
        # What the tagger and the other heads read.
        self.vectors = shared[0] if shared else vectors

    def class_logits(self) -> np.ndarray:
        return self._classes

    def arc_logits(self, start: int, end: int) -> np.ndarray:
        products = self._child[start:end] @ self._parent[start:end].T
        return products + self._parser.distances[: end - start, : end - start]

    def relation_logits(self, parents: np.ndarray) -> np.ndarray:
        return self._parser.pairs.run(None, {"pairs": self._as_child + self._as_parent[parents]})[0]


def _word_session(graph: Graph, exported: Exported) -> InferenceSession:
    vectors = graph.input("vectors", np.float32, 2)
    words = graph.linear(vectors, "parser_head.word")
    cells, lengths = padded(graph, words)
    if bound := exported.parser_bound:
        cells = rounded_bilstm(graph, cells, lengths, "parser_head.lstm", 1, bound, signed=True)
    else:
        cells = side_by_side(graph, bilstm(graph, cells, lengths, "parser_head.lstm", 0))
    states = graph("Add", unpadded(graph, cells), words)
    (child, as_child), (parent, as_parent) = (
        graph.several(2, "Split", graph.linear(states, f"parser_head.{side}"), axis=1)
        for side in ("child", "parent")
    )
    config = exported.config["parser_head"]
    child = graph("Mul", graph("Relu", child), np.float32(config["arc_size"] ** -0.25))
    outputs = [graph.linear(states, "parser_head.word_class"), child, as_child, parent, as_parent]
    if config["share_states"]:
        outputs.append(graph("Add", vectors, graph.linear(states, "parser_head.shared")))
    return graph.session(*outputs)
