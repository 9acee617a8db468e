"""Puts a sentence as the model reads it best: a list's item after its lead-in, and a verb beside
the modal from which an aside had parted it.
"""

from collections.abc import Iterator, Sequence

from srl_plugins.core.annotation import AGREEMENT, Annotation, Restatement
from srl_plugins.languages import get_language
from srl_plugins.meaning.facts.parse import Parse
from srl_plugins.meaning.facts.phrases import marker_at
from srl_plugins.meaning.facts.signs import says_things
from srl_plugins.meaning.facts.wording import Wording
from srl_plugins.meaning.faults import contained

# A longer lead-in lends nothing, and a longer aside stays where it is.
_LONGEST_LEAD_IN, _LONGEST_ASIDE, _MOST_ITEMS = 80, 16, 32
# Some words, with each one's index in the sentence, and their text.
_Piece = tuple[Sequence[str], Sequence[int | None], str]


def restatements(annotation: Annotation) -> tuple[Restatement, ...]:
    """Returns them with their words alone, still to be labelled. Most sentences have none."""
    return contained(_restatements, annotation, ())


def _restatements(annotation: Annotation) -> tuple[Restatement, ...]:
    known = get_language(annotation.language).fact_words
    lower = [word.lower() for word in annotation.words]
    if annotation.source.lead_in and annotation.words:
        return tuple(_item(annotation, annotation.source.lead_in))
    if ":" in lower and known.pointers.intersection(lower):
        return tuple(_inline_list(annotation, lower.index(":")))
    if ("," in lower or "(" in lower) and any(word in known.modals for word in lower):
        return tuple(_without_aside(annotation))
    return ()


def _piece(annotation: Annotation, start: int, end: int, is_own: bool = True) -> _Piece:
    places = range(start, end)
    text = Wording(annotation.words, annotation.text)(places) if places else ""
    return annotation.words[start:end], places if is_own else [None] * len(places), text


def _joined(annotation: Annotation, *pieces: _Piece) -> Restatement:
    words = tuple(word for piece in pieces for word in piece[0])
    text = " ".join(piece[2] for piece in pieces if piece[2])
    restated = Annotation(words, text, language=annotation.language)
    return Restatement(restated, tuple(at for piece in pieces for at in piece[1]))


def _item(item: Annotation, lead_in: str) -> Iterator[Restatement]:
    offsets = get_language(item.language).word_offsets(lead_in)
    words = tuple(lead_in[start:end] for start, end in offsets)
    opening = Annotation(words, lead_in, language=item.language)
    parse = Parse(item)
    start = marker_at(parse.lower, 0)
    if start < len(item.words) and len(words) <= _LONGEST_LEAD_IN:
        yield from _after(Parse(opening), len(words), False, parse, start, len(item.words))


def _inline_list(annotation: Annotation, colon: int) -> Iterator[Restatement]:
    """`The following are prohibited: selling it; lending it.`"""
    parse = Parse(annotation)
    marks = [colon, *(at for at, word in enumerate(parse.words) if word == ";" and at > colon)]
    found = []
    for mark, end in zip(marks[:_MOST_ITEMS], [*marks[1:], len(parse.words)], strict=False):
        start = mark + 1 + (parse.lower[mark + 1] in parse.known.conjunctions)
        start += marker_at(parse.lower, min(start, end))
        found.append(list(_after(parse, colon, True, parse, start, end)) if start < end else [])
    if all(found) and len(marks) <= _MOST_ITEMS:
        yield from (restatement for (restatement,) in found)


def _after(
    opening: Parse, end: int, is_own: bool, item: Parse, start: int, stop: int
) -> Iterator[Restatement]:
    """Yields the words of `item` from `start` to `stop`, as one sentence with the first words of
    `opening`. Yields nothing if the item stands as it is.
    """
    known, lower = opening.known, opening.lower
    while end and not any(map(str.isalnum, lower[end - 1])):
        end -= 1
    head, first = item.head_of(start, stop - 1), item.lower[start]
    is_statement = item.dependent(head, "nsubj", "expl") is not None
    starts_with_verb = item.tags[head] == "VERB" and not is_statement
    own = _piece(item.annotation, start, stop)
    if starts_with_verb and item.words[start].istitle():
        own = (first, *own[0][1:]), own[1], first + own[2][len(first) :]

    def lent(first: int, last: int) -> _Piece:
        return _piece(opening.annotation, first, last, is_own)

    pointer = next((at for at in reversed(range(end)) if lower[at] in known.pointers), None)
    if pointer is not None:
        before, after = pointer, pointer + 1
        while before and lower[before - 1] in known.placeholders:
            before -= 1
        if before == 0 and not is_statement and after < end:
            # The items are the subject. A noun may follow the pointer: `The following acts are`.
            after += lower[after] not in known.auxiliaries and lower[after] not in known.modals
            while item.tags[stop - 1] == "PUNCT" and stop - 1 > start:
                stop -= 1
            yield _joined(item.annotation, _piece(item.annotation, start, stop), lent(after, end))
            return
        is_conditional = before and lower[before - 1] in known.conditions
        if is_conditional or end - after < 2:
            end = before + (lower[before] in known.auxiliaries and not starts_with_verb)
    if not end:
        return
    last = lower[end - 1]
    links = (known.modals, known.negators, known.conditions, known.complementizers)
    goes_on = any(last in words for words in links) or last == known.infinitive_marker
    if is_statement and not (goes_on or says_things(opening, end - 1)):
        return
    needs_marker = starts_with_verb and opening.is_one_of(end - 1, known.undertakings)
    marker = known.infinitive_marker
    if needs_marker and marker and marker not in item.lower[start : start + 2]:
        yield _joined(item.annotation, lent(0, end), ((marker,), (None,), marker), own)
    else:
        yield _joined(item.annotation, lent(0, end), own)


def _without_aside(annotation: Annotation) -> Iterator[Restatement]:
    """`shall not (and shall not allow others to) resell it` is two statements. Of `may, but need
    not, paint it`, only the first says anything.
    """
    parse = Parse(annotation)
    known, lower, count = parse.known, parse.lower, len(annotation.words)
    for modal in (at for at in range(count) if lower[at] in known.modals):
        mark = modal + 1 + (lower[modal + 1] in known.negators)
        closing = {",": ",", "(": ")"}.get(lower[mark])
        following = lower[mark + 1 : mark + _LONGEST_ASIDE]
        if closing not in following or following[0] not in known.conjunctions:
            continue
        end = mark + 1 + following.index(closing)
        if not any(word in known.modals or word in known.auxiliaries for word in lower[mark:end]):
            continue
        rest = _piece(annotation, end + 1, count)
        first = _joined(annotation, _piece(annotation, 0, mark), rest)
        yield first
        if known.conjunctions[following[0]] == "but":
            # Only a rule is worded so.
            first.annotation.genre = AGREEMENT
        else:
            aside = _piece(annotation, mark + 2, end)
            yield _joined(annotation, _piece(annotation, 0, modal), aside, rest)
        return
