"""A transformer over whole words.

One run takes only sequences of one length. So there is no padding and no mask, and a sentence's
vectors are the same, bit for bit, in any batch. Rounding to int8 would magnify any difference.
"""

from collections.abc import Sequence

import numpy as np

from srl_plugins.labelling.encoding.wordpieces import Wordpieces, mean_embeddings, windows
from srl_plugins.labelling.onnx.transformer import transformer_session
from srl_plugins.labelling.store.exported import WORD_EMBEDDINGS, Exported

# A run's vectors should stay in the processor's cache.
_PIECES_A_RUN = 320


class OnnxEncoder:
    def __init__(self, exported: Exported, threads: int | None = None) -> None:
        assert exported.assets.transformer
        transformer, own = exported.assets.transformer, exported.config["encoder"]
        self.pieces = Wordpieces(transformer["tokenizer"], transformer["unknown"])
        self._width = own["window"] - len(self.pieces.prefix) - len(self.pieces.suffix)
        if self._width < 1:
            raise ValueError("the window has no room for a word")
        self._mean, self._embeddings = own["pooling"] == "mean", exported.weights[WORD_EMBEDDINGS]
        self._session = transformer_session(exported, self.pieces, threads)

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
