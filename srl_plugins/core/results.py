"""A labelled sentence as users get it. Its JSON form extends that of AllenNLP's SRL predictor."""

from collections.abc import Iterable, Sequence
from dataclasses import InitVar, dataclass, field, replace
from typing import Any, Protocol, TypeVar

from srl_plugins.core import bio, drawing
from srl_plugins.core.documents import Source
from srl_plugins.core.errors import InputError
from srl_plugins.core.facts import Fact
from srl_plugins.core.roles import is_verb
from srl_plugins.core.rolesets import lemma_of
from srl_plugins.core.rows import table_rows
from srl_plugins.core.sentence import Proposition, Sentence, Span

T = TypeVar("T")


def changed(original: T, **fields: Any) -> T:
    """As `dataclasses.replace`, in a fifth of the time. Labelling calls it for every argument."""
    copy = object.__new__(type(original))
    object.__setattr__(copy, "__dict__", original.__dict__ | fields)
    return copy


@dataclass(frozen=True)
class Argument:
    """`start` and `end` count words, inclusively. Raw text also gives the bounds of a slice.

    `head` is its head word's index, if there was a dependency tree or the model learnt from some.
    """

    role: str
    text: str
    start: int
    end: int
    confidence: float
    start_char: int | None = None
    end_char: int | None = None
    description: str | None = None
    thematic_role: str | None = None
    head: int | None = None


@dataclass(frozen=True)
class Frame:
    """One predicate. `spans` are its arguments' spans and its own; `notes` are the decoder's.

    `confidence` is that its word is a predicate, and is 1 if the input said so. Raw text also gives
    the bounds of that word's slice. `parent` is the index of the nearest frame that holds it in an
    argument. `cues` are the indices of the words that negate it, or give it a modal or a condition.
    """

    verb: str
    index: int
    roleset: str | None
    arguments: tuple[Argument, ...]
    spans: tuple[Span, ...]
    notes: dict[str, Any] = field(default_factory=dict)
    confidence: float = 1.0
    start_char: int | None = None
    end_char: int | None = None
    kind: str | None = None
    particle: str | None = None
    negated: bool = False
    modality: str | None = None
    factuality: float | None = None
    parent: int | None = None
    cues: tuple[int, ...] = ()
    # Its result's. They are no field, since `dataclasses.asdict` would copy them for each frame.
    words: InitVar[tuple[str, ...]] = ()

    def __post_init__(self, words: tuple[str, ...]) -> None:
        object.__setattr__(self, "words", words)

    @property
    def lemma(self) -> str | None:
        """The roleset's: `destroy` for `destruction`."""
        return self.roleset and lemma_of(self.roleset)

    @property
    def tags(self) -> list[str]:
        """One BIO tag for each word of its result."""
        return bio.to_tags(self.spans, len(self.words))  # type: ignore[attr-defined]

    @property
    def description(self) -> str:
        return _bracketed(self.words, self.spans)  # type: ignore[attr-defined]

    def to_proposition(self) -> Proposition:
        heads = [
            Span(argument.role, argument.head, argument.head)
            for argument in self.arguments
            if argument.head is not None
        ]
        known = tuple(heads) if len(heads) == len(self.arguments) else None
        return Proposition(self.index, self.spans, self.roleset, known)

    def above(self, confidence: float) -> "Frame":
        """Without the arguments that are less sure, but for those that hold one of its `cues`."""
        kept = tuple(
            argument
            for argument in self.arguments
            if argument.confidence >= confidence
            or any(argument.start <= cue <= argument.end for cue in self.cues)
        )
        starts = {argument.start for argument in kept}
        spans = tuple(span for span in self.spans if is_verb(span.role) or span.start in starts)
        return changed(self, arguments=kept, spans=spans)

    def to_json(self, words: Sequence[str] | None = None) -> dict[str, Any]:
        """With the `words` of its result, it has its `description` and its `tags`."""
        record: dict[str, Any] = {"verb": self.verb}
        if words is not None:
            record["description"] = _bracketed(words, self.spans)
            record["tags"] = bio.to_tags(self.spans, len(words))
        record |= {"index": self.index, "lemma": self.lemma, "roleset": self.roleset}
        if self.start_char is not None:
            record |= {"start_char": self.start_char, "end_char": self.end_char}
        record |= {
            "confidence": self.confidence,
            "kind": self.kind,
            "particle": self.particle,
            "negated": self.negated,
            "modality": self.modality,
            "factuality": self.factuality,
            "parent": self.parent,
        }
        if self.cues:
            record["cues"] = list(self.cues)
        record["arguments"] = [
            {key: value for key, value in vars(argument).items() if value is not None}
            | {"thematic_role": argument.thematic_role}
            for argument in self.arguments
        ]
        return record | self.notes


