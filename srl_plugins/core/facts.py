"""A fact: a subject, a relation and an object, with what the text says of its truth."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

STANCES = ASSERTED, REPORTED, DENIED, SUPPOSED, ASKED = (
    "asserted",
    "reported",
    "denied",
    "supposed",
    "asked",
)
DUTY, BAN, RIGHT = "duty", "ban", "right"
SOURCE_KEYS = ("file", "row", "line", "id", "kept", "sentence_start", "page", "section", "clause")
NAMED_PARTS = ("subject", "object", "agent", "patient", "attributed")


class Restated(NamedTuple):
    """Which of a sentence's restatements a fact was read from, and its `places` there."""

    number: int
    places: dict[str, tuple[int, ...]]


@dataclass(frozen=True)
class Fact:
    """`subject`, `relation`, `object` and `modifiers` are as the sentence words them.

    `confidence` is that it is rightly extracted, and `factuality` that a reader would take it to be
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
    # The indices of the sentence's words in the `subject`, `relation`, `object` and `modifiers`,
    # and those of its `negation`.
    places: dict[str, tuple[int, ...]] = field(default_factory=dict, repr=False, compare=False)
    # None only in a spaCy `Doc` that was saved before facts had a stance.
    stance: str | None = None
    stance_cue: str | None = None
    norm: str | None = None
    date: str | None = None
    subject_name: str | None = None
    object_name: str | None = None
    agent_name: str | None = None
    patient_name: str | None = None
    attributed_name: str | None = None
    # The numbers of the entities that its `subject` and `object` refer to.
    entities: dict[str, int] = field(default_factory=dict, repr=False, compare=False)
    party: str | None = None
    statement: str | None = None
    subject_name_confidence: float | None = None
    object_name_confidence: float | None = None
    agent_name_confidence: float | None = None
    patient_name_confidence: float | None = None
    attributed_name_confidence: float | None = None
    restated: Restated | None = field(default=None, repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        """As `srl label --rows facts` writes it. A source key that does not apply is left out."""
        record = dict(vars(self), modifiers=list(self.modifiers))
        del record["places"], record["entities"], record["restated"]
        source = {key: value for key in SOURCE_KEYS if (value := record.pop(key)) is not None}
        first = {key: record.pop(key) for key in ("subject", "relation", "object", "stance")}
        return source | first | record
