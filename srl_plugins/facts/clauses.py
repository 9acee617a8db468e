"""Each predicate's place in its sentence: its subject, its auxiliaries, its parent and its list.

These rules read only the words and the frames, so they work alike with any model.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from srl_plugins.core.results import Argument, Frame
from srl_plugins.core.roles import number
from srl_plugins.languages.fact_words import FactWords

VERB, AUXILIARY, NOUN, ADJECTIVE = "verb", "auxiliary", "noun", "adjective"
# How far before its verb an auxiliary, or the last verb of its list, is looked for.
_REACH = 40
_COUNTER = re.compile(r"\(?(?:[a-z]|[ivx]{1,4}|\d{1,2}(?:\.\d{1,2})*)[.)]?")
_BULLETS = frozenset("-*•–—·")


@lru_cache(maxsize=1024)
def function_of(role: str) -> str:
    """`0` for `ARG0`, `TMP` for `ARGM-TMP`, and `R` or `C` for those forms. Else the role."""
    if role[:2] in ("R-", "C-"):
        return role[0]
    kind, _, function = role.partition("-")
    return number(kind) or (function if kind in ("ARGM", "AM") else role)


class Text:
    """A sentence's words as the rules compare them."""

    def __init__(self, words: Sequence[str], known: FactWords) -> None:
        self.words, self.known = words, known
        # An index just past either end gives an empty word.
        self.lower = [word.lower().replace("’", "'") for word in words] + ["", "", ""]

    def phrase_at(self, start: int, phrases: Collection[str]) -> int:
        """The length of the longest of the phrases that starts at a word, or 0."""
        first, second, third = self.lower[start : start + 3]
        if f"{first} {second} {third}" in phrases:
            return 3
        return 2 if f"{first} {second}" in phrases else int(first in phrases)

    def marker_before(self, end: int) -> int:
        """The length of a list's marker, such as `( ii )`, that ends before a word, or 0."""
        lower = self.lower
        if end >= 2 and lower[end - 1] == ")" and _COUNTER.fullmatch(lower[end - 2]):
            return 3 if lower[end - 3] == "(" else 2
        last = lower[end - 1]
        return int(len(last) > 2 and last[-1] == ")" and _COUNTER.fullmatch(last) is not None)

    def opening_marker(self) -> int:
        """The length of the bullet or counter that the sentence starts with, or 0."""
        for length in (3, 2, 1):
            if length < len(self.words) and self.marker_before(length) == length:
                return length
        first, second = self.lower[:2]
        if second == "." and _COUNTER.fullmatch(first):
            return 2
        return int(first in _BULLETS or (first[-1:] == "." and bool(_COUNTER.fullmatch(first))))

    def is_adverb(self, at: int) -> bool:
        word = self.lower[at]
        return word in self.known.adverbs or word.endswith(self.known.adverb_endings)

    def form(self, at: int) -> str:
        """`gerund`, `past`, `present` or `base`, by a verb's spelling alone."""
        word, known = self.lower[at], self.known
        stem = word[:-3]
        if word.endswith(known.gerund_endings) and any(vowel in stem for vowel in "aeiouy"):
            return "gerund"
        if word.endswith(known.present_endings) and word[-2:] not in ("ss", "us", "as"):
            return "present"
        past = word.endswith(known.past_endings) and word[-3:] != "eed"
        return "past" if past or word in known.irregular_pasts else "base"


