"""Runs a graph with an LSTM over sentences of any lengths."""

from collections.abc import Iterator, Sequence

import numpy as np
from onnxruntime import InferenceSession

from srl_plugins.labelling.onnx.graph import Graph

_CELLS_A_RUN = 1024


def padded(graph: Graph, rows: str) -> tuple[str, str]:
    """From (words, features), returns (width, sentences, features) and the sentences' lengths."""
    cells = graph("Gather", rows, graph.input("cells", np.int64, 2))
    return cells, graph.input("lengths", np.int32, 1)


def unpadded(graph: Graph, cells: str) -> str:
    """The inverse of `padded`."""
    return graph("Gather", graph("Flatten", cells, axis=2), graph.input("places", np.int64, 1))


def run_padded(
    session: InferenceSession, vectors: np.ndarray, starts: Sequence[int]
) -> list[np.ndarray]:
    """Returns each output, with a row for each row of `vectors`. The graph's own input is called
    `vectors`. `starts` has each sentence's first row, and then the count of rows.
    """
    firsts, all_lengths = np.array(starts[:-1]), np.diff(starts)
    outputs: list[np.ndarray] = []
    for run in _runs(all_lengths):
        lengths = all_lengths[run]
        offsets, owners = lengths.cumsum() - lengths, np.repeat(np.arange(len(run)), lengths)
        positions = np.arange(len(owners)) - offsets[owners]
        rows = firsts[run][owners] + positions
        inputs = {
            "vectors": vectors[rows],
            # Padding repeats a sentence's last word.
            "cells": offsets + np.minimum(np.arange(lengths[-1])[:, None], lengths - 1),
            "lengths": lengths.astype(np.int32),
            "places": positions * len(run) + owners,
        }
        found = session.run(None, inputs)
        outputs = outputs or [np.empty((len(vectors), part.shape[1]), part.dtype) for part in found]
        for output, part in zip(outputs, found, strict=True):
            output[rows] = part
    return outputs


def _runs(lengths: np.ndarray) -> Iterator[np.ndarray]:
    """Yields the numbers of sentences of like length, shortest first."""
    order, first = lengths.argsort(kind="stable"), 0
    for at, length in enumerate(lengths[order].tolist()):
        if length * (at - first) > _CELLS_A_RUN:
            yield order[first:at]
            first = at
    yield order[first:]