def _bracketed(words: Iterable[str], spans: Iterable[Span]) -> str:
    marked = list(words)
    for role, start, end in spans:
        marked[start] = f"[{role}: {marked[start]}"
        marked[end] += "]"
    return " ".join(marked)


class Reading(Protocol):
    """All that was understood of one sentence. Its facts are made from it when asked for."""

    def facts(self, result: "Result") -> tuple[Fact, ...]:
        """Those of the frames that `result` shows."""

    def above(self, confidence: float) -> "Reading":
        """One that gives only the facts that are so sure."""

    def to_json(self) -> dict[str, Any]:
        """What a saved sentence needs, beside its frames, to give the same facts again."""


@dataclass(frozen=True)
class Result:
    """A sentence, or a whole text. `text` is the raw text, if there was any."""

    words: tuple[str, ...]
    frames: tuple[Frame, ...]
    text: str | None = field(default=None, compare=False, repr=False)
    source: Source = field(default=Source(), compare=False, repr=False)
    # The sentences of a whole text.
    parts: tuple["Result", ...] | None = field(default=None, compare=False, repr=False)
    # It is no field, so that `dataclasses.asdict` gives plain data.
    reading: InitVar[Reading | None] = None

    def __post_init__(self, reading: Reading | None) -> None:
        object.__setattr__(self, "reading", reading)
        for frame in self.frames:
            if not frame.words:  # type: ignore[attr-defined]
                object.__setattr__(frame, "words", self.words)

    @property
    def _reading(self) -> Reading | None:
        return self.reading  # type: ignore[attr-defined]

    @property
    def sentences(self) -> tuple["Result", ...]:
        """A result for each sentence, which counts words and characters from its own start."""
        return (self,) if self.parts is None else self.parts

    @property
    def facts(self) -> tuple[Fact, ...]:
        """Of each sentence in turn. They are made anew each time, so keep them if you loop."""
        if self.parts is not None:
            return tuple(fact for sentence in self.parts for fact in sentence.facts)
        if self._reading is None and self.frames:
            raise InputError("only a result from a labeller or from `read_results` has facts")
        return self._reading.facts(self) if self._reading else ()

    def describe(self, frame: Frame) -> str:
        """Such as `[ARG0: Ann] [V: left] .`"""
        return _bracketed(self.words, frame.spans)

    def placed_in(self, text: str, offsets: list[tuple[int, int]]) -> "Result":
        """With each argument's text and place taken from the raw text that gave the words."""

        def place(argument: Argument) -> Argument:
            start, end = offsets[argument.start][0], offsets[argument.end][1]
            return changed(argument, text=text[start:end], start_char=start, end_char=end)

        frames = [
            changed(
                frame,
                arguments=tuple(map(place, frame.arguments)),
                start_char=offsets[frame.index][0],
                end_char=offsets[frame.index][1],
            )
            for frame in self.frames
        ]
        return changed(self, frames=tuple(frames), text=text)

    def above(self, confidence: float) -> "Result":
        """Without the frames, arguments and facts that are less sure. No meaning changes."""
        frames = [
            frame.above(confidence) for frame in self.frames if frame.confidence >= confidence
        ]
        parts = self.parts and tuple(sentence.above(confidence) for sentence in self.parts)
        reading = self._reading and self._reading.above(confidence)
        return changed(self, frames=self._adopted(frames), parts=parts, reading=reading)

    def only(self, predicates: Iterable[int]) -> "Result":
        """With the frames of these predicates, in their order."""
        frames = {frame.index: frame for frame in self.frames}
        return changed(self, frames=self._adopted([frames[index] for index in predicates]))

    def _adopted(self, kept: Sequence[Frame]) -> tuple[Frame, ...]:
        """Each frame's parent becomes its nearest forebear among those kept."""
        if len(kept) == len(self.frames):
            return tuple(kept)
        indices = {frame.index for frame in kept}
        gone = {frame.index: frame.parent for frame in self.frames if frame.index not in indices}

        def adopted(frame: Frame) -> Frame:
            parent = frame.parent
            for _ in gone:
                if parent not in gone:
                    break
                parent = gone[parent]
            return frame if parent == frame.parent else changed(frame, parent=parent)

        return tuple(map(adopted, kept))

    def to_sentence(self) -> Sentence:
        return Sentence(self.words, tuple(map(Frame.to_proposition, self.frames)), labelled=True)

    def to_json(self, tags: bool = True) -> dict[str, Any]:
        """AllenNLP's shape. Each frame's `tags` and `description` go over all the words, so for a
        long text leave them out, or use `to_records`.
        """
        verbs = [frame.to_json(self.words if tags else None) for frame in self.frames]
        named = {} if self.source.id is None else {"id": self.source.id}
        return named | {"words": list(self.words), "verbs": verbs}

    def to_records(self, tags: bool = True) -> list[dict[str, Any]]:
        """An object for each sentence, as `srl label` writes them."""
        return [
            sentence.source.to_json()
            | ({} if sentence.text is None else {"sentence": sentence.text})
            | sentence.to_json(tags)
            | (sentence._reading.to_json() if sentence._reading else {})
            for sentence in self.sentences
        ]

    def to_rows(self, rows: str = "frames") -> list[dict[str, Any]]:
        """A row for each of the `frames`, `arguments` or `facts`, with the columns of CSV."""
        return [row for sentence in self.sentences for row in table_rows(sentence, rows)]

    def _repr_html_(self) -> str:
        """A notebook draws this."""
        return drawing.fragment(self)


