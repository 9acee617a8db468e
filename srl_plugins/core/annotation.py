"""All that is known of a document, a sentence at a time, as positions in its words.

The steps of labelling fill these in, and `Result` and every output are views of them. A document is
a stream of annotations, so it need never be in memory whole.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from srl_plugins import ENGLISH_CODE
from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.documents import Offsets, Source
from srl_plugins.core.entities import Mention
from srl_plugins.core.sentence import Span

# What a document has shown itself to be. It decides what `will` and `may` mean.
AGREEMENT, STORY = "agreement", "story"


class Role(NamedTuple):
    """An argument of a predicate."""

    role: str
    start: int
    end: int
    confidence: float = 1.0
    head: int | None = None
    description: str | None = None
    thematic_role: str | None = None


class Meaning(NamedTuple):
    """What the rules find for a predicate. Each is a key of a frame."""

    particle: str | None = None
    negated: bool = False
    modality: str | None = None
    stance: str | None = None
    stance_cue: str | None = None
    parent: int | None = None
    cues: tuple[int, ...] = ()


@dataclass(slots=True)
class Predicate:
    """`spans` are its arguments' and its own, and `notes` are the decoder's."""

    index: int
    roleset: str | None
    arguments: tuple[Role, ...]
    spans: tuple[Span, ...]
    confidence: float = 1.0
    kind: str | None = None
    notes: dict[str, Any] = field(default_factory=dict)
    meaning: Meaning = Meaning()  # noqa: RUF009
    factuality: float | None = None


class Quote(NamedTuple):
    """The words of a sentence that are within quotation marks. Its speaker may be named in another
    sentence, so `speaker` and `name` are text. `confidence` is that the name is the speaker's.
    """

    start: int
    end: int
    speaker: str | None = None
    name: str | None = None
    confidence: float | None = None


class Period(NamedTuple):
    """The time that a document was speaking of, before a sentence."""

    # Those that it last named, if that was lately and it has not since returned to the present.
    years: tuple[int, ...] = ()
    # The year of the sentence just before, if that had only one.
    last_year: int | None = None
    # Whether `years` came with a day and a month, from which a weekday may be counted.
    has_day: bool = False


class Restatement(NamedTuple):
    """A sentence, put so that the model reads it better: a list's item with its lead-in, say.

    `origins` has each word's index in the sentence, or None for a word from elsewhere.
    """

    annotation: "Annotation"
    origins: tuple[int | None, ...]


@dataclass(slots=True)
class Annotation:
    words: tuple[str, ...]
    # The raw text, if there was any, and the places in it of the words.
    text: str | None = None
    offsets: Offsets | None = None
    source: Source = field(default=Source())
    language: str = ENGLISH_CODE
    tree: DependencyTree | None = None
    # Each proper name's words, in order, with its type as `role`. None with no names head.
    names: tuple[Span, ...] | None = None
    # All that were found, in order. The rules read them all.
    predicates: list[Predicate] = field(default_factory=list)
    # The indices of those that views show, in the order to show them. None stands for all.
    shown: tuple[int, ...] | None = None
    restatements: tuple[Restatement, ...] = ()
    quotes: tuple[Quote, ...] = ()
    genre: str | None = None
    period: Period = Period()  # noqa: RUF009
    # What the linking head made of the sentence alone, until the document's linker has read it.
    candidates: Any = None
    # None if the model does not link.
    mentions: tuple[Mention, ...] | None = None
    # What the rules of facts made of it. Both can be remade, so neither is saved or pickled.
    graph: Any = field(default=None, init=False, repr=False, compare=False)
    verdicts: Any = field(default=None, init=False, repr=False, compare=False)

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        state = {name: getattr(self, name) for name in self.__slots__}
        return None, state | {"graph": None, "verdicts": None}

    def shown_predicates(self) -> list[Predicate]:
        if self.shown is None:
            return self.predicates
        by_index = {predicate.index: predicate for predicate in self.predicates}
        return [by_index[index] for index in self.shown]
