"""Finds, within an argument, the noun itself, the items of a list, and appositions."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from srl_plugins.facts.clauses import Text
from srl_plugins.facts.syntax import Syntax

Phrase = list[int]
_EDGE_MARKS = frozenset([",", ";", ":", ".", "-", "--", "–", "—"])
_QUOTES = frozenset(['"', "``", "''", "“", "”"])
SPEECH_MARKS = _QUOTES | {":"}
_NOMINAL = ("NOUN", "PROPN", "PRON")


def trimmed(text: Text, start: int, end: int) -> Phrase:
    """Without stray punctuation, or a list's marker, at either end."""
    lower = text.lower
    if lower[start] == "(" and end > start + 2 and text.marker_before(start + 3) == 3:
        start += 3
    while start < end and lower[start] in _EDGE_MARKS:
        start += 1
    while start < end and (lower[end] in _EDGE_MARKS or lower[end] in text.known.conjunctions):
        end -= 1
    opens, closes = lower[start] in _QUOTES, lower[end] in _QUOTES
    if opens != closes and sum(word in _QUOTES for word in lower[start : end + 1]) == 1:
        return trimmed(text, start + opens, end - closes)
    return list(range(start, end + 1))


def head_of(syntax: Syntax, phrase: Phrase) -> int | None:
    """The one word, other than punctuation, whose parent is outside the phrase."""
    start, end = phrase[0], phrase[-1]
    heads = [
        word
        for word in phrase
        if not start <= syntax.parents[word] <= end and syntax.tags[word] != "PUNCT"
    ]
    return heads[0] if len(heads) == 1 else None


def without_asides(text: Text, syntax: Syntax, phrase: Phrase) -> Phrase:
    """`Lena` for `Lena, a nurse` or `Lena, who left`. What is cut gives a fact of its own."""
    lower, start, end = text.lower, phrase[0], phrase[-1]
    if "," not in lower[start:end]:
        return phrase
    head = head_of(syntax, phrase)
    if head is None or not syntax.tags[head].startswith(_NOMINAL):
        return phrase
    for word in syntax.children[head]:
        if head < word <= end and syntax.relations[word] in ("appos", "acl:relcl", "acl"):
            first, last = syntax.extent(word, head + 1, end)
            first += lower[first] == ","
            is_aside = syntax.relations[word] != "appos" or _apposition(text, syntax, word)
            if lower[first - 1] == "," and last >= end - 1 and is_aside:
                return trimmed(text, start, first - 1)
    return phrase


def conjuncts(text: Text, syntax: Syntax, phrase: Phrase, negated: bool) -> list[Phrase]:
    """The items of a list, if the statement holds of each alone. Else the phrase, whole.

    `A and B` says so of each, and so does `not A or B`.
    """
    known, lower, start, end = text.known, text.lower, phrase[0], phrase[-1]
    senses = {known.conjunctions[word] for word in lower[start:end] if word in known.conjunctions}
    if (
        not senses & ({"or", "nor"} if negated else {"and"})
        or (head := head_of(syntax, phrase)) is None
    ):
        return [phrase]
    heads = [head, *(word for word in syntax.dependents(head, "conj") if head < word <= end)]
    links = [lower[word] for item in heads[1:] for word in syntax.dependents(item, "cc")]
    wanted = ("or", "nor") if negated else ("and",)
    if (
        not links
        or "&" in links
        or any(known.conjunctions.get(link) not in wanted for link in links)
    ):
        return [phrase]
    extents = [syntax.extent(item, head + 1, end) for item in heads[1:]]
    bounds = [start, *(first for first, _ in extents), extents[-1][1] + 1]
    if bounds != sorted(set(bounds)) or not syntax.dependents(heads[-1], "cc"):
        return [phrase]
    items = []
    for first, after in itertools.pairwise(bounds):
        while first < after - 1 and (lower[first] in known.conjunctions or lower[first] == ","):
            first += 1
        items.append(trimmed(text, first, after - 1))
    items_are_words = all(any(map(str.isalnum, lower[word])) for word in heads)
    if not (items_are_words and _are_apart(text, syntax, heads, items)):
        return [phrase]
    return _with_shared_words(text, syntax, heads, items, list(range(bounds[-1], end + 1)))


def _are_apart(text: Text, syntax: Syntax, heads: list[int], items: list[Phrase]) -> bool:
    """False for clauses, for one name, and for a pair that is counted or known as a whole."""
    known, lower, tags = text.known, text.lower, syntax.tags
    if not all(tags[head].startswith((*_NOMINAL, "ADJ")) for head in heads):
        return False
    # The first item's own subject may lie outside the phrase, as in `Al is tall and thin`.
    within = [word for item in items for word in item]
    if any(
        word in within or head != heads[0]
        for head in heads
        for word in (*syntax.dependents(head, "nsubj"), *syntax.dependents(head, "cop"))
    ):
        return False
    last, counted = items[-1], [bool(syntax.dependents(head, "nummod")) for head in heads]
    if any(text.phrase_at(word, known.fixed_pairs) for word in heads) or counted[0] > counted[-1]:
        return False
    if len(heads) == 2 and tags[heads[0]] == tags[heads[1]] == "PROPN":
        one_article = any(lower[word] in known.determiners for word in items[0])
        one_article = one_article and lower[last[0]] not in known.determiners
        one_ending = lower[last[-1]] in known.name_endings
        one_ending = one_ending and lower[items[0][-1]] not in known.name_endings
        return not (lower[heads[0]] == lower[heads[1]] or one_article or one_ending)
    return True


