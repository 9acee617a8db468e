"""Trains a factuality head over the vectors that the reader `srl_factuality` gives."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from allennlp.common import Lazy, Params
from allennlp.data import Vocabulary
from allennlp.models import Model
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from srl_plugins.dataset_readers.factuality_reader import (
    ARC_NAMESPACE,
    CUE_NAMESPACE,
    TAG_NAMESPACE,
    Example,
    without_head,
)
from srl_plugins.evaluation.factuality import SUREST, factuality_scores
from srl_plugins.modules.heads.factuality import FactualityHead
from srl_plugins.store.exported import WORD_EMBEDDINGS
from srl_plugins.store.factuality import fingerprint


@Model.register("srl_factuality")
class FactualityModel(Model):
    """
    # Parameters

    model : The ready or exported model that the reader runs. Its weights do not change.
    syntax_weight : Of the loss on each word's tag and parent, against that on each event.
    """

    def __init__(
        self,
        vocab: Vocabulary,
        model: str,
        head: Lazy[FactualityHead] = Lazy(FactualityHead),  # noqa: B008
        syntax_weight: float = 0.3,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self._numbers = tags, relations, cues = [
            vocab.get_token_to_index_vocabulary(namespace)
            for namespace in (TAG_NAMESPACE, ARC_NAMESPACE, CUE_NAMESPACE)
        ]
        base = without_head(model)
        self.register_buffer("fingerprint", torch.tensor(int(fingerprint(base), 16)))
        self.head = head.construct(
            input_dim=base.weights[WORD_EMBEDDINGS].shape[1],
            tags=max(len(tags), 1),
            relations=max(len(relations), 1),
            cues=len(cues),
        )
        self._syntax_weight = syntax_weight
        self._found: list[float] = []
        self._judged: list[float] = []
        # Of the words that have a tree: how many got their parent and relation, and how many are.
        self._attached = [0, 0]

    @classmethod
    def restore(
        cls, vocab: Vocabulary, model: str, weights: dict[str, torch.Tensor]
    ) -> "FactualityModel":
        """The head's sizes are read from its weights, so no config need be trusted."""
        sizes = {
            "hidden_size": len(weights["head.word.bias"]) // 2,
            "arc_size": len(weights["head.child.bias"]) // 2,
            "event_size": len(weights["head.event.bias"]),
            "cue_size": weights["head.cue.weight"].size(1),
            "max_distance": len(weights["head.distance"]) // 2,
        }
        restored = cls(vocab, model, Lazy(FactualityHead, Params(sizes)))
        restored.load_state_dict(weights)
        return restored

    def forward(self, examples: list[Example]) -> dict[str, torch.Tensor]:
        lengths = np.array(list(map(len, examples)))
        real = np.arange(lengths.max()) < lengths[:, None]
        padded = np.zeros((*real.shape, examples[0].vectors.shape[1]), np.float16)
        padded[real] = np.concatenate([example.vectors for example in examples])
        mask = self._tensor(real, torch.bool)
        states = self.head(self._tensor(padded, torch.float32), mask)
        loss, logits = self._event_loss(states, examples)
        if any(example.syntax for example in examples):
            loss = loss + self._syntax_weight * self._syntax_loss(states, mask, examples)
        return {"loss": loss, "logits": logits}

    def _tensor(self, values: Any, dtype: torch.dtype = torch.long) -> torch.Tensor:
        return torch.from_numpy(np.asarray(values)).to(self.head.distance.device, dtype)

    def _event_loss(
        self, states: torch.Tensor, examples: Sequence[Example]
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """A judgement is a soft target: 0 for −3, and 1 for 3."""
        events = [(at, *event) for at, example in enumerate(examples) for event in example.events]
        if not events:
            return 0 * states.sum(), states.new_zeros(0)
        owners, queries, judgements, counted = zip(*events, strict=True)
        numbers, width = self._numbers[2], max(len(query.cues) for query in queries)
        cues = [
            [numbers.get(cue, 0) for cue in query.cues] + [0] * (width - len(query.cues))
            for query in queries
        ]
        places = self._tensor([(query.word, query.parent) for query in queries])
        places = places + self._tensor(owners)[:, None] * states.size(1)
        pairs = states.flatten(0, 1).index_select(0, places.flatten()).view(len(events), 2, -1)
        logits = self.head.event_logits(pairs[:, 0], pairs[:, 1], self._tensor(cues))
        if not self.training:
            self._found += logits.sigmoid()[self._tensor(counted, torch.bool)].tolist()
            self._judged += np.array(judgements)[list(counted)].tolist()
        targets = (self._tensor(judgements, torch.float32) / SUREST + 1) / 2
        return binary_cross_entropy_with_logits(logits, targets), logits

    def _syntax_loss(
        self, states: torch.Tensor, mask: torch.Tensor, examples: Sequence[Example]
    ) -> torch.Tensor:
        tag_numbers, arc_numbers, width = *self._numbers[:2], mask.size(1)
        cells: list[int] = []
        parents, tags, relations = [], [], []
        for owner, example in enumerate(examples):
            if syntax := example.syntax:
                cells += range(owner * width, owner * width + len(example))
                parents += [
                    at if parent < 0 else parent for at, parent in enumerate(syntax.parents)
                ]
                tags += [tag_numbers.get(tag, 0) for tag in syntax.tags]
                relations += [arc_numbers.get(relation, 0) for relation in syntax.relations]
        words, parent, tag, relation = self._tensor([cells, parents, tags, relations])

        def rows(values: torch.Tensor, at: torch.Tensor = words) -> torch.Tensor:
            return values.flatten(0, 1).index_select(0, at)

        arcs, as_child, as_parent = self.head.arc_logits(states, mask)
        arcs, of_parent = rows(arcs), rows(as_parent, words - words % width + parent)
        named = self.head.relation_logits(rows(as_child), of_parent)
        if not self.training:
            self._attached[0] += int(
                ((arcs.argmax(1) == parent) & (named.argmax(1) == relation)).sum()
            )
            self._attached[1] += len(cells)
        tagged = cross_entropy(rows(self.head.tag(states)), tag)
        return cross_entropy(arcs, parent) + cross_entropy(named, relation) + tagged

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        if not (reset and self._found):
            return {}
        metrics = {
            "pearson": factuality_scores(self._found, self._judged)["pearson"],
            "attachment": self._attached[0] / max(self._attached[1], 1),
        }
        self._found, self._judged, self._attached = [], [], [0, 0]
        return metrics
