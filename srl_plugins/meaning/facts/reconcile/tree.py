"""A sentence's words, frames and dependency tree, in a form that can still be mended."""

import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import TypeVar

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.dependencies import ROOT
from srl_plugins.core.roles import number
from srl_plugins.core.rolesets import lemma_of
from srl_plugins.languages import get_language
from srl_plugins.meaning.facts.reconcile.role_tree import tree_from_roles

T = TypeVar("T")
VERB, AUXILIARY, NOUN = "verb", "auxiliary", "noun"
NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")
FINITE, INFINITIVE, PARTICIPLE = "VerbForm=Fin", "VerbForm=Inf", "VerbForm=Part"
PAST, NEGATIVE, RELATIVE_PRONOUN = "Tense=Past", "Polarity=Neg", "PronType=Rel"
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
def _as_listed(word: str) -> str:
    return unicodedata.normalize("NFC", word).lower().replace("’", "'")


@lru_cache(maxsize=20_000)
def _lemmas(code: str, word: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(get_language(code).entries(word)))


@lru_cache(maxsize=1024)
def first_words(phrases: frozenset[str]) -> frozenset[str]:
    return phrases.union(phrase.partition(" ")[0] for phrase in phrases)


class Tree:
    """`lower` has the words as the language's lists spell them. `kinds` has each word's relation to
    its parent without its subtype: `nsubj` for `nsubj:pass`.
    """

    def __init__(self, annotation: Annotation) -> None:
        self.annotation, self.words = annotation, annotation.words
        self.known = get_language(annotation.language).fact_words
        # An index just past either end gives an empty word.
        self.lower = [*map(_as_listed, self.words), "", "", ""]
        self.frames = {predicate.index: predicate for predicate in annotation.predicates}
        tree = annotation.tree
        self.is_parsed = bool(tree and tree.tags and "root" in tree.relations)
        if not (tree and self.is_parsed):
            tree = tree_from_roles(self.lower[:-3], annotation.predicates, self.known)
        self.parents, self.children = list(tree.parents), list(map(list, tree.children))
        self.relations, self.kinds = list(tree.relations), list(map(_kind, tree.relations))
        self.tags, self.features = list(tree.tags), list(tree.features or "_" * len(self.words))

    def dependents(self, head: int, *kinds: str) -> list[int]:
        return [word for word in self.children[head] if self.kinds[word] in kinds]

    def dependent(self, head: int, *kinds: str) -> int | None:
        for word in self.children[head]:
            if self.kinds[word] in kinds:
                return word
        return None

    def subtree(self, head: int) -> list[int]:
        """Returns a word and all those under it, in the sentence's order."""
        words = [head]
        for word in words:
            words += self.children[word]
        return sorted(words)

    def has(self, word: int, feature: str) -> bool:
        return feature in self.features[word]

    def is_under(self, word: int, head: int) -> bool:
        """Whether `word` is `head`, or one of its descendants."""
        while word not in (ROOT, head):
            word = self.parents[word]
        return word == head

    def is_clause(self, head: int) -> bool:
        has_own = self.dependent(head, "nsubj", "csubj", "cop", "aux") is not None
        return has_own or self.tags[head] == "VERB"

    def phrase_at(self, start: int, phrases: frozenset[str]) -> int:
        """Returns the length of the longest of the phrases that starts at a word, or 0."""
        if self.lower[start] not in first_words(phrases):
            return 0
        lengths = (n for n in (4, 3, 2, 1) if " ".join(self.lower[start : start + n]) in phrases)
        return next(lengths, 0)

    def lemmas(self, word: int) -> tuple[str, ...]:
        """Returns what a word may be listed under, the likeliest first."""
        frame = self.frames.get(word)
        if frame and frame.roleset and frame.kind == VERB and self.known.grammar.has_own_model:
            return (lemma_of(frame.roleset).replace("_", " "),)
        return _lemmas(self.annotation.language, self.lower[word])

    def is_one_of(self, word: int, lemmas: Collection[str]) -> bool:
        return any(map(lemmas.__contains__, self.lemmas(word)))

    def look_up(self, word: int, table: Mapping[str, T]) -> T | None:
        return next((table[lemma] for lemma in self.lemmas(word) if lemma in table), None)

    def attach(self, word: int, parent: int, relation: str | None = None) -> None:
        """Hangs a word from another, unless that would make a cycle. Only repairs call this."""
        if not self.is_under(parent, word):
            self.children[self.parents[word]].remove(word)
            self.children[parent] = sorted([*self.children[parent], word])
            self.parents[word] = parent
            self.relabel(word, relation or self.relations[word])

    def relabel(self, word: int, relation: str) -> None:
        self.relations[word], self.kinds[word] = relation, _kind(relation)

    def promote(self, word: int, head: int, relation: str) -> None:
        """Puts a word in the place of a head above it, which then hangs from that word."""
        self.attach(word, self.parents[head], self.relations[head])
        self.attach(head, word, relation)
