"""The kinds of predicate, and where a sentence with no roles gets its predicates from."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import zip_longest

from srl_plugins.core.sentence import Proposition, Sentence

PREDICATE_SOURCES = ("corpus", "verbs", "model")


class PredicateKind(IntEnum):
    NONE = 0
    VERB = 1
    AUXILIARY = 2
    NOUN = 3
    ADJECTIVE = 4


def tagged_verbs(tags: Sequence[str], relations: Sequence[str] = ()) -> tuple[Proposition, ...]:
    """By Penn's parts of speech, or by universal ones, which call a copula an auxiliary."""
    words = enumerate(zip_longest(tags, relations))
    return tuple(Proposition(at) for at, (tag, own) in words if tag[:1] == "V" or own == "cop")


def with_predicates_from(sentence: Sentence, source: str) -> Sentence:
    """A labelled sentence keeps its own. With no parts of speech, `verbs` is as `model`."""
    if sentence.labelled or source == "corpus":
        return sentence
    if source == "model" or sentence.pos_tags is None:
        return replace(sentence, propositions=None)
    relations = sentence.tree.relations if sentence.tree else ()
    return replace(sentence, propositions=tagged_verbs(sentence.pos_tags, relations))
