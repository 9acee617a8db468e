"""Documents, and where a sentence came from."""

from dataclasses import dataclass, field, replace
from typing import Any

# Each word's place in a text, as the bounds of a slice.
Offsets = list[tuple[int, int]]

# A longer document is read in parts of so many sentences, and nothing is linked from one to the
# next. That bounds memory, and the work that a resumed run must do again.
PART_SENTENCES = 10_000


@dataclass(frozen=True)
class Source:
    """What is known of a sentence's place. `row` and `line` count from 1."""

    file: str | None = None
    row: int | None = None
    line: int | None = None
    id: Any = None
    kept: dict[str, Any] | None = None
    sentence_start: int | None = None
    # From 1, in a document that has pages.
    page: int | None = None
    # The nearest heading before it.
    section: str | None = None
    # Such as `5.5(b)`, in a document that numbers its clauses.
    clause: str | None = None
    # For a list's item, the words that lead into the list, such as `The buyer shall not:`.
    lead_in: str | None = None
    # Within its document, from 1. A sentence that was given alone has neither.
    paragraph: int | None = None
    sentence_number: int | None = None
    # The code of its language, for a model that knows many.
    language: str | None = None
    # The day on which it was written, such as `2021-03-04`. `yesterday` is counted from it.
    document_date: str | None = None
    # For a sentence of a message that a mail quotes or forwards: that message's sender, or an empty
    # string if the mail names none. Such a message has a date of its own, or none.
    quoted_from: str | None = None

    def to_json(self) -> dict[str, Any]:
        """The language is left to the sentence's own record."""
        place = vars(self) | {"language": None}
        return {key: value for key, value in place.items() if value is not None}

    def updated(self, other: "Source") -> "Source":
        """With all that `other` knows."""
        known = {key: value for key, value in vars(other).items() if value is not None}
        return Source(**vars(self) | known) if known else self

    def dated(self, day: str | None) -> "Source":
        """With `day` as its document's date, if there is one and the sentence is the writer's."""
        return replace(self, document_date=day) if day and self.quoted_from is None else self

    @property
    def opens_document(self) -> bool:
        """Whether nothing that came before it may bear on it."""
        return self.sentence_number in (None, 1)

    @property
    def opens_part(self) -> bool:
        """Whether it opens a document, or a later part of a very long one."""
        return (self.sentence_number or 1) % PART_SENTENCES == 1

    @property
    def document(self) -> str:
        """A name that the sentences of one document share."""
        parts = [self.file, self.row and f"row {self.row}", self.id is not None and f"id {self.id}"]
        return ", ".join(part for part in parts if isinstance(part, str))


@dataclass(frozen=True)
class Document:
    """A text as it is labelled. Its sentences are places in it."""

    text: str
    sentences: tuple[Offsets, ...]
    id: Any = None
    # One for each sentence, or none: its file, page, section and so on.
    sources: tuple[Source, ...] = field(default=(), compare=False, repr=False)
