"""A labelled sentence as users get it. Its JSON form extends that of AllenNLP's SRL predictor."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from srl_plugins.core import bio
from srl_plugins.core.documents import Source
from srl_plugins.core.roles import is_verb
from srl_plugins.core.rolesets import lemma_of
from srl_plugins.core.rows import table_rows
from srl_plugins.core.sentence import Proposition, Sentence, Span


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
    the bounds of that word's slice.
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

    @property
    def lemma(self) -> str | None:
        """The roleset's: `destroy` for `destruction`."""
        return self.roleset and lemma_of(self.roleset)

    @property
    def tags(self) -> list[str]:
        """One BIO tag for each word of its result."""
        return bio.to_tags(self.spans, len(vars(self)["_words"]))

    @property
    def description(self) -> str:
        return _bracketed(vars(self)["_words"], self.spans)

    def to_proposition(self) -> Proposition:
        heads = [
            Span(own.role, own.head, own.head) for own in self.arguments if own.head is not None
        ]
        known = tuple(heads) if len(heads) == len(self.arguments) else None
        return Proposition(self.index, self.spans, self.roleset, known)

    def above(self, confidence: float) -> "Frame":
        """Without the arguments that are less sure."""
        kept = tuple(each for each in self.arguments if each.confidence >= confidence)
        starts = {each.start for each in kept}
        spans = tuple(span for span in self.spans if is_verb(span.role) or span.start in starts)
        return replace(self, arguments=kept, spans=spans)


def _bracketed(words: Iterable[str], spans: Iterable[Span]) -> str:
    marked = list(words)
    for role, start, end in spans:
        marked[start] = f"[{role}: {marked[start]}"
        marked[end] += "]"
    return " ".join(marked)


@dataclass(frozen=True)
class Result:
    """A sentence, or a whole text. `text` is the raw text, if there was any."""

    words: tuple[str, ...]
    frames: tuple[Frame, ...]
    text: str | None = field(default=None, compare=False, repr=False)
    source: Source = field(default=Source(), compare=False, repr=False)
    # The sentences of a whole text.
    parts: tuple["Result", ...] | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        # Not a field of the frame, since `dataclasses.asdict` would copy the words for each.
        for frame in self.frames:
            vars(frame).setdefault("_words", self.words)

    @property
    def sentences(self) -> tuple["Result", ...]:
        """A result for each sentence, which counts words and characters from its own start."""
        return (self,) if self.parts is None else self.parts

    def describe(self, frame: Frame) -> str:
        """Such as `[ARG0: Ann] [V: left] .`"""
        return _bracketed(self.words, frame.spans)

    def placed_in(self, text: str, offsets: list[tuple[int, int]]) -> "Result":
        """With each argument's text and place taken from the raw text that gave the words."""

        def place(argument: Argument) -> Argument:
            start, end = offsets[argument.start][0], offsets[argument.end][1]
            return replace(argument, text=text[start:end], start_char=start, end_char=end)

        frames = [
            replace(
                each,
                arguments=tuple(map(place, each.arguments)),
                start_char=offsets[each.index][0],
                end_char=offsets[each.index][1],
            )
            for each in self.frames
        ]
        return replace(self, frames=tuple(frames), text=text)

    def above(self, confidence: float) -> "Result":
        """Without the frames and the arguments that are less sure."""
        frames = [each.above(confidence) for each in self.frames if each.confidence >= confidence]
        parts = self.parts and tuple(each.above(confidence) for each in self.parts)
        return replace(self, frames=tuple(frames), parts=parts)

    def only(self, predicates: Iterable[int]) -> "Result":
        """With the frames of these predicates, in their order."""
        frames = {frame.index: frame for frame in self.frames}
        return replace(self, frames=tuple(frames[index] for index in predicates))

    def to_sentence(self) -> Sentence:
        return Sentence(self.words, tuple(map(Frame.to_proposition, self.frames)), labelled=True)

    def to_json(self, tags: bool = True) -> dict[str, Any]:
        """AllenNLP's shape. Each frame's `tags` and `description` go over all the words, so for a
        long text leave them out, or use `to_records`.
        """
        verbs = [self._frame_json(frame, tags) for frame in self.frames]
        named = {} if self.source.id is None else {"id": self.source.id}
        return named | {"words": list(self.words), "verbs": verbs}

    def _frame_json(self, frame: Frame, tags: bool) -> dict[str, Any]:
        record: dict[str, Any] = {"verb": frame.verb}
        if tags:
            record["description"] = self.describe(frame)
            record["tags"] = bio.to_tags(frame.spans, len(self.words))
        record |= {"index": frame.index, "lemma": frame.lemma, "roleset": frame.roleset}
        if frame.start_char is not None:
            record |= {"start_char": frame.start_char, "end_char": frame.end_char}
        record["confidence"] = frame.confidence
        record["arguments"] = [
            {key: value for key, value in vars(argument).items() if value is not None}
            | {"thematic_role": argument.thematic_role}
            for argument in frame.arguments
        ]
        return record | frame.notes

    def to_records(self, tags: bool = True) -> list[dict[str, Any]]:
        """An object for each sentence, as `srl label` writes them."""
        return [
            each.source.to_json()
            | ({} if each.text is None else {"sentence": each.text})
            | each.to_json(tags)
            for each in self.sentences
        ]

    def to_rows(self, rows: str = "frames") -> list[dict[str, Any]]:
        """A row for each of the `frames` or the `arguments`, as `srl label --format csv` writes."""
        return [row for each in self.sentences for row in table_rows(each, rows)]

    def _repr_html_(self) -> str:
        """A notebook draws this."""
        from srl_plugins.formats.outputs.page import fragment

        return fragment(self)


def join_results(results: Iterable[Result], text: str | None = None) -> Result:
    """The sentences of one text as one result, whose indices count words from the text's start, and
    characters from that of their document.
    """
    parts = tuple(results)
    words: list[str] = []
    frames: list[Frame] = []
    for part in parts:
        frames += [
            _moved(each, len(words), part.source.sentence_start or 0) for each in part.frames
        ]
        words += part.words
    source = replace(parts[0].source, sentence_start=None) if parts else Source()
    return Result(tuple(words), tuple(frames), text, source, parts)


def _moved(frame: Frame, words: int, characters: int) -> Frame:
    def shifted(each: Frame | Argument) -> dict[str, Any]:
        if each.start_char is None or each.end_char is None:
            return {}
        return {"start_char": each.start_char + characters, "end_char": each.end_char + characters}

    arguments = tuple(
        replace(
            each,
            start=each.start + words,
            end=each.end + words,
            head=None if each.head is None else each.head + words,
            **shifted(each),
        )
        for each in frame.arguments
    )
    spans = tuple(Span(role, start + words, end + words) for role, start, end in frame.spans)
    return replace(
        frame, index=frame.index + words, arguments=arguments, spans=spans, **shifted(frame)
    )