@dataclass(slots=True, eq=False)
class Clause:
    frame: Frame
    index: int
    kind: str
    lemma: str
    # Each argument after its function: see `function_of`.
    arguments: list[tuple[str, Argument]]
    subject: Argument | None = None
    # It has a relative pronoun.
    relative: bool = False
    # Its auxiliaries, modals and negators, in order, with those that it shares with its list.
    group: list[int] = field(default_factory=list)
    # The word before its own such words, and before any adverb or marker there.
    before: int = -1
    parent: "Clause | None" = None
    # The parent's argument that it is in.
    holder: Argument | None = None
    # The verb before it in a list of verbs.
    sibling: "Clause | None" = None
    # The verb that it only helps, as `allowed` does in `is allowed to leave`.
    helps: "Clause | None" = None
    negator: int | None = None
    modal: int | None = None
    modality: str | None = None
    conditions: list[Argument] = field(default_factory=list)

    def argument(self, function: str) -> Argument | None:
        for found, argument in self.arguments:
            if found == function:
                return argument
        return None

    @property
    def start(self) -> int:
        return self.group[0] if self.group else self.index


def read_clauses(text: Text, frames: Sequence[Frame]) -> list[Clause]:
    """One for each frame, in the order of their words."""
    clauses = [_clause(text, frame) for frame in sorted(frames, key=lambda frame: frame.index)]
    _set_parents(clauses, len(text.words))
    by_index = {clause.index: clause for clause in clauses}
    verbs: list[Clause] = []
    for clause in clauses:
        if clause.kind == VERB:
            _read_group(text, clause, by_index)
            _join_list(text, clause, verbs)
            verbs.append(clause)
    return clauses


def _clause(text: Text, frame: Frame) -> Clause:
    arguments = [(function_of(argument.role), argument) for argument in frame.arguments]
    lemma = frame.lemma or text.lower[frame.index]
    clause = Clause(frame, frame.index, frame.kind or VERB, lemma, arguments)
    for function, argument in arguments:
        if function == "R":
            clause.relative = True
        elif argument.end < frame.index and (function.isdigit() or function == argument.role):
            # `To Bo` is no subject in `Ann, to Bo, sold it`.
            is_oblique = clause.subject and text.lower[argument.start] in text.known.prepositions
            clause.subject = clause.subject if is_oblique else argument
    if frame.kind is None:
        clause.kind = _guess_kind(text, clause)
    return clause


def _guess_kind(text: Text, clause: Clause) -> str:
    """For a frame that was saved before frames had a kind."""
    word, previous = text.lower[clause.index], text.lower[clause.index - 1]
    known = text.known
    if word in known.auxiliaries:
        return VERB if clause.arguments else AUXILIARY
    if clause.argument("ADJ") or clause.argument("LVB") or previous in known.determiners - {"that"}:
        return NOUN
    if text.form(clause.index) in ("past", "gerund") or not known.auxiliaries:
        return VERB
    if previous in known.copulas:
        return ADJECTIVE
    return VERB if word.startswith(clause.lemma.partition("_")[0][:-1]) else NOUN


def _set_parents(clauses: Sequence[Clause], length: int) -> None:
    holders = [
        (argument.start - argument.end, -clause.index, argument.start, clause, argument)
        for clause in clauses
        for function, argument in clause.arguments
        if function != "LVB"
    ]
    # The narrowest argument over each word.
    narrowest: list[tuple[Clause, Argument] | None] = [None] * length
    for *_, clause, argument in sorted(holders, key=lambda holder: holder[:3]):
        width = argument.end + 1 - argument.start
        narrowest[argument.start : argument.end + 1] = [(clause, argument)] * width
    for clause in clauses:
        if found := narrowest[clause.index]:
            forebear: Clause | None = found[0]
            while forebear and forebear is not clause:
                forebear = forebear.parent
            if forebear is None:
                clause.parent, clause.holder = found


