"""The factuality head. `modules.heads.factuality` is the same network in torch."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from onnxruntime import InferenceSession

from srl_plugins.facts.factuality import Query
from srl_plugins.facts.syntax import Syntax
from srl_plugins.labelling.onnx.graph import Graph
from srl_plugins.labelling.onnx.lstm import bilstm
from srl_plugins.store.factuality import StoredHead

# Choosing parents is quadratic, so a longer sentence is read in stretches of so many words.
_LONGEST = 256
_CELLS_A_RUN = 1024


class OnnxFactuality:
    def __init__(self, head: StoredHead) -> None:
        """Its products are too small to gain from threads."""
        self._tags, self._relations = np.array(head.tags, object), np.array(head.relations, object)
        self._cues = {cue: number for number, cue in enumerate(head.cues)}
        self._calibration = head.calibration
        self._reach = len(head.weights["distance"]) // 2
        self._words = _word_session(Graph(head.weights, 1))
        self._events = _event_session(Graph(head.weights, 1))

    def read(self, vectors: np.ndarray, starts: Sequence[int]) -> "OnnxJudge":
        """`starts` has each sentence's first row of `vectors`, then their count."""
        stretches = [
            (min(_LONGEST, end - first), first, start)
            for start, end in pairwise(starts)
            for first in range(start, end, _LONGEST)
        ]
        tags, parents, relations = np.empty((3, len(vectors)), np.int64)
        states = None
        for run in _runs(sorted(stretches)):
            lengths, firsts, origins = np.array(run).T
            positions = np.arange(lengths[-1])
            # (stretches, width): padding repeats a stretch's last word
            grid = firsts[:, None] + np.minimum(positions, lengths[:, None] - 1)
            real = positions < lengths[:, None]
            distances = (positions - positions[:, None]).clip(-self._reach, self._reach)
            inputs = {
                "vectors": vectors[grid.ravel()],
                "shape": np.array([*grid.shape, -1]),
                "lengths": lengths.astype(np.int32),
                "distances": distances + self._reach,
                "padding": np.where(real, 0, -np.inf).astype(np.float32)[:, None],
            }
            found, *chosen = self._words.run(None, inputs)
            if states is None:
                states = np.empty((len(vectors), found.shape[1]), np.float32)
            rows, cells = grid[real], real.ravel()
            in_sentence = chosen[1] + (firsts - origins)[:, None]
            parents[rows] = np.where(chosen[1] == positions, -1, in_sentence)[real]
            states[rows], tags[rows], relations[rows] = (
                values[cells] for values in (found, chosen[0], chosen[2])
            )
        columns = self._tags[tags].tolist(), parents.tolist(), self._relations[relations].tolist()
        trees = [
            Syntax(*(column[start:end] for column in columns)) for start, end in pairwise(starts)
        ]
        assert states is not None
        return OnnxJudge(self, states, starts, trees)

    def judge(self, words: np.ndarray, parents: np.ndarray, cues: list[list[str]]) -> list[float]:
        number, width = self._cues.get, max(map(len, cues))
        numbers = [[number(cue, 0) for cue in row] + [0] * (width - len(row)) for row in cues]
        inputs = {"words": words, "parents": parents, "cues": np.array(numbers, np.int64)}
        found = self._events.run(None, inputs)[0][:, 0].tolist()
        return [self._calibration(probability) for probability in found]


class OnnxJudge:
    def __init__(
        self, head: OnnxFactuality, states: np.ndarray, starts: Sequence[int], syntax: list[Syntax]
    ) -> None:
        self._head, self._states, self._starts, self.syntax = head, states, starts, syntax

    def factuality(self, queries: Sequence[Sequence[Query]]) -> list[float]:
        rows = [
            (start + query.word, start + query.parent)
            for start, asked in zip(self._starts, queries, strict=False)
            for query in asked
        ]
        if not rows:
            return []
        words, parents = self._states[np.array(rows).T]
        return self._head.judge(
            words, parents, [query.cues for asked in queries for query in asked]
        )


def _runs(stretches: list[tuple[int, int, int]]) -> Iterator[list[tuple[int, int, int]]]:
    """The stretches come shortest first, each with its length first."""
    first = 0
    for at, (length, _, _) in enumerate(stretches):
        if length * (at - first) > _CELLS_A_RUN:
            yield stretches[first:at]
            first = at
    yield stretches[first:]


def _word_session(graph: Graph) -> InferenceSession:
    """Gives each cell's state and tag, its parent as (stretches, width), and their relation."""
    shape = graph.input("shape", np.int64, 1)
    words = graph.linear(graph.input("vectors", np.float32, 2), "word")
    flat = graph("Shape", words)
    by_word = graph("Transpose", graph("Reshape", words, shape), perm=[1, 0, 2])
    both = bilstm(graph, by_word, graph.input("lengths", np.int32, 1), "lstm", 0)
    states = graph(
        "Add", graph("Reshape", graph("Transpose", both, perm=[2, 0, 1, 3]), flat), words
    )
    (child, as_child), (parent, as_parent) = (
        graph.several(2, "Split", graph("Reshape", graph.linear(states, side), shape), axis=2)
        for side in ("child", "parent")
    )
    arcs = graph("MatMul", graph("Relu", child), graph("Transpose", parent, perm=[0, 2, 1]))
    distances = graph("Gather", graph.weight("distance"), graph.input("distances", np.int64, 2))
    arcs = graph("Add", graph("Add", arcs, distances), graph.input("padding", np.float32, 3))
    parents = graph("ArgMax", arcs, axis=2)
    pairs = graph("Add", as_child, graph("GatherND", as_parent, parents, batch_dims=1))
    relations = graph.linear(graph("Flatten", graph("Relu", pairs), axis=2), "relation")
    return graph.session(
        states,
        graph("ArgMax", graph.linear(states, "tag"), axis=1, keepdims=0),
        graph("Squeeze", parents, np.array([2])),
        graph("ArgMax", relations, axis=1, keepdims=0),
    )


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
