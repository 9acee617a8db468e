"""Checks the six laws of facts, which `docs/facts.md` states. They need no labels.

Laws 1 to 4 compare a fact with its sentence's mended tree, so they cannot see a parser's slip. Laws
5 and 6 compare the facts of two texts.
"""

import re
import textwrap
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.dependencies import ROOT
from srl_plugins.core.facts import ASSERTED, Fact
from srl_plugins.languages import get_language
from srl_plugins.meaning.facts.reconcile.clauses import graph_of
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.tree import FINITE

# A word that hangs so is in one phrase with its parent.
_BOUND = ("det", "amod", "compound", "nummod", "flat", "fixed", "goeswith", "nmod")
_IN_RELATION = ("VERB", "AUX", "PART", "ADP", "SCONJ", "ADV", "ADJ")


class Breach(NamedTuple):
    law: int
    kind: str
    # The word at fault.
    word: str
    fact: Fact | None = None


def breaches(annotation: Annotation, facts: Sequence[Fact]) -> Iterator[Breach]:
    """Yields the first breach of each of laws 1 to 3 by each fact, and those of law 4."""
    for fact in facts:
        sentence, places = annotation, fact.places
        if fact.restated:
            sentence = annotation.restatements[fact.restated.number].annotation
            places = fact.restated.places
        parse = graph_of(sentence).parse
        shown = {word for words in places.values() for word in words}
        parts = sorted(shown.difference(places["relation"], places["negation"]))
        checks = (
            _cut_phrases(parse, parts, shown, is_apposition=not places["relation"]),
            _strays(parse, places["relation"]),
            _dropped(parse, places["relation"], shown),
        )
        for law, check in enumerate(checks, 1):
            if found := next(check, None):
                yield Breach(law, found[0], parse.words[found[1]], fact)
    if annotation.words and not (annotation.restatements and facts):
        parse = graph_of(annotation).parse
        worded = {at for fact in facts if fact.places["relation"] for at in _all_words(fact)}
        for head in main_clauses(annotation):
            if head not in worded:
                yield Breach(4, "no fact", parse.words[head])


def _all_words(fact: Fact) -> list[int]:
    return [word for words in fact.places.values() for word in words]


def _cut_phrases(
    parse: Parse, parts: Sequence[int], shown: set[int], is_apposition: bool
) -> Iterator[tuple[str, int]]:
    """A list's other items may be left out, and an aside. So may a title from its name."""
    for word in parts:
        parent = parse.parents[word]
        is_shared = not shown.isdisjoint(parse.dependents(parent, "conj"))
        is_tight = parse.kinds[word] in _BOUND and parse.kinds[word] != "nmod"
        if is_tight and parent not in shown and not (is_shared or is_apposition):
            yield f"{parse.kinds[word]} without its head", word
        for child in parse.dependents(word, *_BOUND):
            is_aside = child > word and parse.is_set_off(child)
            if child not in shown and not (is_aside or (is_apposition and child < word)):
                yield f"head without its {parse.kinds[child]}", child


def _strays(parse: Parse, relation: Sequence[int]) -> Iterator[tuple[str, int]]:
    """A noun that is predicated has its own words, and a choice of verbs its `or`."""
    known = parse.known
    for word in relation:
        tag, kind, lower = parse.tags[word], parse.kinds[word], parse.lower[word]
        is_predicated = parse.is_clause(word) or parse.dependent(word, "acl") is not None
        is_inner = kind in _BOUND and parse.parents[word] in relation
        # Vietnamese has one word for `is` and `that`, and its treebank tags some auxiliaries `X`.
        if kind in ("aux", "cop") or lower in known.auxiliaries or lower in known.modals:
            continue
        is_listed = lower in known.negators or lower in known.conjunctions or lower in "-,"
        if lower in known.complementizers and parse.has(parse.parents[word], FINITE):
            yield "a clause's opener", word
        elif not (tag in _IN_RELATION or is_predicated or is_inner or is_listed):
            yield tag, word