def join_results(results: Iterable[Result], text: str | None = None) -> Result:
    """The sentences of one text as one result, whose indices count words from the text's start, and
    characters from that of their document.
    """
    parts = tuple(results)
    words = tuple(word for part in parts for word in part.words)
    frames: list[Frame] = []
    before = 0
    for part in parts:
        characters = part.source.sentence_start or 0
        frames += [_moved(frame, words, before, characters) for frame in part.frames]
        before += len(part.words)
    source = replace(parts[0].source, sentence_start=None) if parts else Source()
    return Result(words, tuple(frames), text, source, parts)


def _moved(frame: Frame, words: tuple[str, ...], before: int, characters: int) -> Frame:
    """`before` counts the `words` that come before its sentence."""
    if not (before or characters):
        return changed(frame, words=words)

    def shifted(item: Frame | Argument) -> dict[str, Any]:
        if item.start_char is None or item.end_char is None:
            return {}
        return {"start_char": item.start_char + characters, "end_char": item.end_char + characters}

    arguments = tuple(
        changed(
            argument,
            start=argument.start + before,
            end=argument.end + before,
            head=None if argument.head is None else argument.head + before,
            **shifted(argument),
        )
        for argument in frame.arguments
    )
    return changed(
        frame,
        index=frame.index + before,
        arguments=arguments,
        spans=tuple(Span(role, start + before, end + before) for role, start, end in frame.spans),
        parent=None if frame.parent is None else frame.parent + before,
        cues=tuple(cue + before for cue in frame.cues),
        words=words,
        **shifted(frame),
    )
