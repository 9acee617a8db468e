"""Precision, recall and F1 of labelled head words, as CoNLL-2009's `eval09.pl` counts them."""

from collections.abc import Collection

from srl_plugins.core.errors import InputError
from srl_plugins.core.evaluation.scoring import Argument, Counts, Scorer
from srl_plugins.core.heads import labelled_heads
from srl_plugins.core.sentence import Sentence


class HeadScorer(Scorer):
    """Each head counts alone, a `C-` one too. A side with spans and no tree borrows the other's."""

    def __init__(self, roles: Collection[str] | None = None) -> None:
        super().__init__(roles)
        self._senses = Counts(0, 0, 0)

    def _arguments(self, sentence: Sentence, other: Sentence) -> set[tuple[int, Argument]]:
        found: set[tuple[int, Argument]] = set()
        for proposition in sentence.propositions or ():
            heads = labelled_heads(proposition, sentence.tree or other.tree)
            if heads is None:
                raise InputError("its roles are on spans, and neither side has a dependency tree")
            found |= {(proposition.predicate, (role, ((at, at),))) for role, at, _ in heads}
        return found

    def add(self, gold: Sentence, predicted: Sentence) -> Counts:
        wanted, found = _senses(gold), _senses(predicted)
        self._senses = _sum(self._senses, Counts(len(wanted & found), len(found), len(wanted)))
        return super().add(gold, predicted)

    def with_senses(self) -> Counts:
        """CoNLL-2009's labelled figure: each predicate's sense counts as one more argument."""
        return _sum(self.overall(), self._senses)


def _senses(sentence: Sentence) -> set[tuple[int, str]]:
    """The lemma is not compared, and `01` is `1`."""
    return {
        (each.predicate, (each.roleset or "").rpartition(".")[2].lstrip("0"))
        for each in sentence.propositions or ()
    }


def _sum(first: Counts, second: Counts) -> Counts:
    return Counts(*map(sum, zip(first, second, strict=True)))
