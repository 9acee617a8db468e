"""Parse spans, and how far a proposition's arguments agree with them."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from srl_plugins.core.errors import InputError
from srl_plugins.core.roles import arguments
from srl_plugins.core.sentence import ParseSpans, Sentence, Span

SPAN_RULES = ("phrases_and_words", "phrases")


def phrase(label: str, start: int, end: int) -> Span:
    """A tree's node, without function tags and indices: `NP-SBJ-1` is an `NP`."""
    return Span(re.split("[-=]", label, maxsplit=1)[0], start, end)


def apply_span_rule(sentence: Sentence, rule: str) -> Sentence:
    """Formats give the phrases. The rule `phrases_and_words` adds every single word."""
    if rule not in SPAN_RULES:
        raise InputError(f"{rule!r} is not a parse-span rule; choose from {', '.join(SPAN_RULES)}")
    if rule == "phrases" or sentence.parse_spans is None:
        return sentence
    words = {(index, index) for index in range(len(sentence.words))}
    return replace(sentence, parse_spans=sentence.parse_spans | words)


def count_disagreeing(spans: Iterable[Span], parse_spans: ParseSpans) -> tuple[int, int]:
    """The number of argument spans that are not parse spans, and the number of argument spans."""
    extents = [(span.start, span.end) for span in arguments(spans)]
    return sum(extent not in parse_spans for extent in extents), len(extents)


def disagreement(spans: Iterable[Span], parse_spans: ParseSpans | None) -> float | None:
    """The share of argument spans that are not parse spans; None with no parse or no argument."""
    if parse_spans is None:
        return None
    disagreeing, total = count_disagreeing(spans, parse_spans)
    return disagreeing / total if total else None


def drop_disagreeing_parse(sentence: Sentence) -> Sentence:
    """An oracle: the sentence loses its parse if any gold argument disagrees with it."""
    if any(disagreement(gold.spans, sentence.parse_spans) for gold in sentence.propositions or ()):
        return replace(sentence, parse_spans=None)
    return sentence


def add_parse_noise(sentences: Sequence[Sentence], rate: float, seed: int) -> list[Sentence]:
    """Remove random parse spans until `rate` of all gold arguments disagree.

    The order of removal ignores the roles, which only decide where it stops.
    """
    candidates = [
        (row, extent)
        for row, sentence in enumerate(sentences)
        for extent in sorted(sentence.parse_spans or ())
    ]
    gold = Counter(
        (row, (span.start, span.end))
        for row, sentence in enumerate(sentences)
        if sentence.parse_spans is not None
        for proposition in sentence.propositions or ()
        for span in arguments(proposition.spans)
    )
    total = gold.total()
    disagreeing = total - sum(gold[candidate] for candidate in candidates)
    random.Random(seed).shuffle(candidates)
    while candidates and disagreeing < rate * total:
        disagreeing += gold[candidates.pop()]
    kept: list[set[tuple[int, int]]] = [set() for _ in sentences]
    for row, extent in candidates:
        kept[row].add(extent)
    return [
        sentence if sentence.parse_spans is None else replace(sentence, parse_spans=frozenset(left))
        for sentence, left in zip(sentences, kept, strict=True)
    ]
