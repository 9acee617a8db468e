"""An entity, as far as its document has got, and what may refer to it."""

from dataclasses import dataclass, field

import numpy as np

from srl_plugins.core.entities import ORGANIZATION, OTHER, PERSON, PLACE, TYPES
from srl_plugins.meaning.entities.candidates import NAME, Candidate

# With such a share of the votes, a type is still possible.
_DOUBT = 0.1
Key = tuple[str, ...]


@dataclass(eq=False, slots=True)
class Referent:
    number: int
    name: str
    # The sentences, counted in its document, of its first mention, of its last that was no
    # pronoun, and of its last of all.
    first_sentence: int = 0
    named_sentence: int = 0
    last_sentence: int = 0
    # The last in which a quotation spoke of it.
    quoted_sentence: int = 0
    mentions: int = 0
    # The words of its proper name, if it has one.
    key: Key | None = None
    # The title that its name had when it was first given, in lower case.
    title: str | None = None
    # The class of the pronouns or the title that it has had, if that is a person's.
    gender: str | None = None
    is_plural: bool = False
    # Whether a names head has said what it is.
    is_typed: bool = False
    # Each of its mentions votes for its type.
    votes: np.ndarray = field(default_factory=lambda: np.zeros(len(TYPES)))

    @property
    def type(self) -> str:
        return TYPES[int(self.votes.argmax())]

    @property
    def may_be_no_one(self) -> bool:
        """Whether it has a name of one word, which nothing has shown to be a person's."""
        return self.key is not None and len(self.key) == 1 and not (self.gender or self.is_typed)

    def share(self, kind: str) -> float:
        return float(self.votes[TYPES.index(kind)] / (self.votes.sum() or 1.0))

    def may_be(self, kind: str) -> bool:
        """With no names head, an unknown name is often given the wrong type."""
        if self.type == kind or self.is_typed:
            return self.type == kind
        doubt = self.share(kind) + self.share(OTHER) * (kind == ORGANIZATION)
        return doubt > _DOUBT * (2 if self.type == PLACE or kind == PERSON else 1)

    def admits(self, candidate: Candidate) -> bool:
        """Whether nothing rules out that the candidate refers to it. `Bo Lee` is not `Ann Lee`."""
        if self.gender and candidate.gender and self.gender != candidate.gender:
            return False
        if candidate.is_personal and self.is_plural and self.key is None:
            return False
        if candidate.kind != NAME or self.key is None:
            return True
        return _is_nested(candidate.key, self.key)

    def is_rival_of(self, other: "Referent") -> bool:
        """Whether to give the other's name would be wrong, if this one were meant. A description
        may be of that very person.
        """
        if self.key and other.key:
            return not _is_nested(self.key, other.key)
        return not other.key and self.name.lower() != other.name.lower()


def _is_nested(one: Key, other: Key) -> bool:
    return {*one} <= {*other} or {*other} <= {*one}
