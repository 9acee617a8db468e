"""A sentence's words, tree and frames, as the rules read them."""

from collections.abc import Collection, Mapping
from functools import cached_property, lru_cache, partial
from typing import TypeVar

from srl_plugins.core.annotation import Annotation, Quote
from srl_plugins.core.dependencies import ROOT
from srl_plugins.core.roles import number
from srl_plugins.core.rolesets import lemma_of
from srl_plugins.languages import get_language
from srl_plugins.meaning.facts.adapting import Adapted
from srl_plugins.meaning.facts.repairs import repaired
from srl_plugins.meaning.facts.role_tree import tree_from_roles

T = TypeVar("T")
VERB, AUXILIARY, NOUN = "verb", "auxiliary", "noun"
NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")
# The names that version 1 of Universal Dependencies had.
_RENAMED = {"dobj": "obj", "nsubjpass": "nsubj", "auxpass": "aux", "neg": "advmod", "name": "flat"}


@lru_cache(maxsize=1024)
def function_of(role: str) -> str:
    """Returns `0` for `ARG0`, `TMP` for `ARGM-TMP`, and `R` or `C` for those forms."""
    if role[:2] in ("R-", "C-"):
        return role[0]
    kind, _, function = role.partition("-")
    return number(kind) or (function if kind in ("ARGM", "AM") else role)


@lru_cache(maxsize=1024)
def _kind(relation: str) -> str:
    kind = relation.partition(":")[0]
    return _RENAMED.get(kind, kind)


@lru_cache(maxsize=20_000)
def _lemmas(code: str, word: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(get_language(code).entries(word)))


class Parse:
    """`kinds` has each word's relation to its parent without its subtype: `nsubj` for `nsubj:pass`.
    `first` and `last` bound each word's subtree, and `order` has parents before their children.
    """

    def __init__(self, annotation: Annotation) -> None:
        self.annotation, self.words = annotation, annotation.words
        self.known = get_language(annotation.language).fact_words
        # An index just past either end gives an empty word.
        self.lower = [word.lower().replace("’", "'") for word in self.words] + ["", "", ""]
        self.frames = {predicate.index: predicate for predicate in annotation.predicates}
        tree = annotation.tree
        self.is_parsed = bool(tree and tree.tags and "root" in tree.relations)
        if tree and self.is_parsed:
            tree = repaired(
                tree, self.words, get_language(annotation.language).entity_words.legal_forms
            )
            if self.known.grammar:
                entries = partial(_lemmas, annotation.language)
                adapted = Adapted(tree, self.lower, self.known, entries)
                tree, self.lower = adapted.tree, adapted.lower
        else:
            tree = tree_from_roles(self.lower[:-3], annotation.predicates, self.known)
        self.parents, self.children, self.depths = tree.parents, tree.children, tree.depths
        self.relations, self.kinds = tree.relations, list(map(_kind, tree.relations))
        self.tags, self.features = tree.tags, tree.features or ("_",) * len(self.words)
        self.order = list(tree.depths)
        first, last = list(range(len(self.words))), list(range(len(self.words)))
        for word in reversed(self.order):
            if (parent := self.parents[word]) != ROOT:
                if first[word] < first[parent]:
                    first[parent] = first[word]
                if last[word] > last[parent]:
                    last[parent] = last[word]
        self.first, self.last = first, last

    def dependents(self, head: int, *kinds: str) -> list[int]:
        return [word for word in self.children[head] if self.kinds[word] in kinds]

    def dependent(self, head: int, *kinds: str) -> int | None:
        for word in self.children[head]:
            if self.kinds[word] in kinds:
                return word
        return None

    def has(self, word: int, feature: str) -> bool:
        return feature in self.features[word]

    def is_under(self, word: int, head: int) -> bool:
        """Whether `word` is `head`, or one of its descendants."""
        while word != ROOT and self.depths[word] > self.depths[head]:
            word = self.parents[word]
        return word == head

    def opening(self, head: int) -> int:
        """Returns the first word of a subtree that is no punctuation and no conjunction."""
        word = self.first[head]
        while word < head and self.kinds[word] in ("punct", "cc"):
            if self.relations[word] == "cc:preconj":
                break
            word += 1
        return word

    def head_of(self, start: int, end: int) -> int:
        """Returns the highest word of a span. Punctuation is a last resort."""
        return min(range(start, end + 1), key=self._heights.__getitem__)

    @cached_property
    def _heights(self) -> list[int]:
        lowest = len(self.words)
        return [
            lowest if kind == "punct" else self.depths[at] for at, kind in enumerate(self.kinds)
        ]

    def phrase_at(self, start: int, phrases: Collection[str]) -> int:
        """Returns the length of the longest of the phrases that starts at a word, or 0."""
        first, second, third = self.lower[start : start + 3]
        if f"{first} {second} {third}" in phrases:
            return 3
        return 2 if f"{first} {second}" in phrases else int(first in phrases)

    def lemmas(self, word: int) -> tuple[str, ...]:
        """Returns what a word may be listed under, the likeliest first. A verb has
        its roleset's.
        """
        frame = self.frames.get(word)
        if frame and frame.roleset and frame.kind == VERB and not self.known.grammar:
            return (lemma_of(frame.roleset).replace("_", " "),)
        return _lemmas(self.annotation.language, self.lower[word])

    def is_one_of(self, word: int, lemmas: Collection[str]) -> bool:
        return any(lemma in lemmas for lemma in self.lemmas(word))

    def look_up(self, word: int, table: Mapping[str, T]) -> T | None:
        return next((table[lemma] for lemma in self.lemmas(word) if lemma in table), None)

    def quote_at(self, word: int) -> Quote | None:
        for quote in self.annotation.quotes:
            if quote.start <= word <= quote.end:
                return quote
        return None

    def is_set_off(self, head: int) -> bool:
        """Whether a comma, a dash or a bracket comes before a subtree."""
        before = self.opening(head) - 1
        return before >= 0 and self.lower[before] in (",", "(", "[", "–", "—", "--", ";", ":")
