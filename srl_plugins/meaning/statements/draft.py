"""Some of a sentence's words in a chosen order, with changes, on their way to being a sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.dependencies import ROOT
from srl_plugins.languages import get_language

DOUBLE_MARKS = frozenset(['"', "“", "”", "„", "«", "»", "``", "''"])
# With no raw text to show it, these close up with the word before them, and these with the next.
_CLOSES_UP = re.compile(r"[,.;:!?%)\]”]+$|['’]\w{0,2}$|n['’]t$")
_OPENS = frozenset("([“$£€")
_SPACE = re.compile(r"\s")


@dataclass
class Sentence:
    """What all the drafts from one annotation share. One with no tree has blank columns."""

    annotation: Annotation

    def __post_init__(self) -> None:
        self.words, tree = self.annotation.words, self.annotation.tree
        language = get_language(self.annotation.language)
        self.known, self._openers = language.statement_words, language.openers
        blank = ("",) * len(self.words)
        self.tags = (tree and tree.tags) or blank
        self.features = (tree and tree.features) or blank
        self.relations = tree.relations if tree else blank
        self.parents = tree.parents if tree else (ROOT,) * len(blank)

    def lower(self, at: int) -> str:
        return self.words[at].lower().replace("’", "'")

    def is_under(self, at: int, head: int) -> bool:
        while at not in (head, ROOT):
            at = self.parents[at]
        return at == head

    def within(self, phrase: str, tag: str = "") -> str:
        """Returns a phrase as it is written within a sentence: `the mayor`, for `The mayor`. `tag`
        is that of its first word, where that is known.
        """
        first, *rest = phrase.split()
        if first == "I" or tag in ("PROPN", "X") or not first.istitle():
            return phrase
        is_common = tag or (rest and rest[0].islower() and rest[-1].islower())
        is_plain = tag not in ("", "NOUN", "ADJ") or first in self._openers
        if is_plain or (is_common and not self.known.keeps_capital(first)):
            return phrase[0].lower() + phrase[1:]
        return phrase

    @cached_property
    def is_joined(self) -> list[bool]:
        """Whether each word follows the one before it with no space."""
        words, text, offsets = self.words, self.annotation.text, self.annotation.offsets
        if text is None:
            pairs = zip(("", *words), words, strict=False)
            return [last in _OPENS or bool(_CLOSES_UP.match(word)) for last, word in pairs]
        if offsets is None:
            offsets, end = [], 0
            for word in words:
                start = text.find(word, end, end + len(word) + 1)
                start = end + 1 if start < 0 else start
                offsets.append((start, end := start + len(word)))
        gaps = (text[end:start] for (_, end), (start, _) in pairwise(offsets))
        # A line may end after a hyphen within a word.
        return [False] + [
            not _SPACE.search(gap) or (last == "-" and "\n" in gap)
            for last, gap in zip(words, gaps, strict=False)
        ]


@dataclass
class Draft:
    """`order` has indices of the sentence's words. The other fields are keyed by those."""

    sentence: Sentence
    order: list[int]
    changed: dict[int, str] = field(default_factory=dict)
    # Text to put straight before a word, and straight after it.
    before: dict[int, str] = field(default_factory=dict)
    after: dict[int, str] = field(default_factory=dict)

    def word(self, at: int) -> str:
        return self.changed.get(at, self.sentence.words[at])

    def unquoted(self) -> Iterator[int]:
        """Yields the words that it does not show within quotation marks."""
        is_quoted = False
        for at in self.order:
            is_quoted ^= (self.sentence.words[at] in DOUBLE_MARKS) ^ (self.before.get(at) == '"')
            if not is_quoted:
                yield at
            is_quoted ^= self.after.get(at, "").startswith('"')

    def text(self) -> str:
        """A word that is next to the same word as in the sentence keeps its spacing."""
        sentence, pieces, last = self.sentence, [], -2
        for at in self.order:
            word = self.word(at)
            is_joined = sentence.is_joined[at] and not (at in self.changed and word[0].isalpha())
            if is_joined and at != last + 1:
                is_joined = word in ',.;:)]”"'
                word = (
                    word if is_joined else sentence.known.full_forms.get(sentence.lower(at), word)
                )
            if at in self.changed and at == last + 1 and not sentence.words[last][-1].isalnum():
                is_joined = sentence.is_joined[at]
            pieces += ["" if is_joined else " ", self.before.get(at, ""), word]
            pieces.append(self.after.get(at, ""))
            last = at
        return "".join(pieces).strip()
