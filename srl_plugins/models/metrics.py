"""F1, violations and the mean of each loss term, pooled over an epoch and over all workers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import torch
from allennlp.common.util import is_distributed

from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.evaluation.attachment import attachment_scores
from srl_plugins.core.evaluation.head_scoring import HeadScorer
from srl_plugins.core.evaluation.scoring import Scorer, predicate_scores
from srl_plugins.core.evaluation.violations import Violations
from srl_plugins.core.frames import RoleInventory
from srl_plugins.core.sentence import Sentence
from srl_plugins.decoders.constraint import Constraint, broken_rates

# Gold, the prediction for the gold predicates, and the prediction from the words alone.
_Prediction = tuple[Sentence, Sentence, Sentence]


class SrlMetrics:
    def __init__(self, frames: RoleInventory, unique: list[str] | None = None) -> None:
        self._frames, self._unique = frames, unique
        self._reset()

    def _reset(self) -> None:
        self._predictions: list[_Prediction] = []
        self._trees: list[tuple[DependencyTree, DependencyTree]] = []
        self._losses: list[tuple[str, float]] = []
        self._counts: Counter[str] = Counter()

    def add_loss(self, name: str, value: torch.Tensor) -> None:
        self._losses.append((f"{name}_loss", value.item()))

    def add_sentences(self, stream: str, count: int) -> None:
        self._counts[f"{stream}_sentences"] += count

    def add_prediction(self, gold: Sentence, given: Sentence, from_words: Sentence) -> None:
        self._predictions.append((gold, given, from_words))

    def add_tree(self, gold: DependencyTree, found: DependencyTree) -> None:
        self._trees.append((gold, found))

    def get(self, reset: bool, constraints: Sequence[Constraint]) -> dict[str, float]:
        """AllenNLP asks after every batch, but only the epoch's end, with `reset`, gets scores."""
        if not reset:
            return dict(self._losses[-8:])
        states = [(self._predictions, self._trees, self._losses, self._counts)]
        self._reset()
        if is_distributed():
            own, states = states[0], states * torch.distributed.get_world_size()
            torch.distributed.all_gather_object(states, own)
        predictions, trees, losses, counts = zip(*states, strict=True)
        return {
            **self._scores([entry for each in predictions for entry in each], constraints),
            **attachment_scores(pair for pairs in trees for pair in pairs),
            **_means([entry for each in losses for entry in each]),
            **sum(counts, Counter()),
        }

    def _scores(
        self, predictions: list[_Prediction], constraints: Sequence[Constraint]
    ) -> dict[str, float]:
        if not predictions:
            return {}
        scorer, end_to_end, violations = Scorer(), Scorer(), Violations(self._frames, self._unique)
        judged = [with_gold_rolesets(gold, given) for gold, given, _ in predictions]
        for sentence in judged:
            violations.add(sentence)
        for gold, given, from_words in predictions:
            scorer.add(gold, given)
            end_to_end.add(gold, from_words)
        found = predicate_scores((gold, from_words) for gold, _, from_words in predictions)
        return {
            **scorer.overall().scores(),
            **violations.rates(),
            **broken_rates(constraints, judged),
            **predicate_scores((gold, given) for gold, given, _ in predictions),
            **_head_scores(predictions),
            "predicate_f1": found["predicate_f1"],
            "end_to_end_f1": end_to_end.overall().scores()["f1"],
        }


def _head_scores(predictions: list[_Prediction]) -> dict[str, float]:
    """Over the sentences that have a dependency tree."""
    scorer = HeadScorer()
    counts = [scorer.add(gold, given) for gold, given, _ in predictions if gold.tree]
    return {"head_f1": scorer.overall().scores()["f1"]} if counts else {}


def with_gold_rolesets(gold: Sentence, predicted: Sentence) -> Sentence:
    """The predicted spans in the gold sentence, whose parse and rolesets judge violations."""
    pairs = zip(gold.propositions or (), predicted.propositions or (), strict=True)
    return replace(gold, propositions=tuple(replace(own, spans=new.spans) for own, new in pairs))


def _means(entries: list[tuple[str, float]]) -> dict[str, float]:
    values: dict[str, list[float]] = {}
    for name, value in entries:
        values.setdefault(name, []).append(value)
    return {name: sum(each) / len(each) for name, each in values.items()}
