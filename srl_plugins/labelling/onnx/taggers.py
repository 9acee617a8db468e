"""The two taggers that read a transformer, and the constituent head, as one graph."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence
from srl_plugins.labelling.onnx.graph import Graph
from srl_plugins.labelling.onnx.lstm import bilstm, rounded_bilstm, side_by_side
from srl_plugins.labelling.store.exported import Exported


class OnnxTagger:
    def __init__(self, exported: Exported, threads: int | None = None) -> None:
        config = exported.config["tagger"] | {"bound": exported.tagger_bound}
        graph = Graph(exported.weights, threads)
        # (words, features): the sentences, end to end
        vectors = graph.input("vectors", np.float32, 2)
        # (width, propositions): each cell's row of `vectors`
        cells = graph.input("cells", np.int64, 2)
        predicates = graph("Gather", vectors, graph.input("predicates", np.int64, 1))
        self._reach = config.get("max_distance", 0)
        if config["type"] not in _TAGGERS:
            raise InputError(
                f"its tagger is {config['type']!r:.60}, and this release of srl_plugins runs only "
                f"{' and '.join(_TAGGERS)}. Upgrade srl_plugins"
            )
        states = _TAGGERS[config["type"]](graph, vectors, cells, predicates, config)
        log_probs = graph("LogSoftmax", graph.linear(states, "tagger.output"))
        outputs = [graph("Transpose", _unflattened(graph, log_probs, cells), perm=[1, 0, 2])]
        self._widths = exported.weights.get("constituent_head.widths")
        if self._widths is not None:
            outputs.append(_span_logits(graph, vectors))
        self._session = graph.session(*outputs)
        self._wanted = [node.name for node in self._session.get_inputs()]

    def __call__(
        self, vectors: np.ndarray, sentences: Sequence[Sentence]
    ) -> tuple[np.ndarray, np.ndarray | None]:
        """The tags' log-probabilities and the spans' logits, as in `Scores`."""
        rows = [
            (owner, proposition.predicate)
            for owner, sentence in enumerate(sentences)
            for proposition in sentence.propositions or ()
        ]
        owners, predicates = np.array(rows).T
        lengths = np.array([len(sentence.words) for sentence in sentences])
        starts, positions = lengths.cumsum() - lengths, np.arange(lengths.max())
        # (sentences, width): padding repeats a sentence's last word
        grid = starts[:, None] + np.minimum(positions, lengths[:, None] - 1)
        distances = (positions[:, None] - predicates).clip(-self._reach, self._reach)
        inputs = {
            "vectors": vectors,
            "cells": grid[owners].T,
            "predicates": starts[owners] + predicates,
            "distances": distances + self._reach,
            "lengths": lengths[owners].astype(np.int32),
            "grid": grid,
            "has_earlier": (positions > 0)[None, :, None].astype(np.float32),
            "has_later": (positions + 1 < lengths[:, None])[:, :, None].astype(np.float32),
        }
        log_probs, *spans = self._session.run(None, {name: inputs[name] for name in self._wanted})
        if self._widths is None:
            return log_probs, None
        widths = (positions - positions[:, None]).clip(0, len(self._widths) - 1)
        return log_probs, spans[0] + self._widths[widths]


def _flattened(graph: Graph, states: str) -> str:
    return graph("Flatten", states, axis=2)


def _unflattened(graph: Graph, rows: str, like: str) -> str:
    return graph("Reshape", rows, graph("Concat", graph("Shape", like), np.array([-1]), axis=0))


def _pair(graph: Graph, vectors: str, cells: str, predicates: str, config: dict[str, Any]) -> str:
    predicate = graph.product(graph.linear(predicates, "tagger.predicate"), "tagger.predicate_half")
    arguments = graph.linear(graph.linear(vectors, "tagger.argument"), "tagger.argument_half")
    pairs = graph("Relu", graph("Add", graph("Gather", arguments, cells), predicate))
    return graph("Relu", graph.linear(_flattened(graph, pairs), "tagger.rest.1"))


def _predicate_aware(
    graph: Graph, vectors: str, cells: str, predicates: str, config: dict[str, Any]
) -> str:
    distances, lengths = graph.input("distances", np.int64, 2), graph.input("lengths", np.int32, 1)
    words = graph("Gather", graph.linear(vectors, "tagger.word"), cells)
    words = graph("Add", words, graph("Gather", graph.weight("tagger.distance.weight"), distances))
    states = inputs = graph(
        "Relu", graph("Add", words, graph.linear(predicates, "tagger.predicate"))
    )
    if bound := config["bound"]:
        states = rounded_bilstm(graph, states, lengths, "tagger.lstm", config["num_layers"], bound)
    else:
        for layer in range(config["num_layers"]):
            states = side_by_side(graph, bilstm(graph, states, lengths, "tagger.lstm", layer))
    return _flattened(graph, graph("Add", states, inputs))


# Each tagger that exports, by its registered name. `export.convert` describes the same ones.
_TAGGERS = {"pair": _pair, "predicate_aware": _predicate_aware}


def _span_logits(graph: Graph, vectors: str) -> str:
    """(sentences, starts, ends), without the score for a span's width."""
    grid, sides = graph.input("grid", np.int64, 2), graph.linear(vectors, "constituent_head.sides")
    first, after, before, last = graph.several(4, "Split", sides, axis=1)

    def boundary(side: str, neighbour: str, step: int, mask: str, layer: str) -> str:
        # The mask hides a neighbour from another sentence.
        places = graph("Mod", graph("Add", grid, np.int64(step)), graph("Shape", vectors, end=1))
        other = graph("Mul", graph("Gather", neighbour, places), graph.input(mask, np.float32, 3))
        both = _flattened(graph, graph("Relu", graph("Add", graph("Gather", side, grid), other)))
        return _unflattened(graph, graph.linear(both, f"constituent_head.{layer}"), grid)

    starts = boundary(first, before, -1, "has_earlier", "start")
    ends = boundary(last, after, 1, "has_later", "end")
    # A start's first feature is its own score, so an end's is 1.
    ends = graph("Pad", ends, np.array([0, 0, 1, 0, 0, 0]), np.float32(1))
    return graph("MatMul", starts, graph("Transpose", ends, perm=[0, 2, 1]))
