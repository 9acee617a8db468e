"""A sentence or a text as users get it. A threshold filters this view, and never what it shows."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.documents import Source
from srl_plugins.core.entities import Entity, Mention
from srl_plugins.core.errors import InputError
from srl_plugins.core.facts import Fact
from srl_plugins.core.sentence import Sentence
from srl_plugins.meaning.entities.listing import list_entities
from srl_plugins.meaning.views import drawing, records
from srl_plugins.meaning.views.facts import whole_facts
from srl_plugins.meaning.views.frames import Frame, bracketed, frames_of, moved
from srl_plugins.meaning.views.rows import table_rows


@dataclass(frozen=True)
class Result:
    """A sentence, or a whole text. `text` is the raw text, if there was any."""

    words: tuple[str, ...]
    frames: tuple[Frame, ...]
    text: str | None = field(default=None, compare=False, repr=False)
    source: Source = field(default=Source(), compare=False, repr=False)
    # A whole text has its sentences, and a sentence what it is a view of.
    parts: tuple["Result", ...] | None = field(default=None, compare=False, repr=False)
    annotation: Annotation | None = field(default=None, compare=False, repr=False)
    min_confidence: float = field(default=0.0, compare=False, repr=False)

    @classmethod
    def of(cls, annotation: Annotation, least: float = 0.0) -> "Result":
        """Without the frames, arguments and facts that are less sure than `least`."""
        frames = frames_of(annotation, least)
        words, text, source = annotation.words, annotation.text, annotation.source
        return cls(words, frames, text, source, None, annotation, least)

    @property
    def sentences(self) -> tuple["Result", ...]:
        """A result for each sentence, which counts words and characters from its own start."""
        return (self,) if self.parts is None else self.parts

    @property
    def facts(self) -> tuple[Fact, ...]:
        """Of each sentence in turn. They are made anew each time, so keep them if you loop."""
        return tuple(
            fact
            for sentence in self.sentences
            for fact in whole_facts(sentence._annotated(), sentence.min_confidence)
        )

    @property
    def mentions(self) -> tuple[Mention, ...]:
        """They count words and characters as its frames do."""
        if self.parts is None:
            return self._annotated().mentions or ()
        found, before = [], 0
        for sentence in self.parts:
            characters = sentence.source.sentence_start or 0
            for mention in sentence.mentions:
                places = {key: getattr(mention, key) + before for key in ("start", "end", "head")}
                if mention.start_char is not None and mention.end_char is not None:
                    places["start_char"] = mention.start_char + characters
                    places["end_char"] = mention.end_char + characters
                found.append(replace(mention, **places))  # type: ignore[arg-type]
            before += len(sentence.words)
        return tuple(found)

    @property
    def entities(self) -> tuple[Entity, ...]:
        """In the order of their first mentions."""
        return list_entities(self.mentions)

    def _annotated(self) -> Annotation:
        if self.annotation is None and self.frames:
            raise InputError("this needs a result from a labeller, or from `read_results`")
        return self.annotation or Annotation(self.words, self.text, None, self.source)

    def describe(self, frame: Frame) -> str:
        """Such as `[ARG0: Ann] [V: left] .`"""
        return bracketed(self.words, frame.spans)

    def above(self, confidence: float) -> "Result":
        """Without the frames, arguments and facts that are less sure. No meaning changes."""
        if self.parts is not None:
            return join_results([part.above(confidence) for part in self.parts], self.text)
        return Result.of(self._annotated(), max(self.min_confidence, confidence))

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
            records.to_record(sentence._annotated(), sentence.frames, sentence.min_confidence, tags)
            for sentence in self.sentences
        ]

    def to_rows(self, rows: str = "frames") -> list[dict[str, Any]]:
        """A row for each of the `frames`, `arguments`, `facts`, `statements` or `entities`."""
        return list(table_rows(self.sentences, rows))

    def _repr_html_(self) -> str:
        """A notebook draws this."""
        return drawing.fragment(self.sentences)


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
        is_whole = len(parts) == 1 and not characters
        frames += (
            part.frames
            if is_whole
            else [moved(frame, words, before, characters) for frame in part.frames]
        )
        before += len(part.words)
    first = parts[0].source if parts else Source()
    source = replace(first, sentence_start=None, paragraph=None, sentence_number=None)
    return Result(words, tuple(frames), text, source, parts)
