"""Which words of a sentence are proper names. An office or a title is no name, and no part of one.

A model's names head says where they are. For a model with none, they are guessed from the tree.
"""

from collections.abc import Iterator
from typing import NamedTuple

from srl_plugins.core.entities import ORGANIZATION, OTHER, PERSON
from srl_plugins.core.sentence import Span
from srl_plugins.languages.entity_words import EntityWords
from srl_plugins.meaning.facts.reconcile.appositions import is_name, is_title
from srl_plugins.meaning.facts.reconcile.parse import Parse

QUOTES = ('"', "“", "”", "'", "‘", "’")
_SMALL_WORDS = ("DET", "ADP", "CCONJ", "PART", "PUNCT")


class Name(NamedTuple):
    start: int
    end: int
    # Only a names head gives it.
    type: str | None = None


def marked_names(parse: Parse, known: EntityWords) -> dict[int, Name]:
    """Returns the names head's names, each by the word that heads its phrase in the tree."""
    spans, found = list(_whole(parse, known)), dict[int, Name]()
    covered = {word for _, start, end in spans for word in range(start, end + 1)}
    for kind, start, end in spans:
        head = parse.head_of(start, end)
        # `French` refers to nothing.
        is_adjective = kind == OTHER and (parse.tags[head] == "ADJ" or parse.kinds[head] == "amod")
        is_no_noun = parse.lower[head] in known.calendar or parse.tags[head] in _SMALL_WORDS
        if is_adjective or (start == end and is_no_noun):
            continue
        if kind in (PERSON, OTHER) and _is_office(parse, head, end, known):
            continue
        # The tree may hang a name from its title.
        title = parse.parents[head]
        if parse.kinds[head] == "flat" and 0 <= title < start and title not in {*covered, *found}:
            head = title
        start = _after_titles(parse, start, end, known) if kind == PERSON else start
        is_article = start < end and parse.tags[start] == "DET" and parse.words[start].islower()
        found[head] = Name(start + is_article, end, kind)
    return found


def _whole(parse: Parse, known: EntityWords) -> Iterator[Span]:
    """Yields the head's names, with any ending, nickname or legal form that it left out."""
    spans, lower = list(parse.annotation.names or ()), parse.lower
    while spans:
        kind, start, end = spans.pop(0)
        # It may cut `Bank of Ghana` after `of`, where the type seems to change.
        while start < end and (lower[end] in known.name_links or parse.tags[end] == "PUNCT"):
            after = end + 1 + (parse.tags[end + 1 : end + 2] == ["DET"])
            goes_on = spans and spans[0].start <= after and lower[end] not in (",", "/", *QUOTES)
            end = spans.pop(0).end if goes_on else end - 1
        if kind == PERSON and lower[end + 1] in QUOTES and end + 4 < len(parse.words):
            is_nickname = lower[end + 3] in QUOTES and parse.words[end + 2].istitle()
            surnames = (span.end for span in spans[:2] if span.start <= end + 4 <= span.end)
            end = next(surnames, end) if is_nickname else end
        form = end + 1 + (lower[end + 1] == ",")
        is_form = lower[form].rstrip(".") in known.legal_forms and not parse.words[form].islower()
        # `Adelaide, SA` is a place in a state.
        if is_form and (kind == ORGANIZATION or form == end + 1):
            kind, end = ORGANIZATION, form
        spans = [span for span in spans if span.start > end]
        yield Span(kind, start, end - (start < end and lower[end] in ("'s", "'")))


def guessed_name(parse: Parse, head: int, known: EntityWords) -> Name | None:
    """Returns the name that a word heads, by the tree alone."""
    word = parse.words[head]
    # A word in small letters is a name only where the writer uses no capitals.
    is_small = word.isalpha() and word.islower() and not (parse.words[0].islower() and word[2:])
    if is_small or not is_name(parse, head):
        return None
    start = end = head
    titles = titles_of(parse, head, known)
    is_person = parse.dependent(head, "flat") is not None
    for child in parse.children[head]:
        kind, is_capital = parse.kinds[child], not parse.words[child].islower()
        if child < head and kind in ("compound", "amod") and is_capital:
            if not (titles and child <= titles[-1]):
                start = min(start, parse.first[child])
        elif child > head and kind in ("flat", "nummod"):
            is_nicknamed = parse.lower[end + 1] in QUOTES and parse.lower[child - 1] in QUOTES
            if parse.opening(child) <= end + 2 + 2 * is_nicknamed:
                end = max(child, *parse.dependents(child, "flat"), end)
        elif child > head and parse.first[child] <= end + 2 and is_capital:
            is_part = kind == "nmod" and parse.lower[end + 1] in known.name_links and not is_person
            is_ending = parse.lower[child] in parse.known.name_endings and kind != "conj"
            # `Ann Lee of Tarn College`
            is_ending &= not (is_person and kind == "nmod")
            if is_part or is_ending or parse.lower[end + 1] == "&":
                end = max(child, *parse.dependents(child, "flat"), end)
    marks = [at for at in range(head + 1, end + 1) if parse.words[at] in ("(", *QUOTES)]
    # Two marks hold a nickname.
    if marks and (len(marks) != 2 or parse.words[marks[0]] == "("):
        end = marks[0] - 1
    if _is_office(parse, head, end, known):
        return None
    return Name(_after_titles(parse, start, end, known) if is_person else start, end)


def titles_of(parse: Parse, head: int, known: EntityWords) -> list[int]:
    return [
        word
        for word in parse.children[head]
        if word < head and (is_title(parse, word) or parse.lower[word].rstrip(".") in known.titles)
    ]


def _is_office(parse: Parse, head: int, end: int, known: EntityWords) -> bool:
    """`the President` and `Earl of Kent` are. `King said` and `Earl Jones` have names."""
    word = parse.lower[head].rstrip(".")
    is_listed = word in known.offices or word in known.titles
    if not is_listed or parse.dependent(head, "flat") is not None:
        return False
    if parse.lower[head + 1] in known.name_links and head < end:
        return True
    before = [parse.lower[at] for at in parse.dependents(head, "compound", "amod")]
    is_ranked = not known.ranks.isdisjoint(before) or word not in known.surnames
    return head == end and (is_ranked or parse.dependent(head, "det") is not None)


def _after_titles(parse: Parse, start: int, end: int, known: EntityWords) -> int:
    """Returns where a person's own name starts: after the last office or title that leads it."""
    for word in reversed(range(start, end)):
        text = parse.lower[word].rstrip(".")
        is_title_word = text in known.titles or text in known.offices
        # `Earl Jones` and `Martin King Jr` keep their words.
        is_name_word = text in known.surnames and (word > start or text not in known.titles)
        if is_title_word and not is_name_word and parse.words[word + 1][:1].isupper():
            return word + 1
    return start
