"""A logistic regression over named features and a dense vector, which takes soft targets."""

import warnings
from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np
import torch

Features = Sequence[Hashable]
_BATCH = 64


class Regression:
    """Every row has as many features, and each place among them has names of its own.

    `sharing` is (weights, classes): a class's logit is the sum of the weights that it shares in, so
    that rare classes learn from the ones that they resemble.
    """

    def __init__(
        self,
        rows: Sequence[Features],
        vectors: np.ndarray,
        targets: np.ndarray,
        sharing: np.ndarray,
        passes: int = 10,
        rate: float = 0.05,
        dense_rate: float = 0.02,
        dropout: float = 0.3,
    ) -> None:
        self._numbers: list[dict[Hashable, int]] = []
        count = 1
        for column in zip(*rows, strict=True):
            self._numbers.append({name: n for n, name in enumerate(dict.fromkeys(column), count)})
            count += len(self._numbers[-1])
        self._sharing = torch.tensor(sharing, dtype=torch.float32)
        self._sparse = torch.zeros(count, len(sharing), requires_grad=True)
        self._dense = torch.zeros(vectors.shape[1], len(sharing), requires_grad=True)
        groups: list[dict[str, Any]] = [{"params": [self._sparse]}]
        groups.append({"params": [self._dense], "lr": dense_rate})
        optimizer = torch.optim.Adagrad(groups, rate, initial_accumulator_value=0.1)
        numbers, inputs, wanted = self._number(rows), torch.tensor(vectors), torch.tensor(targets)
        generator = torch.Generator().manual_seed(0)
        for _ in range(passes):
            for batch in torch.randperm(len(rows), generator=generator).split(_BATCH):
                kept = torch.rand(len(batch), numbers.size(1), generator=generator) >= dropout
                logits = self._logits(numbers[batch], inputs[batch], kept / (1 - dropout))
                optimizer.zero_grad()
                torch.nn.functional.cross_entropy(logits, wanted[batch], reduction="sum").backward()
                with warnings.catch_warnings():
                    # Torch's own Adagrad makes sparse tensors in a way that torch warns of.
                    warnings.filterwarnings("ignore", "Sparse invariant")
                    optimizer.step()

    @torch.no_grad()
    def __call__(self, rows: Sequence[Features], vectors: np.ndarray) -> np.ndarray:
        """(rows, classes): log-probabilities. A feature that training lacked adds nothing."""
        return self._logits(self._number(rows), torch.tensor(vectors)).log_softmax(1).numpy()

    def _number(self, rows: Sequence[Features]) -> torch.Tensor:
        columns = zip(self._numbers, zip(*rows, strict=True), strict=True)
        numbers = [[known.get(name, 0) for name in column] for known, column in columns]
        return torch.from_numpy(np.array(numbers).T.copy())

    def _logits(
        self, numbers: torch.Tensor, vectors: torch.Tensor, scales: torch.Tensor | None = None
    ) -> torch.Tensor:
        sums = torch.nn.functional.embedding_bag(
            numbers, self._sparse, mode="sum", sparse=True, per_sample_weights=scales
        )
        return (sums + vectors @ self._dense) @ self._sharing
