"""Finds, within an argument, the thing itself, what trails it, and the items of a list."""

import itertools
import re

from srl_plugins.meaning.facts.parse import NOMINAL, Parse

Phrase = list[int]
_EDGE_MARKS = frozenset([",", ";", ":", ".", "-", "--", "–", "—", "!", "?"])
_LATER_PARTS = ("flat", "goeswith", "nmod", "nummod", "acl", "amod", "compound")
_QUOTES = frozenset(['"', "``", "''", "“", "”", "„", "«", "»"])
_COUNTER = re.compile(r"\(?(?:[a-z]|[ivx]{1,4}|\d{1,2}(?:\.\d{1,2})*)[.)]?")
_BULLETS = frozenset("-*•–—·")


def marker_at(lower: list[str], start: int) -> int:
    """Returns the length of a list's marker, such as `( ii )`, that starts at a word, or 0."""
    first, second, third = lower[start : start + 3]
    if first == "(" and third == ")" and _COUNTER.fullmatch(second):
        return 3
    if _COUNTER.fullmatch(first):
        return 2 if second == ")" or (second == "." and not start) else int(first[-1] in ".)")
    return int(first in _BULLETS)


def trimmed(parse: Parse, words: Phrase) -> Phrase:
    """Returns them without stray punctuation, a conjunction or a list's marker at either end."""
    lower, conjunctions = parse.lower, parse.known.conjunctions
    while len(words) > 1:
        first, last = lower[words[0]], lower[words[-1]]
        if first in _EDGE_MARKS or (first in conjunctions and parse.relations[words[0]] == "cc"):
            words = words[1:]
        elif first == "(" and len(words) > 3 and marker_at(lower, words[0]) == 3:
            words = words[3:]
        elif last in _EDGE_MARKS or last == "(" or parse.relations[words[-1]] == "cc":
            words = words[:-1]
        elif (first in _QUOTES or last in _QUOTES) and sum(
            lower[at] in _QUOTES for at in words
        ) == 1:
            words = words[1:] if first in _QUOTES else words[:-1]
        else:
            break
    return words


def closed(parse: Parse, words: Phrase) -> Phrase:
    """Returns them with the mark that closes a quotation which they open: `a "hard case,"`."""
    lower = parse.lower
    if sum(lower[at] in _QUOTES for at in words) % 2 == 0:
        return words
    after = words[-1] + 1 + (lower[words[-1] + 1] in _EDGE_MARKS)
    return [*words, after] if lower[after] in _QUOTES else words


def subtree(parse: Parse, head: int) -> Phrase:
    return list(range(parse.first[head], parse.last[head] + 1))


def noun_phrase(parse: Parse, head: int, *more: str) -> Phrase:
    """Returns a noun with its own words: no preposition, copula or subject, and no aside. It also
    has its dependents of `more` kinds.
    """
    first = last = head
    for word in parse.children[head]:
        kind = parse.kinds[word]
        if word < head and kind in ("det", "amod", "compound", "nummod", "nmod", "flat", *more):
            first = min(first, parse.first[word])
        elif word > head and (kind in _LATER_PARTS or kind in more):
            if parse.is_set_off(word) and kind != "conj":
                break
            last = max(last, parse.last[word])
    words = trimmed(parse, list(range(first, last + 1)))
    return split_off(parse, words, head)[0] if "," in parse.lower[head:last] else words


def source_phrase(parse: Parse, head: int) -> Phrase:
    """Returns the words for a speaker, with no clause after them."""
    words = split_off(parse, noun_phrase(parse, head, "conj"), head, clauses=True)[0]
    # The name in `passenger Bo Lee` may hang apart from its noun.
    while words and parse.tags[words[-1] + 1 : words[-1] + 2] == ("PROPN",):
        words = [*words, words[-1] + 1]
    return words


def split_off(
    parse: Parse, words: Phrase, head: int, clauses: bool = False
) -> tuple[Phrase, Phrase]:
    """Returns the thing itself, and the words that trail it and give no fact of their own.

    An aside is cut off: `Lena, a nurse`. With `clauses`, so is any clause after the noun.
    """
    if parse.tags[head] not in NOMINAL and parse.kinds[head] not in ("obj", "nsubj"):
        return words, []
    for word in words:
        kind = parse.kinds[word]
        if word <= head or kind not in ("appos", "acl", "nmod", "parataxis", "advcl", "amod"):
            continue
        start, is_aside = parse.first[word], parse.is_set_off(word)
        is_clause = clauses and kind == "acl" and parse.parents[word] == head
        if head < start and parse.last[word] >= words[-1] - 1 and (is_aside or is_clause):
            # `Paris, France` and `May 3, 1990` are one thing each.
            if (
                parse.tags[word] in ("PROPN", "NUM")
                and parse.tags[parse.parents[word]] != "NOUN"
                and (
                    parse.dependent(word, "det", "case", "nmod") is None
                    and parse.lower[start] != "("
                )
            ):
                continue
            kept, rest = [at for at in words if at < start], [at for at in words if at >= start]
            gives_fact = is_aside and kind in ("appos", "acl") and parse.lower[start] != "("
            return trimmed(parse, kept), [] if gives_fact else trimmed(parse, rest)
    return words, []


