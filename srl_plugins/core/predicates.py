"""The kinds of predicate that the predicate finder tells apart."""

from enum import IntEnum

from srl_plugins.core.sentence import Sentence

_AUXILIARY_ROLESETS = frozenset({"be.03", "become.03", "do.01", "get.03", "have.01"})


class PredicateKind(IntEnum):
    NONE = 0
    VERB = 1
    AUXILIARY = 2
    NOUN = 3
    ADJECTIVE = 4


def predicate_kinds(sentence: Sentence) -> list[PredicateKind]:
    """One kind a word. With no roleset or part of speech to go by, a predicate is a verb."""
    kinds = [PredicateKind.NONE] * len(sentence.words)
    for proposition in sentence.propositions or ():
        pos_tag = sentence.pos_tags[proposition.predicate] if sentence.pos_tags else ""
        if proposition.roleset in _AUXILIARY_ROLESETS:
            kind = PredicateKind.AUXILIARY
        elif pos_tag.startswith("NN"):
            kind = PredicateKind.NOUN
        elif pos_tag.startswith("JJ"):
            kind = PredicateKind.ADJECTIVE
        else:
            kind = PredicateKind.VERB
        kinds[proposition.predicate] = kind
    return kinds
