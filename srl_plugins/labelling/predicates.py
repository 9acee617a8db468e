"""Chooses predicates and their rolesets from the heads' scores."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

import numpy as np

from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.sentence import Proposition, Sentence

# The probability of a predicate that only the parser finds.
_DISPUTED = 0.7


def hidden_kinds(auxiliaries: bool, nouns: bool, adjectives: bool) -> set[PredicateKind]:
    shown = {
        PredicateKind.AUXILIARY: auxiliaries,
        PredicateKind.NOUN: nouns,
        PredicateKind.ADJECTIVE: adjectives,
    }
    return {kind for kind in shown if not shown[kind]}


def find_predicates(probabilities: np.ndarray, hidden: Collection[PredicateKind] = ()) -> list[int]:
    """The words that are more likely predicates than not, less those of a hidden kind.

    `probabilities` is (words, kinds).
    """
    found = (probabilities[:, PredicateKind.NONE] < 0.5).nonzero()[0].tolist()
    if not hidden:
        return found
    return [at for at in found if probabilities[at, 1:].argmax() + 1 not in hidden]


def with_verbs(probabilities: np.ndarray, tree: DependencyTree | None) -> np.ndarray:
    """A verb that has a subject in the tree is a predicate, even if the finder missed it."""
    if tree is None or not tree.tags:
        return probabilities
    for verb, relation in zip(tree.parents, tree.relations, strict=True):
        is_verb = relation.startswith("nsubj") and tree.tags[verb] == "VERB"
        if is_verb and probabilities[verb, PredicateKind.NONE] >= 0.5:
            probabilities = probabilities.copy()
            probabilities[verb] = 0
            probabilities[verb, [PredicateKind.NONE, PredicateKind.VERB]] = 1 - _DISPUTED, _DISPUTED
    return probabilities


def with_predicates(
    sentences: Sequence[Sentence],
    probabilities: Sequence[np.ndarray],
    hidden: Collection[PredicateKind] = (),
) -> list[Sentence]:
    """A sentence that names its predicates keeps them."""
    return [
        replace(sentence, propositions=tuple(map(Proposition, find_predicates(words, hidden))))
        if sentence.propositions is None
        else sentence
        for sentence, words in zip(sentences, probabilities, strict=True)
    ]


def with_context(
    sentences: Sequence[Sentence], probabilities: Sequence[np.ndarray]
) -> list[Sentence]:
    """A sentence that names its predicates also gets any others that are found."""
    whole = list(sentences)
    for at, sentence in enumerate(sentences):
        if sentence.propositions is not None:
            named = {proposition.predicate for proposition in sentence.propositions}
            indices = sorted(named.union(find_predicates(probabilities[at])))
            whole[at] = replace(sentence, propositions=tuple(map(Proposition, indices)))
    return whole


def with_rolesets(
    sentences: Sequence[Sentence], logits: Iterable[dict[str, float]]
) -> list[Sentence]:
    """`logits` has each proposition's candidates. One that has none gets no roleset."""
    chosen = (max(found, key=found.__getitem__, default=None) for found in logits)
    return [
        replace(
            sentence,
            propositions=tuple(
                Proposition(given.predicate, given.spans, next(chosen))
                for given in sentence.propositions or ()
            ),
        )
        for sentence in sentences
    ]
