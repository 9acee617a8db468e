"""A fact: a subject, a relation and an object, with what the sentence says of its truth."""

from dataclasses import dataclass, field
from typing import Any

_SOURCE = ("file", "row", "line", "id", "kept", "sentence_start", "page", "section", "clause")


@dataclass(frozen=True)
class Fact:
    """`subject`, `relation`, `object` and `modifiers` are as the sentence words them.

    `confidence` is that it is rightly extracted, and `factuality` that the writer presents it as
    so. `predicate_index` is its frame's `index` in its sentence; an apposition has no frame.
    """

    subject: str
    relation: str
    object: str | None = None
    modifiers: tuple[str, ...] = ()
    negated: bool = False
    modality: str | None = None
    factuality: float | None = None
    agent: str | None = None
    patient: str | None = None
    time: str | None = None
    location: str | None = None
    condition: str | None = None
    attributed_to: str | None = None
    roleset: str | None = None
    confidence: float = 1.0
    predicate_index: int | None = None
    sentence: str = field(default="", repr=False)
    file: str | None = field(default=None, repr=False, compare=False)
    row: int | None = field(default=None, repr=False, compare=False)
    line: int | None = field(default=None, repr=False, compare=False)
    id: Any = field(default=None, repr=False, compare=False)
    kept: dict[str, Any] | None = field(default=None, repr=False, compare=False)
    sentence_start: int | None = field(default=None, repr=False, compare=False)
    page: int | None = field(default=None, repr=False, compare=False)
    section: str | None = field(default=None, repr=False, compare=False)
    clause: str | None = field(default=None, repr=False, compare=False)
    # The indices of the sentence's words in the `subject`, `relation`, `object` and `modifiers`.
    places: dict[str, tuple[int, ...]] = field(default_factory=dict, repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        """As `srl label --rows facts` writes it. A source key that does not apply is left out."""
        record = dict(vars(self), modifiers=list(self.modifiers))
        del record["places"]
        source = {key: value for key in _SOURCE if (value := record.pop(key)) is not None}
        return source | record