def _with_shared_words(
    text: Text, syntax: Syntax, heads: list[int], items: list[Phrase], after: Phrase
) -> list[Phrase]:
    """`to his wife and children` gives `to his children`. Words after the list go to each item."""
    known, lower, first = text.known, text.lower, items[0]
    first = [word for word in first if word > heads[0] or lower[word] not in known.list_openers]
    markers = [word for word in syntax.dependents(heads[0], "case") if first[0] <= word < heads[0]]
    extents = [
        syntax.extent(child, first[0], heads[0] - 1)
        for child in syntax.children[heads[0]]
        if syntax.relations[child] in ("det", "nmod:poss") and child in first
    ]
    owners = [
        word
        for start, end in extents
        for word in range(start, end + 1)
        if lower[word] not in known.indefinite_articles
    ]
    # In `the design and testing of cars`, the last item's `of cars` is the first's too.
    if not after and first[-1] == heads[0] and syntax.tags[heads[0]].startswith("NOUN"):
        tail = items[-1][items[-1].index(heads[-1]) + 1 :] if heads[-1] in items[-1] else []
        if tail and lower[tail[0]] in known.agent_markers and items[-1][0] == heads[-1]:
            after, items = tail, [*items[:-1], items[-1][: -len(tail)]]
    shared = [first + after]
    for head, item in zip(heads[1:], items[1:], strict=True):
        relations = {syntax.relations[child] for child in syntax.children[head] if child < head}
        is_bare = syntax.tags[head].startswith("NOUN") and not relations & {
            "det",
            "nmod:poss",
            "nummod",
        }
        lent = [] if "case" in relations else markers + owners * is_bare
        shared.append(lent + item + after)
    return shared


class Apposition(NamedTuple):
    name: Phrase
    description: Phrase
    plural: bool
    confidence: float


def appositions(text: Text, syntax: Syntax) -> Iterator[Apposition]:
    for word, relation in enumerate(syntax.relations):
        if (relation == "appos" and (found := _apposition(text, syntax, word))) or (
            text.lower[word] in text.known.titles and (found := _title(text, syntax, word))
        ):
            yield found


def _apposition(text: Text, syntax: Syntax, second: int) -> Apposition | None:
    """`Lena, a nurse` or `her nurse, Lena`. Not `Paris, France`, nor one item after another."""
    lower, tags, first = text.lower, syntax.tags, syntax.parents[second]
    if not (0 <= first < second and tags[first].startswith(_NOMINAL[:2])):
        return None
    start, end = syntax.extent(second, first + 1, len(text.words) - 1)
    start += lower[start] == ","
    if lower[start - 1] != "," or start > end or not tags[second].startswith(_NOMINAL[:2]):
        return None
    if syntax.dependents(first, "conj") and max(syntax.dependents(first, "conj")) > second:
        return None
    left, right = (
        _noun_phrase(text, syntax, first, 0, start - 2),
        _noun_phrase(text, syntax, second, start, end),
    )
    # In `Acme, Beta, and Gamma`, the second name is one more item.
    is_linked = lower[end + 1 + (lower[end + 1] == ",")] in text.known.conjunctions
    goes_on = is_linked or syntax.dependents(second, "conj")
    is_name = [
        tags[head] == "PROPN" and lower[phrase[0]] not in text.known.indefinite_articles
        for head, phrase in ((first, left), (second, right))
    ]
    is_described = lower[right[0]] in text.known.determiners or lower[second] in text.known.titles
    if is_name[0] and is_name[1] and not is_described:
        return None
    if goes_on and tags[first] == tags[second] == "PROPN":
        return None
    # One amount after another, as in `869 pence, up 122 pence`.
    if syntax.dependents(first, "nummod") and syntax.dependents(second, "nummod"):
        return None
    if not (any(is_name) or is_described):
        return None
    if is_name[1] and not is_name[0]:
        return Apposition(right, left, tags[first] == "NOUN.Plur", 0.6)
    return Apposition(left, right, tags[second] == "NOUN.Plur", 0.7 if is_name[0] else 0.5)


def _noun_phrase(text: Text, syntax: Syntax, head: int, start: int, end: int) -> Phrase:
    """A noun with its own words: no preposition, copula or subject, and no aside."""
    first = last = head
    for word in syntax.children[head]:
        relation = syntax.relations[word].partition(":")[0]
        if not start <= word <= end:
            continue
        if word < head and relation in ("det", "amod", "compound", "nummod", "nmod", "flat"):
            first = min(first, syntax.extent(word, start, head - 1)[0])
        elif word > head and relation in (
            "flat",
            "nmod",
            "nummod",
            "acl",
            "conj",
            "amod",
            "compound",
        ):
            opening, closing = syntax.extent(word, head + 1, end)
            if relation == "acl" and "," in text.lower[opening - 1 : opening + 1]:
                break
            last = max(last, closing)
    return trimmed(text, first, last)


def _title(text: Text, syntax: Syntax, title: int) -> Apposition | None:
    """`Vice President Lena Diaz`: a title just before a name."""
    tags, words, known = syntax.tags, text.words, text.known
    end = title
    while end + 1 < len(words) and tags[end + 1] == "PROPN" and words[end + 1][:1].isupper():
        end += 1
    name = list(range(title + 1, end + 1))
    if not name or any(text.lower[word] in known.titles | known.name_endings for word in name):
        return None
    # In `Justice Department`, the last word is the head. In a person's name, the first is.
    if syntax.relations[name[-1]] != "flat":
        return None
    start = title
    while start and syntax.relations[start - 1] in ("compound", "amod"):
        start -= 1
    return Apposition(name, list(range(start, title + 1)), False, 0.5)
