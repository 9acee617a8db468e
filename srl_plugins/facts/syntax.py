"""The rough dependency tree that the factuality head gives, to find lists and appositions by."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from srl_plugins.core.errors import InputError


def tag_of(part_of_speech: str, features: str) -> str:
    """From the two columns of Universal Dependencies."""
    values = dict(feature.partition("=")[::2] for feature in features.split("|"))
    if part_of_speech in ("VERB", "AUX") and "VerbForm" in values:
        form = "Imp" if values.get("Mood") == "Imp" else values["VerbForm"]
        is_present = form == "Part" and values.get("Tense") == "Pres"
        return f"{part_of_speech}.{'Ger' if is_present else form}"
    is_plural = part_of_speech == "NOUN" and values.get("Number") == "Plur"
    return "NOUN.Plur" if is_plural else part_of_speech


class Syntax:
    """For each word: its universal part of speech, its parent's index or -1, and their relation.

    Each word chooses its parent alone, so there may be cycles. A verb's tag also gives its form, as
    in `VERB.Fin`, and a plural noun's is `NOUN.Plur`.
    """

    def __init__(
        self, tags: Sequence[str], parents: Sequence[int], relations: Sequence[str]
    ) -> None:
        self.tags, self.parents, self.relations = tags, parents, relations

    @cached_property
    def children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in range(len(self.parents) + 1)]
        for word, parent in enumerate(self.parents):
            children[parent].append(word)
        return children

    def dependents(self, head: int, relation: str) -> list[int]:
        return [word for word in self.children[head] if self.relations[word] == relation]

    def extent(self, head: int, start: int, end: int) -> tuple[int, int]:
        """The first and last of a word's descendants, among the words from `start` to `end`."""
        found = [head]
        for word in found:
            found += [
                child for child in self.children[word] if start <= child <= end and child != head
            ]
        return min(found), max(found)

    def to_json(self) -> dict[str, Any]:
        return {
            "tags": " ".join(self.tags),
            "parents": list(self.parents),
            "relations": " ".join(self.relations),
        }

    @classmethod
    def from_json(cls, record: Any, length: int) -> "Syntax":
        syntax = cls(record["tags"].split(), record["parents"], record["relations"].split())
        sizes = {len(syntax.tags), len(syntax.parents), len(syntax.relations)}
        if sizes != {length} or not all(parent in range(-1, length) for parent in syntax.parents):
            raise InputError("'syntax' does not fit the words")
        return syntax
