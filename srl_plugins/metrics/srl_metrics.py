"""F1, violations and the mean of each loss term, pooled over an epoch and over all workers."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

import torch
from allennlp.common.util import is_distributed

from srl_plugins.core.frames import Frames
from srl_plugins.core.scoring import Counts, Scorer
from srl_plugins.core.sentence import Sentence
from srl_plugins.core.violations import Violations


class SrlMetrics:
    def __init__(self, frames: Frames) -> None:
        self._frames = frames
        self._reset()

    def _reset(self) -> None:
        self._pairs: list[tuple[Sentence, Sentence]] = []
        self._losses: list[tuple[str, float]] = []
        self._counts: Counter[str] = Counter()
        self._predicates: Counter[str] = Counter()

    def add_loss(self, name: str, value: torch.Tensor) -> None:
        self._losses.append((f"{name}_loss", value.item()))

    def add_sentences(self, stream: str, count: int) -> None:
        self._counts[f"{stream}_sentences"] += count

    def add_prediction(self, gold: Sentence, predicted: Sentence) -> None:
        self._pairs.append((gold, predicted))

    def add_predicates(self, gold: Sentence, found: Collection[int]) -> None:
        wanted = {proposition.predicate for proposition in gold.propositions or ()}
        self._predicates.update(
            correct=len(wanted.intersection(found)), predicted=len(found), gold=len(wanted)
        )

    def get(self, reset: bool) -> dict[str, float]:
        """AllenNLP asks after every batch, but only the epoch's end, with `reset`, gets scores."""
        if not reset:
            return dict(self._losses[-8:])
        states = [(self._pairs, self._losses, self._counts, self._predicates)]
        self._reset()
        if is_distributed():
            own, states = states[0], states * torch.distributed.get_world_size()
            torch.distributed.all_gather_object(states, own)
        pairs, losses, counts, predicates = zip(*states, strict=True)
        return {
            **self._scores([pair for each in pairs for pair in each]),
            **_means([entry for each in losses for entry in each]),
            **sum(counts, Counter()),
            **_predicate_f1(sum(predicates, Counter())),
        }

    def _scores(self, pairs: list[tuple[Sentence, Sentence]]) -> dict[str, float]:
        if not pairs:
            return {}
        scorer, violations = Scorer(), Violations(self._frames)
        for gold, predicted in pairs:
            scorer.add(gold, predicted)
            violations.add(with_gold_rolesets(gold, predicted))
        return {**scorer.overall().scores(), **violations.rates()}


def with_gold_rolesets(gold: Sentence, predicted: Sentence) -> Sentence:
    """The predicted spans in the gold sentence, whose parse and rolesets judge violations."""
    pairs = zip(gold.propositions or (), predicted.propositions or (), strict=True)
    return replace(gold, propositions=tuple(replace(own, spans=new.spans) for own, new in pairs))


def _means(entries: list[tuple[str, float]]) -> dict[str, float]:
    values: dict[str, list[float]] = {}
    for name, value in entries:
        values.setdefault(name, []).append(value)
    return {name: sum(each) / len(each) for name, each in values.items()}


def _predicate_f1(counts: Counter[str]) -> dict[str, float]:
    scores = Counts(*(counts[name] for name in Counts._fields)).scores()
    return {"predicate_f1": scores["f1"]} if counts else {}