def _dropped(parse: Parse, relation: Sequence[int], shown: set[int]) -> Iterator[tuple[str, int]]:
    known = parse.known
    heads = {parse.parents[at] if parse.kinds[at] == "cop" else at for at in relation}
    for word in (child for head in sorted(shown) for child in parse.children[head]):
        # In `It is not Al who left`, the negator is that of another clause.
        is_outer = parse.parents[word] not in heads and parse.dependents(parse.parents[word], "cop")
        if (
            word in shown
            or parse.kinds[word] == "conj"
            or (is_outer and parse.tags[word] == "PART")
        ):
            continue
        lower, start, kind = parse.lower[word], parse.opening(word), parse.kinds[word]
        if lower in known.negators and kind not in ("discourse", "cc", "parataxis"):
            yield "negator", word
        elif kind == "nummod" or (kind == "det" and lower in known.quantifiers):
            yield "quantity", word
        elif parse.parents[word] not in heads:
            continue
        elif kind == "aux" and lower in known.modals:
            yield "modal", word
        elif kind in ("advcl", "obl") and parse.phrase_at(start, known.conditions):
            yield "condition", start
        elif kind not in ("mark", "case", "cc") and parse.phrase_at(start, known.exceptions):
            yield "exception", start


def main_clauses(annotation: Annotation) -> list[int]:
    """Returns the heads of those with a subject and a finite verb. A lead-in has none, since its
    items give its facts.
    """
    if not annotation.words or annotation.words[-1] == ":":
        return []
    parse = graph_of(annotation).parse
    root = parse.children[ROOT][0]
    return [
        head
        for head in (root, *parse.dependents(root, "conj"))
        if parse.dependents(head, "nsubj")
        and any(parse.has(verb, FINITE) for verb in (head, *parse.dependents(head, "aux", "cop")))
    ]


def is_main(annotation: Annotation, fact: Fact) -> bool:
    """Whether a fact is that of its sentence's first main clause."""
    parse = graph_of(annotation).parse
    heads = main_clauses(annotation)[:1]
    verbs = [word for head in heads for word in (head, *parse.dependents(head, "cop"))]
    return not set(verbs).isdisjoint(fact.places["relation"])


# -- Laws 5 and 6, in English


def _curled(text: str) -> str:
    opened = re.sub(r'(^|(?<=[\s(]))"', "“", text)
    return opened.replace('"', "”").replace("'", "’")


def _lowered(text: str) -> str:
    is_common = text.partition(" ")[0].rstrip(",") in get_language("en").openers
    return text[0].lower() + text[1:] if is_common and not text.startswith("I ") else text


# Each takes a sentence that ends with a full stop.
REWRITINGS: dict[str, Callable[[str], str]] = {
    "normal form": lambda text: unicodedata.normalize("NFD", text),
    "shape of quotes": _curled,
    "wrapping": lambda text: textwrap.fill(text, 60, break_on_hyphens=False),
    "another clause": lambda text: f"{text[:-1]}, and the weather was cold.",
}
EMBEDDINGS: dict[str, Callable[[str], str]] = {
    "false": lambda text: f"It is false that {_lowered(text)}",
    "if": lambda text: f"If {_lowered(text[:-1])}, Bo will leave.",
    "quoted": lambda text: f'"{text[:-1]}," Ann said.',
}


def _plain(text: str | None) -> str:
    return re.sub(r"\W", "", unicodedata.normalize("NFC", text or "")).lower()


def changed(before: Iterable[Fact], after: Iterable[Fact]) -> list[Fact]:
    """Returns the facts of a text that its rewriting lacks, which breaks law 5."""

    def key(fact: Fact) -> tuple[object, ...]:
        parts = fact.subject, fact.relation, fact.object, *fact.modifiers
        return *map(_plain, parts), fact.stance, fact.negated, fact.modality, fact.norm

    kept = set(map(key, after))
    return [fact for fact in before if key(fact) not in kept]


def still_asserted(statement: Fact, after: Iterable[Fact]) -> bool:
    """Whether a main clause's fact is asserted once it is embedded, which breaks law 6."""
    return any(
        fact.stance == ASSERTED and _plain(fact.relation) == _plain(statement.relation)
        for fact in after
        if _plain(fact.subject) == _plain(statement.subject)
    )
