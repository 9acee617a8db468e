"""The torch parser head's scores of a batch, as `labelling.parsing` reads them."""

from collections.abc import Sequence

import numpy as np
import torch

from srl_plugins.modules.heads.parser import ParserHead


class TorchParserScores:
    def __init__(self, head: ParserHead, states: torch.Tensor) -> None:
        """`states` is (words, features), with the sentences end to end."""
        self._head, self._states = head, states
        self.relations: Sequence[str] = head.relations
        self.word_classes: Sequence[str] = head.word_classes

    @torch.no_grad()
    def class_logits(self) -> np.ndarray:
        return self._head.word_class(self._states).cpu().numpy()

    @torch.no_grad()
    def arc_logits(self, start: int, end: int) -> np.ndarray:
        states = self._states[None, start:end]
        mask = states.new_ones(states.shape[:2], dtype=torch.bool)
        return self._head.arc_logits(states, mask)[0].cpu().numpy()

    @torch.no_grad()
    def relation_logits(self, parents: np.ndarray) -> np.ndarray:
        above = self._states[torch.as_tensor(parents, device=self._states.device)]
        return self._head.relation_logits(self._states, above).cpu().numpy()
