"""Dependency trees, and the phrases that they imply.

A head with only some of its dependents is often an argument: `the man` in `the man who left`. So a
head takes its dependents in layers, the tightest relations first, and each layer is a phrase.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from srl_plugins.core.errors import InputError

ROOT = -1
# The features of Universal Dependencies that a parser learns. Facts need no others.
FEATURES = frozenset(
    "Definite Gender Mood Number Person Polarity Poss PronType Reflex Tense VerbForm Voice".split()
)
_UNKNOWN = "_"
# Universal Dependencies' relations of versions 1 and 2, from the tightest to the loosest.
_LAYERS = {
    relation: layer
    for layer, relations in enumerate(
        (
            "amod clf compound det fixed flat foreign goeswith mwe name nmod:poss nummod",
            "advmod neg",
            "",
            "acl",
            "advcl appos",
            "aux auxpass cop",
            "case csubj csubjpass expl nsubj nsubjpass",
            "mark",
            "conj",
            "discourse dislocated list parataxis vocative",
        )
    )
    for relation in relations.split()
}
# Objects, obliques, and every relation of another scheme.
_OTHER_LAYER = 2
_EDGE_LAYER = max(_LAYERS.values()) + 1
# These go with the next dependent out. If there is none, they are the last layer.
_LINKS = ("cc", "punct")
# A conjunct that lacks one of these shares its head's: `in [Rome and Paris]`.
_SHARED = ("aux", "case", "cop", "mark", "nsubj")


def _learnt(features: str) -> str:
    kept = [pair for pair in features.split("|") if pair.partition("=")[0] in FEATURES]
    return "|".join(kept).replace(" ", "") or _UNKNOWN


@dataclass(frozen=True)
class DependencyTree:
    """Each word's parent, or `ROOT`, and its relation to it.

    `tags` has the universal parts of speech, and `features` each word's as CoNLL-U writes them,
    such as `Mood=Imp|VerbForm=Fin` or `_`. Both are empty if the tree came without them.
    """

    parents: tuple[int, ...]
    relations: tuple[str, ...]
    tags: tuple[str, ...] = ()
    features: tuple[str, ...] = ()

    @classmethod
    def from_classes(
        cls, parents: Iterable[int], relations: Iterable[str], classes: Iterable[str]
    ) -> "DependencyTree":
        """Returns the tree that has these `word_classes`."""
        tags, features = zip(*(name.rsplit(" ", 1) for name in classes), strict=True)
        return cls(tuple(parents), tuple(relations), tags, features)

    @classmethod
    def from_json(cls, record: dict[str, Any], length: int) -> "DependencyTree":
        """The inverse of `to_json`, for a sentence of so many words."""
        relations, tags, features = (
            tuple(record[key].split()) for key in ("relations", "tags", "features")
        )
        tree = cls(tuple(record["parents"]), relations, tags, features)
        sizes = {len(tree.parents), len(relations), len(tags) or length, len(features) or length}
        if sizes != {length} or not all(parent in range(ROOT, length) for parent in tree.parents):
            raise InputError("the tree does not fit the words")
        if len(tree.depths) < length:
            raise InputError("the tree has a cycle")
        return tree

    def to_json(self) -> dict[str, Any]:
        """Each column but `parents` is one string, with spaces between the words' values."""
        columns = {"relations": self.relations, "tags": self.tags, "features": self.features}
        joined = {
            key: " ".join([value.replace(" ", "") or _UNKNOWN for value in values])
            for key, values in columns.items()
        }
        return {"parents": list(self.parents), **joined}

    @cached_property
    def word_classes(self) -> list[str]:
        """Each word's tag and its `FEATURES` as one label, such as `NOUN Number=Plur`."""
        unknown = (_UNKNOWN,) * len(self.parents)
        return [
            f"{tag} {_learnt(features)}"
            for tag, features in zip(self.tags or unknown, self.features or unknown, strict=True)
        ]

    @cached_property
    def children(self) -> list[list[int]]:
        """Each word's, in order. The last list, which `ROOT` indexes, has the roots."""
        children: list[list[int]] = [[] for _ in range(len(self.parents) + 1)]
        for word, parent in enumerate(self.parents):
            children[parent].append(word)
        return children

    @cached_property
    def depths(self) -> dict[int, int]:
        """Parents come first. A word on a cycle, or below one, is absent."""
        depths, queue = {}, [(root, 0) for root in self.children[ROOT]]
        for word, depth in queue:
            depths[word] = depth
            queue += [(child, depth + 1) for child in self.children[word]]
        return depths

    def head_of(self, start: int, end: int) -> int:
        """The span's highest word. Punctuation is a last resort, and ties go to the first."""
        words = range(start, end + 1)
        return min(words, key=lambda word: (self._kind(word) == "punct", self.depths[word]))

    def is_link(self, word: int) -> bool:
        return self._kind(word) in _LINKS

    @cached_property
    def layers(self) -> dict[int, list[tuple[int, int]]]:
        """Each word's spans, from the word alone outwards. Children come first.

        A layer with a gap, as crossing arcs make, gives no span.
        """
        layers: dict[int, list[tuple[int, int]]] = {}
        # Each subtree's first word, last word and size.
        subtrees: dict[int, tuple[int, int, int]] = {}
        for head in reversed(self.depths):
            start, end, size = head, head, 1
            layers[head] = [(head, head)]
            for group in self._groups(head):
                for first, last, count in map(subtrees.__getitem__, group):
                    start, end, size = min(start, first), max(end, last), size + count
                if end - start + 1 == size:
                    layers[head].append((start, end))
            subtrees[head] = start, end, size
        return layers

    def _kind(self, word: int) -> str:
        return self.relations[word].partition(":")[0]

    def _layer(self, word: int) -> float:
        return _LAYERS.get(self.relations[word], _LAYERS.get(self._kind(word), _OTHER_LAYER))

    def _groups(self, head: int) -> Iterator[list[int]]:
        """The head's dependents, a layer at a time. None comes before one nearer on its side."""
        children = self.children[head]
        before = [each for each in reversed(children) if each < head]
        shareable = {self._kind(each) for each in before}.intersection(_SHARED)
        groups: dict[float, list[int]] = {}
        for side in (before, children[len(before) :]):
            layer, waiting = 0.0, []
            for word in side:
                waiting.append(word)
                if not self.is_link(word):
                    own = self._conjunct_layer(word, shareable) or self._layer(word)
                    layer = max(layer, own)
                    groups.setdefault(layer, []).extend(waiting)
                    waiting = []
            if waiting:
                groups.setdefault(_EDGE_LAYER, []).extend(waiting)
        return (groups[layer] for layer in sorted(groups))

    def _conjunct_layer(self, word: int, shareable: set[str]) -> float | None:
        if self._kind(word) != "conj":
            return None
        shared = shareable.difference(map(self._kind, self.children[word]))
        return min((_LAYERS[kind] - 0.5 for kind in shared), default=None)
