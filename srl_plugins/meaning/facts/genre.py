"""Tells an agreement from a story, by what a document has said so far.

In an agreement `will` lays a duty and `may` gives a right. In a story they do not.
"""

from itertools import pairwise

from srl_plugins.core.annotation import AGREEMENT, STORY, Annotation
from srl_plugins.core.dependencies import ROOT
from srl_plugins.languages import get_language

# A title is among the first sentences, and has few words.
_TITLE_SENTENCES, _TITLE_WORDS = 3, 12


class Genre:
    def __init__(self) -> None:
        self._genre: str | None = None
        # Whether the document has spoken of itself as an agreement. A title may only be its topic.
        self._is_sure = False

    def add(self, annotation: Annotation) -> None:
        """Sets the sentence's `genre`."""
        if not self._is_sure:
            self._read(annotation)
        annotation.genre = self._genre

    def _read(self, annotation: Annotation) -> None:
        known, words, tree = (
            get_language(annotation.language).fact_words,
            annotation.words,
            annotation.tree,
        )
        lower = [word.lower() for word in words]
        is_past = False
        if tree and tree.features:
            root = tree.children[ROOT][0]
            verbs = [root, *(at for at in tree.children[root] if tree.tags[at] == "AUX")]
            is_past = any("Tense=Past|VerbForm=Fin" in tree.features[at] for at in verbs)
        if known.agreements.intersection(lower):
            for at, (first, second) in enumerate(pairwise(lower)):
                # `this Agreement`, and `this Tenancy Agreement`.
                is_long = second.isalpha() and "".join(lower[at + 2 : at + 3]) in known.agreements
                if first in known.demonstratives and (second in known.agreements or is_long):
                    is_named = not words[at + 1].islower()
                    self._is_sure |= is_named or not (is_past or self._genre == STORY)
            is_title = (annotation.source.sentence_number or 0) <= _TITLE_SENTENCES
            has_verb = any(
                predicate.kind == "verb" and predicate.arguments
                for predicate in annotation.predicates
            )
            if self._is_sure or (is_title and len(words) <= _TITLE_WORDS and not has_verb):
                self._genre = AGREEMENT
                return
        if is_past:
            self._genre = STORY
