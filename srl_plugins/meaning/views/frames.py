"""A predicate as users get it. Its JSON form extends that of AllenNLP's SRL predictor."""

from collections.abc import Iterable, Sequence
from dataclasses import InitVar, dataclass, field
from typing import Any

from srl_plugins.core import bio
from srl_plugins.core.annotation import Annotation, Predicate, Role
from srl_plugins.core.roles import is_verb
from srl_plugins.core.rolesets import lemma_of
from srl_plugins.core.sentence import Proposition, Span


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
    stance: str | None = None
    stance_cue: str | None = None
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
        return bracketed(self.words, self.spans)  # type: ignore[attr-defined]

    def to_proposition(self) -> Proposition:
        heads = [
            Span(argument.role, argument.head, argument.head)
            for argument in self.arguments
            if argument.head is not None
        ]
        known = tuple(heads) if len(heads) == len(self.arguments) else None
        return Proposition(self.index, self.spans, self.roleset, known)

    def to_json(self, words: Sequence[str] | None = None) -> dict[str, Any]:
        """With the `words` of its result, it has its `description` and its `tags`."""
        record: dict[str, Any] = {"verb": self.verb}
        if words is not None:
            record["description"] = bracketed(words, self.spans)
            record["tags"] = bio.to_tags(self.spans, len(words))
        record |= {"index": self.index, "lemma": self.lemma, "roleset": self.roleset}
        if self.start_char is not None:
            record |= {"start_char": self.start_char, "end_char": self.end_char}
        record |= {
            "confidence": self.confidence,
            "kind": self.kind,
            "particle": self.particle,
            "stance": self.stance,
            "stance_cue": self.stance_cue,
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


def bracketed(words: Iterable[str], spans: Iterable[Span]) -> str:
    marked = list(words)
    for role, start, end in spans:
        marked[start] = f"[{role}: {marked[start]}"
        marked[end] += "]"
    return " ".join(marked)


def frames_of(annotation: Annotation, least: float = 0.0) -> tuple[Frame, ...]:
    """Returns those that are shown, and are at `least` so sure. Each one's parent is its nearest
    forebear among them.
    """
    kept = [shown for shown in annotation.shown_predicates() if shown.confidence >= least]
    gone = {}
    if len(kept) < len(annotation.predicates):
        gone = {found.index: found.meaning.parent for found in annotation.predicates}
        for predicate in kept:
            gone.pop(predicate.index, None)
    frames = []
    for predicate in kept:
        parent = predicate.meaning.parent
        for _ in gone:
            if parent not in gone:
                break
            parent = gone[parent]
        frames.append(to_frame(annotation, predicate, parent, least))
    return tuple(frames)


def is_kept(argument: Role | Argument, cues: Iterable[int], least: float) -> bool:
    """An argument that is less sure stays if it negates its frame, or is its modal or condition."""
    return argument.confidence >= least or any(
        argument.start <= cue <= argument.end for cue in cues
    )


def to_frame(
    annotation: Annotation, predicate: Predicate, parent: int | None, least: float = 0.0
) -> Frame:
    roles, spans, meaning = predicate.arguments, predicate.spans, predicate.meaning
    if least:
        roles = tuple(role for role in roles if is_kept(role, meaning.cues, least))
        starts = {role.start for role in roles}
        spans = tuple(span for span in spans if is_verb(span.role) or span.start in starts)
    place = annotation.offsets[predicate.index] if annotation.offsets else (None, None)
    return Frame(
        annotation.words[predicate.index],
        predicate.index,
        predicate.roleset,
        tuple([_argument(annotation, role) for role in roles]),
        spans,
        predicate.notes,
        predicate.confidence,
        place[0],
        place[1],
        predicate.kind,
        meaning.particle,
        meaning.negated,
        meaning.modality,
        predicate.factuality,
        parent,
        meaning.cues,
        meaning.stance,
        meaning.stance_cue,
        annotation.words,
    )


def _argument(annotation: Annotation, role: Role) -> Argument:
    name, start, end, confidence, head, description, thematic_role = role
    first = last = None
    if annotation.text and annotation.offsets:
        first, last = annotation.offsets[start][0], annotation.offsets[end][1]
        text = annotation.text[first:last]
    else:
        text = " ".join(annotation.words[start : end + 1])
    return Argument(
        name, text, start, end, confidence, first, last, description, thematic_role, head
    )


def moved(frame: Frame, words: tuple[str, ...], before: int, characters: int) -> Frame:
    """Returns it as a frame of `words`, of which so many come `before` its sentence."""
    changes: dict[str, Any] = {
        "index": frame.index + before,
        "arguments": tuple([_moved_argument(part, before, characters) for part in frame.arguments]),
        "spans": tuple([Span(role, at + before, end + before) for role, at, end in frame.spans]),
        "start_char": _shifted(frame.start_char, characters),
        "end_char": _shifted(frame.end_char, characters),
        "parent": _shifted(frame.parent, before),
        "cues": tuple([cue + before for cue in frame.cues]),
        "words": words,
    }
    return Frame(**vars(frame) | changes)


def _moved_argument(argument: Argument, before: int, characters: int) -> Argument:
    return Argument(
        argument.role,
        argument.text,
        argument.start + before,
        argument.end + before,
        argument.confidence,
        _shifted(argument.start_char, characters),
        _shifted(argument.end_char, characters),
        argument.description,
        argument.thematic_role,
        _shifted(argument.head, before),
    )


def _shifted(place: int | None, distance: int) -> int | None:
    return None if place is None else place + distance