def _read_group(text: Text, clause: Clause, by_index: dict[int, Clause]) -> None:
    """Walks back from the verb, over its adverbs and any subject that follows an auxiliary."""
    known, lower = text.known, text.lower
    # Each word that ends one of its arguments, or one of those of a verb that helps it.
    ends = {argument.end: (function, argument) for function, argument in clause.arguments}
    group: list[int] = []
    helpers: list[Clause] = []
    at, clause.before = clause.index - 1, -2
    while at >= 0 and clause.index - at < _REACH:
        word, other = lower[at], by_index.get(at)
        function, argument = ends.get(at, ("", None))
        if function in ("MOD", "NEG") and argument:
            group += range(at, argument.start - 1, -1)
            at = argument.start - 1
        elif word in known.negators and word not in known.conjunctions:
            group.append(at)
            at -= 1
        elif argument and argument is clause.subject:
            # Only a question or a negative opening puts the subject after an auxiliary.
            previous = argument.start - 1
            if group and lower[group[-1]] in known.modals and lower[group[-1]] != "need":
                break
            if not _inverts(text, previous, by_index):
                break
            clause.before, at = previous if clause.before == -2 else clause.before, previous
        elif _is_auxiliary(text, at, other, group[-1] if group else clause.index):
            group.append(at)
            at -= 1
        elif (taken := _semi_modal(text, at, by_index)) is not None:
            group += range(at, taken - 1, -1)
            for helper in filter(None, map(by_index.get, range(taken, at))):
                helpers.append(helper)
                ends = {part.end: (name, part) for name, part in helper.arguments} | ends
            at = taken - 1
        elif word in known.infinitive_markers and (group or text.form(clause.index) != "gerund"):
            group.append(at)
            at -= 1
            while lower[at] in known.negators and not text.phrase_at(at, known.false_negatives):
                if by_index.get(at - 1) and lower[at - 1] in known.auxiliaries:
                    break
                group.append(at)
                at -= 1
            break
        elif argument and function not in ("R", "C") and not function.isdigit():
            at = argument.start - 1
            at -= lower[at] == "," and lower[argument.end + 1] == ","
        elif word == "," and at - 1 in ends and not ends[at - 1][0].isdigit():
            at -= 1
        elif marker := text.marker_before(at + 1):
            at -= marker
        elif word == ":" or (text.is_adverb(at) and not other):
            at -= 1
        else:
            break
    clause.before, clause.group = at, group[::-1]
    helpers += filter(None, map(by_index.get, group))
    for helper in helpers:
        helper.helps = clause
        clause.subject = clause.subject or helper.subject


def _inverts(text: Text, at: int, by_index: dict[int, Clause]) -> bool:
    """Whether the word before a subject is one of its verb's auxiliaries."""
    at -= text.lower[at] in text.known.negators
    word, other = text.lower[at], by_index.get(at)
    if other and other.kind != AUXILIARY and other.arguments:
        return False
    return word in text.known.modals or word in text.known.auxiliaries


def _is_auxiliary(text: Text, at: int, clause: Clause | None, following: int) -> bool:
    word, known = text.lower[at], text.known
    if clause and clause.kind != AUXILIARY and clause.arguments:
        # The copula of `is able to` has a frame of its own.
        return word in known.copulas and text.lower[following] in known.semi_modals
    if word in known.modals:
        return text.lower[at - 1] not in known.determiners or text.lower[at - 1] in ("that", "this")
    return word in known.auxiliaries


def _semi_modal(text: Text, at: int, by_index: dict[int, Clause]) -> int | None:
    """Where a phrase such as `has to` or `prohibited from` starts, if it ends at a word."""
    known, lower = text.known, text.lower
    start = at - 1
    while start > 0 and (lower[start] in known.negators or lower[start] in known.adverbs):
        start -= 1
    word = lower[start]
    if word not in known.semi_modals:
        return None
    if lower[at] not in known.infinitive_markers:
        is_ban = lower[at] in known.prepositions and word in known.negative_semi_modals
        return start if is_ban and start == at - 1 else None
    previous = start - 1
    while previous > 0 and (lower[previous] in known.negators or text.is_adverb(previous)):
        previous -= 1
    is_passive = lower[previous] in known.copulas
    if word not in known.bare_semi_modals:
        return start if is_passive or text.lower[-4] == "?" else None
    helper = by_index.get(start)
    if is_passive and text.form(start) == "past":
        return None
    if helper and (helper.kind == NOUN or (not known.semi_modals[word] and helper.arguments)):
        return None
    return start


