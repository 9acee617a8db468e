"""The people, organizations, places and things that a document speaks of."""

from dataclasses import dataclass
from typing import Any

TYPES = PERSON, ORGANIZATION, PLACE, OTHER = "person", "organization", "place", "other"


@dataclass(frozen=True)
class Mention:
    """Words that refer to an entity. `start`, `end` and `head` count words, and `end` is included.

    `entity` is a number that the mentions of one entity share within a document. `name` is its
    fullest proper name so far, or else its first description, and `proper` says which. `confidence`
    is that the words refer to that entity.
    """

    text: str
    start: int
    end: int
    head: int
    entity: int
    name: str
    type: str
    proper: bool
    confidence: float = 1.0
    start_char: int | None = None
    end_char: int | None = None

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if value is not None}


@dataclass(frozen=True)
class Entity:
    """`number` is its mentions' `entity`. `proper` is false if its `name` is only a description."""

    number: int
    name: str
    type: str
    proper: bool
    mentions: tuple[Mention, ...]
