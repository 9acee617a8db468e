"""The factuality head. `modules.heads.factuality` is the same network in torch."""

from collections.abc import Sequence

import numpy as np
from onnxruntime import InferenceSession

from srl_plugins.labelling.onnx.graph import Graph
from srl_plugins.labelling.onnx.lstm import bilstm, side_by_side
from srl_plugins.labelling.onnx.padding import padded, run_padded, unpadded
from srl_plugins.labelling.store.factuality import StoredHead, event_arrays
from srl_plugins.meaning.facts.factuality import Query


class OnnxFactuality:
    def __init__(self, head: StoredHead) -> None:
        """Its products are too small to gain from threads."""
        self._cues = {cue: number for number, cue in enumerate(head.cues)}
        self.calibration = head.calibration
        self._words = _word_session(Graph(head.weights, 1))
        self._events = _event_session(Graph(head.weights, 1))

    def __call__(
        self, vectors: np.ndarray, starts: Sequence[int], queries: Sequence[Sequence[Query]]
    ) -> list[float]:
        """`starts` has each sentence's first row of `vectors`, and then the count of rows."""
        if not any(queries):
            return []
        (states,) = run_padded(self._words, vectors, starts)
        rows, cues = event_arrays(queries, starts, self._cues)
        inputs = {"words": states[rows[:, 0]], "parents": states[rows[:, 1]], "cues": cues}
        return [
            self.calibration(value) for value in self._events.run(None, inputs)[0][:, 0].tolist()
        ]


def _word_session(graph: Graph) -> InferenceSession:
    words = graph.linear(graph.input("vectors", np.float32, 2), "word")
    cells = side_by_side(graph, bilstm(graph, *padded(graph, words), "lstm", 0))
    return graph.session(graph("Add", unpadded(graph, cells), words))


def _event_session(graph: Graph) -> InferenceSession:
    cues = graph("Gather", graph.weight("cue.weight"), graph.input("cues", np.int64, 2))
    features = graph(
        "Concat",
        graph.input("words", np.float32, 2),
        graph.input("parents", np.float32, 2),
        graph("ReduceSum", cues, np.array([1]), keepdims=0),
        axis=1,
    )
    hidden = graph("Relu", graph.linear(features, "event"))
    return graph.session(graph("Sigmoid", graph.linear(hidden, "output")))