def _join_list(text: Text, clause: Clause, verbs: Sequence[Clause]) -> None:
    """In `shall not copy it or sell it`, `sell` gets the subject and the group of `copy`."""
    known, lower = text.known, text.lower
    at = clause.before
    if not (lower[at] in known.conjunctions or lower[at] in (",", ";", "/")):
        return
    if clause.subject and clause.subject.start > at:
        return
    sibling = _sibling(text, clause, verbs)
    if sibling is None:
        return
    clause.sibling, link = sibling, known.conjunctions.get(lower[at])
    modal, own_subject = clause.argument("MOD"), clause.subject
    clause.subject = own_subject or sibling.subject
    shared = _shareable(text, clause, sibling)
    if link == "and" and text.form(clause.index) == "base" and shared:
        # In `can't swim and hate water` the second verb stands alone. The roles tell.
        marked = text.marker_before(clause.start) or not own_subject
        is_modal = any(lower[word] in known.modals for word in shared)
        if not (marked or modal or clause.argument("NEG")) and (is_modal or _negates(text, shared)):
            shared = []
    passive_or_past = link == "and" and text.form(clause.index) == "past"
    if link == "but" or (passive_or_past and not clause.argument("NEG")):
        shared = [word for word in shared if lower[word] not in known.negators]
        shared = [word for word in shared if known.auxiliaries.get(lower[word]) != "base"]
    clause.group = shared + clause.group


def _negates(text: Text, group: Sequence[int]) -> bool:
    return any(text.lower[word] in text.known.negators for word in group)


def _sibling(text: Text, clause: Clause, verbs: Sequence[Clause]) -> Clause | None:
    """The nearest verb with the same subject, or else the outermost of the same form."""
    nearby = [verb for verb in verbs[-_REACH:] if not verb.helps]
    subject, form = clause.subject, text.form(clause.index)
    if subject:
        for verb in reversed(nearby):
            same = verb.subject and verb.subject.end == subject.end
            holds = any(part.start <= clause.index <= part.end for _, part in verb.arguments)
            # A verb within an argument of the list's last verb is not one of the list.
            if same and not holds and verb.parent is clause.parent:
                return verb
        return None
    for verb in reversed(nearby):
        if verb.parent is clause.parent and verb.holder is clause.holder:
            return verb if text.form(verb.index) == form or clause.group else None
    return None


def _shareable(text: Text, clause: Clause, sibling: Clause) -> list[int]:
    """The words of the sibling's group that this verb's form can follow."""
    known, lower = text.known, text.lower
    first = next((word for word in clause.group if lower[word] not in known.negators), clause.index)
    if lower[first] in known.modals or (first != clause.index and clause.group[0] != first):
        return []
    form = "base" if lower[first] in ("be", "have") else text.form(first)
    if first != clause.index and form != "base" and lower[first] not in ("been", "being"):
        return []
    group = sibling.group
    if lower[first] in known.infinitive_markers:
        ends = [at for at, word in enumerate(group) if lower[word] in known.infinitive_markers]
        return group[: ends[-1]] if ends else []
    for at in reversed(range(len(group))):
        word = lower[group[at]]
        takes_base = word in known.modals or word in known.infinitive_markers
        takes_base = takes_base or known.auxiliaries.get(word) == "base"
        if form == "base" and takes_base:
            fits = True
        elif form == "gerund":
            fits = word in known.copulas and text.form(sibling.index) == "gerund"
            fits = fits or word in known.prepositions
        else:
            same_role = clause.subject and sibling.subject and clause.subject.role != "ARG0"
            is_passive = word in known.copulas and text.form(sibling.index) != "gerund"
            fits = form == "past" and (word in known.perfects or bool(is_passive and same_role))
        if fits:
            end = at + 1
            while end < len(group) and lower[group[end]] not in known.auxiliaries:
                end += 1
            return group[:end]
    return []
