"""Where phrases start and end: a noun with its own words, what trails it, and stray marks."""

from itertools import pairwise

from srl_plugins.languages.markers import marker_at
from srl_plugins.meaning.facts.reconcile.graph import Clause
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.tree import NOMINAL

Phrase = list[int]
_EDGE_MARKS = frozenset([",", ";", ":", ".", "-", "--", "–", "—", "!", "?"])
_LATER_PARTS = ("flat", "goeswith", "nmod", "nummod", "acl", "amod", "compound")
_QUOTES = frozenset(['"', "``", "''", "“", "”", "„", "«", "»"])
_BRACKETS = frozenset("()")
_OPENING, _CLOSING = frozenset(["(", "``", "„"]), frozenset([")", "''", "”"])
# A word that hangs so is never parted from its parent.
_TIGHT = frozenset("det amod compound nummod flat fixed goeswith".split())


def trimmed(parse: Parse, words: Phrase) -> Phrase:
    """Returns them without stray punctuation, a conjunction or a list's marker at either end."""
    lower = parse.lower
    while len(words) > 1:
        first, last = lower[words[0]], lower[words[-1]]
        if (
            first in _EDGE_MARKS
            or first == ")"
            or (parse.relations[words[0]] == "cc" and first in parse.known.conjunctions)
        ):
            words = words[1:]
        elif first == "(" and len(words) > 3 and marker_at(lower, words[0]) == 3:
            words = words[3:]
        elif last in _EDGE_MARKS or last == "(" or parse.relations[words[-1]] == "cc":
            words = words[:-1]
        elif last in _QUOTES and len(words) > 2 and lower[words[-2]] in (",", "."):
            words = [*words[:-2], words[-1]]
        elif _is_unit(parse, words[-1]):
            break
        elif (first in _QUOTES or last in _QUOTES) and _count(parse, words, _QUOTES) == 1:
            words = words[1:] if first in _QUOTES else words[:-1]
        elif (
            first in _QUOTES and last in _QUOTES and _count(parse, words, _QUOTES) == 2 < len(words)
        ):
            words = words[1:-1]
        else:
            break
    return words


def _count(parse: Parse, words: Phrase, marks: frozenset[str]) -> int:
    return sum(parse.lower[word] in marks for word in words)


def filled(parse: Parse, words: Phrase) -> Phrase:
    """Returns them with any punctuation that is all that parts two of them."""
    gaps = (range(left + 1, right) for left, right in pairwise(words) if right > left + 1)
    marks = [at for gap in gaps if all(parse.kinds[at] == "punct" for at in gap) for at in gap]
    return sorted(words + marks)


def runs(parse: Parse, words: Phrase) -> list[Phrase]:
    """Returns the stretches of them that nothing but punctuation interrupts."""
    if words[-1] - words[0] + 1 == len(words):
        return [words]
    found: list[Phrase] = []
    for word in filled(parse, words):
        if not found or found[-1][-1] + 1 != word:
            found.append([])
        found[-1].append(word)
    return found


def is_whole(parse: Parse, words: Phrase) -> bool:
    """Whether they neither start nor stop inside a phrase."""
    inside = set(words)
    for word in words:
        is_bound = parse.kinds[word] in _TIGHT or parse.kinds[word] in ("case", "aux", "mark")
        if is_bound and parse.parents[word] not in inside:
            return False
        if any(parse.kinds[at] in _TIGHT and at not in inside for at in parse.children[word]):
            return False
    return True


def closed(parse: Parse, words: Phrase) -> Phrase:
    """Returns them with the mark that closes a quotation or a bracket which they open, if that
    comes next: `a "hard case,"`. Any other mark that lacks its partner is left out.
    """
    lower = parse.lower
    if words and _is_unit(parse, words[-1] + 1):
        return [*words, words[-1] + 1]
    for marks in (_QUOTES, _BRACKETS):
        found = [word for word in words if lower[word] in marks]
        if len(found) % 2 and len(words) > 1 and not _is_unit(parse, found[-1]):
            after = words[-1] + 1 + (lower[words[-1] + 1] in _EDGE_MARKS)
            lone = found[0] if lower[found[0]] in _CLOSING else found[-1]
            is_next = lower[after] in marks - _OPENING and lower[lone] not in _CLOSING
            words = [*words, after] if is_next else [word for word in words if word != lone]
    return words


