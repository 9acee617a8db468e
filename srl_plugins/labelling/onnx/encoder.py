"""A transformer of the BERT, RoBERTa or XLM-R family, over whole words.

One run takes only sequences of one length. So there is no padding and no mask, and a sentence's
vectors are the same, bit for bit, in any batch. Rounding to int8 would magnify any difference.
"""

from collections.abc import Sequence

import numpy as np
from onnxruntime import InferenceSession

from srl_plugins.labelling.onnx.graph import Graph
from srl_plugins.labelling.store.exported import WORD_EMBEDDINGS, Exported
from srl_plugins.labelling.wordpieces import FIRST_POSITION, Wordpieces, mean_embeddings, windows

# A run's vectors should stay in the processor's cache.
_PIECES_A_RUN = 320
_LOWEST_GELU = -0.171
_TO_THE_END = np.iinfo(np.int64).max
_ROOT = "encoder.transformer"


class OnnxEncoder:
    def __init__(self, exported: Exported, threads: int | None = None) -> None:
        assert exported.assets.transformer
        transformer, own = exported.assets.transformer, exported.config["encoder"]
        self.pieces = Wordpieces(transformer["tokenizer"], transformer["unknown"])
        self._width = own["window"] - len(self.pieces.prefix) - len(self.pieces.suffix)
        if self._width < 1:
            raise ValueError("the window has no room for a word")
        self._mean, self._config = own["pooling"] == "mean", transformer["config"]
        self._embeddings = exported.weights[WORD_EMBEDDINGS]
        # The quick one is off by 0.0005 at most, which is far less than rounding is.
        self._gelu = "FastGelu" if exported.precision == "int8" else "BiasGelu"
        self._session = self._build(Graph(exported.weights, threads))

    def _build(self, graph: Graph) -> InferenceSession:
        """It takes (sequences, pieces, features), and gives (all the words' pieces, features)."""
        config, size = self._config, self._config["hidden_size"]
        epsilon, heads = float(config["layer_norm_eps"]), config["num_attention_heads"]
        flat = np.array([-1, size])

        def norm(states: str, name: str) -> str:
            gain, shift = (graph.weight(f"{name}.LayerNorm.{each}") for each in ("weight", "bias"))
            return graph("LayerNormalization", states, gain, shift, epsilon=epsilon)

        def output(states: str, residual: str, name: str, lowest: float | None = None) -> str:
            product = graph.product(states, f"{name}.dense", lowest)
            # ONNX Runtime's SkipLayerNormalization does all this in one step, but more slowly.
            biased = graph("Add", product, graph.weight(f"{name}.dense.bias"))
            return norm(graph("Add", biased, residual), name)

        def unmarked(rows: str) -> str:
            """Without the marks at a sequence's two ends."""
            bounds = len(self.pieces.prefix), -len(self.pieces.suffix) or _TO_THE_END, 1
            sequences = graph("Reshape", rows, shape)
            return graph("Reshape", graph("Slice", sequences, *np.array(bounds)[:, None]), flat)

        words = graph.input("words", np.float32, 3)
        shape, name = graph("Shape", words), f"{_ROOT}.embeddings"
        table = graph.weight(f"{name}.position_embeddings.weight")
        table = table[FIRST_POSITION[config["model_type"]] :]
        table = table + graph.weight(f"{name}.token_type_embeddings.weight")[0]
        positions = graph("Slice", table, np.array([0]), graph("Shape", words, start=1, end=2))
        states = norm(graph("Reshape", graph("Add", words, positions), flat), name)
        for layer in range(depth := config["num_hidden_layers"]):
            name = f"{_ROOT}.encoder.layer.{layer}"
            layers = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
            parts = [graph("Reshape", graph.product(states, layer), shape) for layer in layers]
            bias = np.concatenate([graph.weight(f"{layer}.bias") for layer in layers])
            mixed = graph.fused("MultiHeadAttention", *parts, bias, num_heads=heads)
            # Nothing reads the marks after the last attention, and they are a tenth of the pieces.
            if layer == depth - 1:
                mixed, states = unmarked(mixed), unmarked(states)
            states = output(graph("Reshape", mixed, flat), states, f"{name}.attention.output")
            inner = graph.product(states, f"{name}.intermediate.dense")
            inner = graph.fused(self._gelu, inner, graph.weight(f"{name}.intermediate.dense.bias"))
            states = output(inner, states, f"{name}.output", _LOWEST_GELU)
        return graph.session(states if depth else unmarked(states))

    def __call__(self, sentences: Sequence[Sequence[str]]) -> np.ndarray:
        """(words, features), with the sentences end to end."""
        prefix, suffix = self.pieces.prefix, self.pieces.suffix
        counts: list[int] = []
        # By length: each sequence, the stretch of it to keep, and that stretch's place among all.
        jobs: dict[int, list[tuple[list[int], int, int, int]]] = {}
        total = 0
        for words in sentences:
            split = list(map(self.pieces.split, words))
            counts += map(len, split)
            pieces = [piece for word in split for piece in word]
            for start, end, first, last in windows(len(pieces), self._width):
                sequence = prefix + pieces[start:end] + suffix
                job = (sequence, first - start, last - start, total + first)
                jobs.setdefault(len(sequence), []).append(job)
            total += len(pieces)

        vectors = np.empty((total, self._embeddings.shape[1]), np.float32)
        for length, own in jobs.items():
            step = -(-_PIECES_A_RUN // length)
            for run in (own[at : at + step] for at in range(0, len(own), step)):
                embedded = self._embeddings[[job[0] for job in run]].astype(np.float32, copy=False)
                states = self._session.run(None, {"words": embedded})[0]
                states = states.reshape(len(run), -1, states.shape[1])
                for row, (_, first, last, place) in zip(states, run, strict=True):
                    vectors[place : place + last - first] = row[first:last]
        return self._pool(vectors, np.array(counts))

    def embed(self, words: Sequence[str]) -> np.ndarray:
        return mean_embeddings(self._embeddings, self.pieces, words)

    def _pool(self, vectors: np.ndarray, counts: np.ndarray) -> np.ndarray:
        starts = counts.cumsum() - counts
        pooled = vectors[starts]
        # Most words are one piece, and need no sum.
        for at in range(1, counts.max()):
            longer = (counts > at).nonzero()[0]
            pooled[longer] += vectors[starts[longer] + at]
        if self._mean:
            several = (counts > 1).nonzero()[0]
            pooled[several] /= counts[several, None]
        return pooled
