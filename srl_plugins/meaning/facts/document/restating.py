"""Puts a sentence as the model reads it best: each item of a list alone after its lead-in, and a
verb beside the modal from which an aside had parted it.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from srl_plugins.core.annotation import AGREEMENT, Annotation, Restatement
from srl_plugins.languages import get_language
from srl_plugins.languages.fact_words import FactWords
from srl_plugins.languages.markers import ROMAN, marker_at
from srl_plugins.meaning.facts.reconcile.clauses import graph_of
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.subjects import says_things
from srl_plugins.meaning.facts.reconcile.tree import Tree
from srl_plugins.meaning.facts.wording import Wording
from srl_plugins.meaning.faults import contained

# A longer lead-in lends nothing, and a longer aside stays where it is.
_LONGEST_LEAD_IN, _LONGEST_ASIDE, _MOST_ITEMS = 200, 24, 52


class _Word(NamedTuple):
    # With the space before it, if it has one.
    spaced: str
    lower: str
    # Its index in the sentence, or None if it comes from elsewhere.
    origin: int | None


_Words = list[_Word]
_COMMA, _STOP = _Word(",", ",", None), _Word(".", ".", None)


def restatements(annotation: Annotation) -> tuple[Restatement, ...]:
    """Returns them with their words alone, still to be labelled. Most sentences have none."""
    may_have = annotation.source.lead_in or not {",", ":", ")"}.isdisjoint(annotation.words)
    return contained(_restatements, annotation, ()) if may_have and annotation.words else ()


def _restatements(annotation: Annotation) -> tuple[Restatement, ...]:
    parse = graph_of(annotation).parse
    if lead_in := annotation.source.lead_in:
        offsets = get_language(annotation.language).word_offsets(lead_in)
        words = tuple(lead_in[start:end] for start, end in offsets)
        opening = Tree(Annotation(words, lead_in, language=annotation.language))
        # A line's start may have cut a list in two, so that the lead-in has its first items.
        lead = [word._replace(origin=None) for word in _words(opening)][: _list_start(opening)]
        return _listed(parse, lead, _items(parse, 0)) if len(lead) <= _LONGEST_LEAD_IN else ()
    if (start := _list_start(parse)) is not None:
        lead, items = _words(parse)[:start], _items(parse, start + (parse.lower[start] == ":"))
        if not _is_choice(parse, lead, items) and (found := _listed(parse, lead, items)):
            return found
    has_aside = any(word in parse.known.modals for word in parse.lower)
    return tuple(_without_aside(parse, _words(parse))) if has_aside else ()


def _words(tree: Tree) -> _Words:
    spaced = Wording(tree.words, tree.annotation.text).spaced
    return [_Word(text, tree.lower[at], at) for at, text in enumerate(spaced)]


def _joined(parse: Parse, *pieces: _Words) -> Restatement:
    words = [word for piece in pieces for word in _spaced(piece)]
    text = "".join(word.spaced for word in words).strip()
    bare = tuple(word.spaced.removeprefix(" ") for word in words)
    restated = Annotation(bare, text, language=parse.annotation.language)
    return Restatement(restated, tuple(word.origin for word in words))


def _spaced(words: _Words) -> _Words:
    if not words or words[0].lower in ",.":
        return words
    return [words[0]._replace(spaced=" " + words[0].spaced.removeprefix(" ")), *words[1:]]


def _stripped(known: FactWords, words: _Words) -> _Words:
    """Returns them without the punctuation or the conjunction that they end with."""
    while words and (words[-1].lower in ",;:.-–—" or words[-1].lower in known.conjunctions):
        words = words[:-1]
    return words


def _list_start(tree: Tree) -> int | None:
    """Returns the colon or the marker at which a list starts, if what is before it needs items."""
    known, lower, waits, points = tree.known, tree.lower, False, False
    if ":" not in lower and "(" not in lower:
        return None
    for at, word in enumerate(lower[: min(len(tree.words) - 1, _LONGEST_LEAD_IN)]):
        is_marker = word == "(" and marker_at(tree.words, at) and lower[at + 1] in "ai1"
        if (word == ":" and (waits or points)) or (is_marker and waits):
            return at
        points = points or word in known.pointers
        is_binding = word in known.modals or (
            word.isalpha() and tree.is_one_of(at, known.undertakings)
        )
        is_marked = word == known.infinitive_marker and (
            lower[at + 1] in (":", "(") or lower[at + 1] in known.negators
        )
        is_marked = is_marked and any(
            lower[other] in known.modals or tree.tags[other] == "VERB" for other in range(at)
        )
        is_main_verb = tree.tags[at] == "VERB" and tree.kinds[at] in (
            "root",
            "ccomp",
            "xcomp",
            "conj",
        )
        waits = is_binding or is_marked or (waits and not is_main_verb and tree.kinds[at] != "cop")
    return None


def _items(parse: Parse, start: int) -> list[_Words]:
    """Returns the items from a word on, without their markers. A last proviso goes to each."""
    known, lower, words = parse.known, parse.lower, _words(parse)
    counters = [_counter(parse, start)]
    starts, end, depth = [start], len(words), 0
    for at in range(start + 1, len(words)):
        depth += (lower[at - 1] == "(") - (lower[at - 1] == ")" and depth > 0)
        before = lower[at - 2] if lower[at - 1] in known.conjunctions else lower[at - 1]
        is_parted = before in (";", ",") or lower[at - 1] in known.conjunctions
        is_limit = before == ";" and parse.phrase_at(at, known.conditions | known.exceptions)
        if is_limit or (is_parted and parse.phrase_at(at, known.distributives)):
            end = at
        elif counters[0] and is_parted and _follows(counters, counter := _counter(parse, at)):
            counters.append(counter)
            starts, end = [*starts, at], len(words)
        elif not (counters[0] or depth) and before == ";" and lower[at] not in known.conjunctions:
            starts, end = [*starts, at], len(words)
    tail = [_COMMA, *_spaced(_stripped(known, words[end:]))] if end < len(words) else []
    bounds = zip(starts, [*starts[1:], end], strict=True)
    items = [words[first + marker_at(parse.words, first) : after] for first, after in bounds]
    return [_stripped(known, item) + tail for item in items]


def _counter(parse: Parse, start: int) -> str:
    """Returns `ii` for a marker `(ii)` that starts at a word, and otherwise nothing."""
    return "".join(parse.lower[start : start + marker_at(parse.words, start)]).strip("().")


def _follows(counters: list[str], counter: str) -> bool:
    """Whether a counter goes on with a list, and does not start or go on with an inner one."""
    first, last = counters[0], counters[-1]
    if last.isdigit() or counter.isdigit():
        return last.isdigit() and counter == str(int(last) + 1)
    is_roman = re.fullmatch(ROMAN, first) and re.fullmatch(ROMAN, counter) and counter != "i"
    return bool(is_roman) or (len(last) == 1 and counter == chr(ord(last) + 1))


def _is_choice(parse: Parse, lead: _Words, items: list[_Words]) -> bool:
    """`shall (a) repair it or (b) replace it` is one duty, and not two."""
    known, start = parse.known, items[-1][0].origin if items[-1] else None
    between = parse.lower[max((start or 0) - 4, 0) : start]
    has_or = len(items) > 1 and any(known.conjunctions.get(word) == "or" for word in between)
    freeing = known.negators | known.negative_starts | known.permitting_modals | known.pointers
    return has_or and not any(word.lower in freeing for word in lead)


def _listed(parse: Parse, lead: _Words, items: list[_Words]) -> tuple[Restatement, ...]:
    """Returns nothing if the items stand as they are."""
    lead = _stripped(parse.known, lead)
    if not (lead and all(items)) or len(items) > _MOST_ITEMS:
        return ()
    found = [list(_with_lead(parse, lead, item)) for item in items]
    return tuple(one for own in found for one in own) if all(found) else ()


def _with_lead(parse: Parse, lead: _Words, item: _Words) -> Iterator[Restatement]:
    known, own = parse.known, [word.origin for word in item if word.origin is not None]
    head, lower = parse.head_of(own[0], own[-1]), [word.lower for word in lead]
    is_statement = any(word in own for word in parse.dependents(head, "nsubj", "expl"))
    has_verb = not is_statement and "VERB" in (parse.tags[head], parse.tags[own[0]])
    pointer = next((at for at in reversed(range(len(lead))) if lower[at] in known.pointers), None)
    if pointer is not None:
        before, after = pointer, pointer + 1
        while before and lower[before - 1] in known.placeholders:
            before -= 1
        if before == 0 and not is_statement and after < len(lead):
            # The items are the subject. A noun may follow the pointer: `The following acts are`.
            after += lower[after] not in known.auxiliaries and lower[after] not in known.modals
            yield _joined(parse, item, lead[after:], [_STOP])
            return
        if (before and lower[before - 1] in known.conditions) or len(lead) - after < 2:
            lead = lead[: before + (lower[before] in known.auxiliaries and not has_verb)]
    # `for the following purposes: to keep records`
    if pointer and lead and item[0].lower == known.infinitive_marker != lead[-1].lower:
        lead = lead[:-1] if lead[-1].lower in known.prepositions else lead
    if not lead:
        return
    last, marker = lead[-1].lower, known.infinitive_marker
    ending = Tree(Annotation((last,), language=parse.annotation.language))
    needs_verb = last in known.modals or last in known.negators or last == marker
    opens_clause = last in known.conditions or last in known.complementizers
    if is_statement and not (needs_verb or opens_clause or says_things(ending, 0)):
        return
    if (has_verb or needs_verb) and item[0].spaced.istitle():
        item = [item[0]._replace(spaced=item[0].spaced.lower()), *item[1:]]
    is_unmarked = marker not in [word.lower for word in item[:2]]
    if marker and has_verb and is_unmarked and ending.is_one_of(0, known.undertakings):
        lead = [*lead, _Word(f" {marker}", marker, None)]
    item = [*_spaced(item), _Word(":", ":", None) if parse.words[-1] == ":" else _STOP]
    yield from list(_without_aside(parse, [*lead, _COMMA, *item], len(lead))) or [
        _joined(parse, lead, item)
    ]


def _without_aside(parse: Parse, words: _Words, within: int | None = None) -> Iterator[Restatement]:
    """`shall not (and shall not allow others to) resell it` is two statements. Of `may, but need
    not, paint it`, only the first says anything. The modal is one of the first `within` words.
    """
    known, lower = parse.known, [*(word.lower for word in words), "", ""]
    for modal in (at for at, word in enumerate(lower[:within]) if word in known.modals):
        mark = modal + 1 + (lower[modal + 1] in known.negators)
        closing = {",": ",", "(": ")"}.get(lower[mark], "\0")
        following = lower[mark + 1 : mark + _LONGEST_ASIDE]
        if closing not in following or following[0] not in known.conjunctions:
            continue
        end = mark + 1 + following.index(closing)
        if not any(word in known.modals or word in known.auxiliaries for word in lower[mark:end]):
            continue
        rest = words[end + 1 + (lower[end + 1] == ",") :]
        yield (first := _joined(parse, words[:mark], rest))
        if known.conjunctions[following[0]] == "but":
            # Only a rule is worded so.
            first.annotation.genre = AGREEMENT
        else:
            yield _joined(parse, words[:modal], words[mark + 2 : end], rest)
        return