def _is_unit(parse: Parse, mark: int) -> bool:
    """The mark of `2½"` stands for inches."""
    is_measure = parse.lower[mark] == '"' and parse.tags[mark - 1] == "NUM"
    return is_measure and not _count(parse, list(range(mark)), _QUOTES) % 2


def noun_phrase(parse: Parse, head: int, *more: str) -> Phrase:
    """Returns a noun with its own words: no preposition, copula or subject, and no aside. It also
    has its dependents of `more` kinds.
    """
    first = last = head
    for word in parse.children[head]:
        kind = parse.kinds[word]
        if word < head and kind in ("det", "amod", "compound", "nummod", "nmod", "flat", *more):
            first = min(first, parse.first[word])
        elif word < head and kind in ("case", "mark", "cop"):
            first = head
        elif word > head and (kind in _LATER_PARTS or kind in more):
            if parse.is_set_off(word) and kind != "conj":
                break
            last = max(last, parse.last[word])
    words = trimmed(parse, list(range(first, last + 1)))
    return split_off(parse, words, head)[0] if "," in parse.lower[head:last] else words


def antecedent(parse: Parse, head: int, clause: Clause) -> Phrase:
    """Returns the words for a noun of another clause, which this one is about."""
    if parse.kinds[head] == "csubj":
        return parse.subtree(head)
    words = noun_phrase(parse, head, "conj", *(() if parse.is_clause(head) else ("advmod",)))
    is_described = parse.is_under(clause.head, head)
    end = parse.first[clause.anchor.head] if is_described else clause.start
    return [word for word in words if word < end] if head < end else words


def source_phrase(parse: Parse, head: int) -> Phrase:
    """Returns the words for a speaker, with no clause after them."""
    words = split_off(parse, noun_phrase(parse, head, "conj"), head, clauses=True)[0]
    # The name in `passenger Bo Lee` may hang apart from its noun.
    while words and parse.tags[words[-1] + 1 : words[-1] + 2] == ["PROPN"]:
        words = [*words, words[-1] + 1]
    return words


def split_off(
    parse: Parse, words: Phrase, head: int, clauses: bool = False
) -> tuple[Phrase, Phrase]:
    """Returns the thing itself, and the words that trail it and give no fact of their own.

    An aside is cut off: `Lena, a nurse`. With `clauses`, so is a relative clause.
    """
    is_noun = parse.tags[head] in NOMINAL or parse.kinds[head] in ("obj", "nsubj")
    is_clause = parse.dependent(head, "cop") in words
    if not is_noun or is_clause or parse.lower[head] in parse.known.free_relatives:
        return words, []
    for word in words:
        kind = parse.kinds[word]
        is_later = word > head and word > parse.parents[word]
        if not is_later or kind not in ("appos", "acl", "nmod", "parataxis", "advcl", "amod"):
            continue
        start, is_aside = parse.first[word], parse.is_set_off(word)
        if _count(parse, [at for at in words if at < start], _BRACKETS) % 2:
            continue
        is_own = kind == "acl" and parse.parents[word] == head and parse.kinds[start] != "mark"
        if (
            head < start
            and parse.last[word] >= words[-1] - 1
            and (is_aside or (clauses and is_own))
        ):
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
            is_limit = parse.phrase_at(parse.opening(word), parse.known.exceptions)
            gives_fact = is_aside and kind in ("appos", "acl") and parse.lower[start] != "("
            # In German, a comma also comes before a clause that says which thing is meant.
            is_limit = is_limit or (kind == "acl" and not parse.known.grammar.has_own_model)
            gives_fact = gives_fact and not is_limit
            return trimmed(parse, kept), [] if gives_fact else trimmed(parse, rest)
    return words, []
