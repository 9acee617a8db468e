"""Teaches the tagger's own states to find the predicate's sisters in the tree (`core.sisters`).

It is the labelling task with syntax for roles, so a tree trains every layer that roles train. For
each word, three classifiers give its sister's bounds and level, its label and its parent's label.
"""

from collections.abc import Iterable

import torch
from allennlp.data import Vocabulary

from srl_plugins.core.sisters import sisters
from srl_plugins.dataset_readers.sentence_field import PHRASE_NAMESPACE
from srl_plugins.languages import ENGLISH, Language
from srl_plugins.losses.loss import Loss
from srl_plugins.modules.tag_scores import TagScores

_LEVELS = 5


def _classes(labels: Iterable[str], language: Language) -> dict[str, int]:
    """Class 0 is for a label that training did not have."""
    groups = list(language.alike_labels)
    groups += [[each] for each in sorted(set(labels).difference(*groups))]
    return {label: index for index, group in enumerate(groups, 1) for label in group}


@Loss.register("sisters")
class Sisters(Loss):
    """Summed over words, and averaged over propositions. A sentence with no tree adds 0."""

    optional = True
    needs_trees = True
    _labels = _classes((), ENGLISH)

    def read_labels(self, vocab: Vocabulary, language: Language) -> None:
        self._labels = _classes(vocab.get_token_to_index_vocabulary(PHRASE_NAMESPACE), language)

    def build(self, state_dim: int) -> None:
        self._sizes = (2 * _LEVELS, *[max(self._labels.values(), default=0) + 1] * 2)
        self.output = torch.nn.Linear(state_dim, sum(self._sizes))

    def forward(self, scores: TagScores) -> torch.Tensor:
        rows = [[(-1, -1, -1)] * scores.log_probs.size(1) for _ in scores.propositions]
        for row, owner, proposition in zip(rows, scores.owners, scores.propositions, strict=True):
            for label, start, end, parent, level in sisters(
                scores.sentences[owner], proposition.predicate
            ):
                begin = 2 * min(level, _LEVELS - 1)
                labels = (self._labels.get(label, 0), self._labels.get(parent, 0))
                row[start : end + 1] = [(begin, *labels)] + [(begin + 1, *labels)] * (end - start)
        gold = scores.tensor(rows).flatten(0, 1).unbind(1)
        logits = self.output(scores.states).flatten(0, 1).split(self._sizes, dim=1)
        terms = [
            torch.nn.functional.cross_entropy(*pair, ignore_index=-1, reduction="sum")
            for pair in zip(logits, gold, strict=True)
        ]
        return torch.stack(terms).sum() / len(rows)