def items_of(parse: Parse, words: Phrase, head: int, senses: tuple[str, ...]) -> list[Phrase]:
    """Returns the items of a list whose conjunctions have these `senses`. Else the words, whole."""
    heads = [head]
    for item in heads:
        heads += [word for word in parse.dependents(item, "conj") if item < word <= words[-1]]
    heads.sort()
    links = [parse.lower[word] for item in heads[1:] for word in parse.dependents(item, "cc")]
    is_list = links and all(parse.known.conjunctions.get(link) in senses for link in links)
    bounds = [words[0], *(parse.first[item] for item in heads[1:]), parse.last[heads[-1]] + 1]
    if (
        not is_list
        or bounds != sorted(set(bounds))
        or words != list(range(words[0], words[-1] + 1))
    ):
        return [words]
    end = min(bounds[-1], words[-1] + 1)
    items = [
        trimmed(parse, list(range(first, min(after, end))))
        for first, after in itertools.pairwise(bounds)
    ]
    if not _are_apart(parse, heads, items):
        return [words]
    return _with_shared_words(parse, heads, items, list(range(end, words[-1] + 1)))


def _are_apart(parse: Parse, heads: list[int], items: list[Phrase]) -> bool:
    """False for clauses, for one name, and for a pair that is counted as a whole."""
    known, lower, tags = parse.known, parse.lower, parse.tags
    if not all(tags[head] in (*NOMINAL, "ADJ") for head in heads):
        return False
    # The first item's own subject may lie outside the phrase, as in `Al is tall and thin`.
    if any(
        word in item or head != heads[0]
        for head, item in zip(heads, items, strict=True)
        for word in parse.dependents(head, "nsubj", "cop")
    ):
        return False
    if not all(items):
        return False
    texts = [[lower[word] for word in item] for item in items]
    if any(text.count("(") != text.count(")") for text in texts):
        return False
    if any(lower[item[-1]] in known.name_suffixes and len(item) < 3 for item in items[1:]):
        return False
    # In `curator at the Tate and the Louvre`, or after `people, who saw it,`, the list may be
    # inner.
    for word in parse.dependents(heads[0], "nmod", "acl"):
        is_alike = tags[word] == tags[heads[1]] == "PROPN" != tags[heads[0]]
        is_clause = parse.relations[word] == "acl:relcl"
        if heads[0] < word < heads[1] and (is_alike or is_clause):
            return False
    # In `a broken back and shoulder`, the adjective may be said of both.
    is_bare = tags[heads[-1]] == "NOUN" and items[-1][0] == heads[-1]
    if is_bare and any(word < heads[0] for word in parse.dependents(heads[0], "amod")):
        return False
    counted = [parse.dependent(head, "nummod") is not None for head in heads]
    has_article = [parse.dependent(head, "det") is not None for head in heads]
    if counted[0] > counted[-1] and not has_article[-1] and tags[heads[-1]] == "NOUN":
        return False
    if len(heads) == 2 and tags[heads[0]] == tags[heads[1]] == "PROPN":
        ends = [lower[item[-1]] in known.name_endings for item in items]
        is_one = lower[heads[0]] == lower[heads[1]] or has_article[0] > has_article[1]
        return not (is_one or ends[1] > ends[0])
    return True


def _with_shared_words(
    parse: Parse, heads: list[int], items: list[Phrase], after: Phrase
) -> list[Phrase]:
    """`to his wife and children` gives `to his children`. Words after the list go to each item."""
    first = [word for word in items[0] if parse.relations[word] != "cc:preconj"]
    before = [word for word in parse.children[heads[0]] if word < heads[0] and word in first]
    markers = [word for word in before if parse.kinds[word] == "case"]
    owners = [
        word
        for owner in before
        if parse.relations[owner] in ("det", "nmod:poss") and not parse.has(owner, "Definite=Ind")
        for word in subtree(parse, owner)
    ]
    shared = [first + after]
    for head, item in zip(heads[1:], items[1:], strict=True):
        relations = {parse.relations[word] for word in parse.children[head] if word < head}
        is_bare = parse.tags[head] == "NOUN" and not relations & {"det", "nmod:poss", "nummod"}
        shared.append(([] if "case" in relations else markers + owners * is_bare) + item + after)
    return shared
