"""A rough dependency tree from the roles alone, so that a model with no parser gives facts too.

It says only what the roles show. A clause within another's argument hangs from that predicate as a
complement or an adverbial, so it is not asserted unless that word is known to vouch for it.
"""

from collections.abc import Sequence

from srl_plugins.core.annotation import Predicate, Role
from srl_plugins.core.dependencies import ROOT, DependencyTree
from srl_plugins.core.roles import number
from srl_plugins.languages.fact_words import FactWords

_TAGS = {"noun": "NOUN", "adjective": "ADJ", "auxiliary": "AUX"}
_MODIFIERS = {"MOD": "aux", "NEG": "advmod"}


def tree_from_roles(
    lower: Sequence[str], predicates: Sequence[Predicate], known: FactWords
) -> DependencyTree:
    tags = ["X" if any(map(str.isalnum, word)) else "PUNCT" for word in lower]
    for predicate in predicates:
        tags[predicate.index] = _TAGS.get(predicate.kind or "", "VERB")
    verbs = [predicate for predicate in predicates if tags[predicate.index] == "VERB"]
    # Each word's narrowest argument, with its verb.
    holders: list[tuple[int, Role] | None] = [None] * len(lower)
    pairs = [(verb.index, role) for verb in verbs for role in verb.arguments]
    for index, role in sorted(pairs, key=lambda pair: (pair[1].start - pair[1].end, -pair[0])):
        holders[role.start : role.end + 1] = [(index, role)] * (role.end + 1 - role.start)

    parents, relations = [ROOT] * len(lower), ["root"] * len(lower)
    for verb in verbs:
        if (holder := holders[verb.index]) and not _leads_to(parents, holder[0], verb.index):
            parents[verb.index], relations[verb.index] = (
                holder[0],
                _clause_relation(verb, holder[1]),
            )
    nearest = following = verbs[-1].index if verbs else 0
    for word in reversed(range(len(lower))):
        if tags[word] == "VERB":
            following = word
        elif word != nearest:
            holder = holders[word]
            is_in_clause = holder and following > word and holders[following] == holder
            if holder and not is_in_clause:
                parents[word], relations[word] = _in_argument(word, *holder, lower, known)
            else:
                parents[word], relations[word] = following, _loose(lower[word], tags[word], known)
    features = ["VerbForm=Fin" if tag == "VERB" else "_" for tag in tags]
    for verb in verbs:
        if lower[verb.index - 1] == known.infinitive_marker:
            features[verb.index] = "VerbForm=Inf"
    return DependencyTree(tuple(parents), tuple(relations), tuple(tags), tuple(features))


def _leads_to(parents: Sequence[int], word: int, other: int) -> bool:
    while word not in (ROOT, other):
        word = parents[word]
    return word == other


def _clause_relation(verb: Predicate, holder: Role) -> str:
    if any(role.role.startswith("R-") for role in verb.arguments):
        return "dep"
    return "ccomp" if number(holder.role) else "advcl"


def _in_argument(
    word: int, verb: int, role: Role, lower: Sequence[str], known: FactWords
) -> tuple[int, str]:
    """An argument's last word stands for its head."""
    if word != role.end:
        return role.end, "case" if lower[word] in known.prepositions else "dep"
    if number(role.role) and role.role[:2] not in ("R-", "C-"):
        is_oblique = lower[role.start] in known.prepositions
        return verb, "obl" if is_oblique else "nsubj" if word < verb else "obj"
    return verb, _MODIFIERS.get(role.role.rpartition("-")[2], "obl")


def _loose(word: str, tag: str, known: FactWords) -> str:
    if word in known.auxiliaries or word in known.modals:
        return "aux"
    if word in known.conjunctions:
        return "cc"
    links = (known.conditions, known.prepositions, known.complementizers, known.question_links)
    is_link = any(word in words for words in links)
    return "mark" if is_link else "punct" if tag == "PUNCT" else "dep"
