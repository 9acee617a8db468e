"""Gives frames their meaning, and makes a sentence's facts when they are asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from srl_plugins import ENGLISH_CODE
from srl_plugins.core.facts import Fact
from srl_plugins.core.results import Frame, Result, changed
from srl_plugins.facts.clauses import Clause, Text, read_clauses
from srl_plugins.facts.participants import particle_of
from srl_plugins.facts.polarity import read_polarity
from srl_plugins.facts.syntax import Syntax
from srl_plugins.facts.triples import Triples
from srl_plugins.facts.wording import Wording
from srl_plugins.languages import get_language


def understand(text: Text, frames: Sequence[Frame]) -> list[Clause]:
    clauses = read_clauses(text, frames)
    read_polarity(text, clauses)
    return clauses


def with_meaning(
    text: Text, syntax: Syntax | None, clause: Clause, factuality: float | None
) -> Frame:
    """The clause's frame, with what the rules found."""
    cues = [at for at in (clause.negator, clause.modal) if at is not None]
    cues += [condition.start for condition in clause.conditions]
    particle = particle_of(text, syntax, clause)
    return changed(
        clause.frame,
        particle=None if particle is None else text.words[particle],
        negated=clause.negator is not None,
        modality=clause.modality,
        factuality=factuality,
        parent=clause.parent and clause.parent.index,
        cues=tuple(sorted(set(cues))),
    )


class Completion(NamedTuple):
    """A list's item, labelled again after its lead-in. The item's word `i` is `i + shift` there,
    and the first `lent` words are the lead-in's.
    """

    result: Result
    shift: int
    lent: int


@dataclass(frozen=True)
class SentenceReading:
    """`frames` are all that were found, so what an option or a threshold hides changes no fact."""

    language: str
    frames: tuple[Frame, ...]
    syntax: Syntax | None = None
    completion: Completion | None = None
    least: float = 0.0

    def above(self, confidence: float) -> "SentenceReading":
        return replace(self, least=max(self.least, confidence))

    def to_json(self) -> dict[str, Any]:
        record: dict[str, Any] = (
            {} if self.language == ENGLISH_CODE else {"language": self.language}
        )
        if self.syntax:
            record["syntax"] = self.syntax.to_json()
        if self.completion:
            result, shift, lent = self.completion
            record["completed"] = result.to_records(tags=False)[0] | {"shift": shift, "lent": lent}
        return record

    def facts(self, result: Result) -> tuple[Fact, ...]:
        source = result.source
        shared = {
            "sentence": result.text or " ".join(result.words),
            "file": source.file,
            "row": source.row,
            "line": source.line,
            "id": source.id,
            "kept": source.kept,
            "sentence_start": source.sentence_start,
            "page": source.page,
            "section": source.section,
            "clause": source.clause,
        }
        found = self._completed(self.completion) if self.completion else self._found(result)
        return tuple(
            [
                changed(_BLANK, **fields, **shared)
                for fields in found
                if fields["confidence"] >= self.least
            ]
        )

    def _found(self, result: Result) -> Iterator[dict[str, Any]]:
        text = Text(result.words, get_language(self.language).fact_words)
        triples = Triples(text, self.syntax, Wording(result.words, result.text))
        shown, clauses = {frame.index for frame in result.frames}, understand(text, self.frames)
        for clause in clauses:
            if clause.index in shown:
                for fields in triples.of_clause(clause, clauses):
                    fields["predicate_index"] = clause.index
                    yield fields
        yield from triples.of_appositions()

    def _completed(self, completion: Completion) -> Iterator[dict[str, Any]]:
        """Those that have a word of the item, with their indices counted in it."""
        whole, shift, lent = completion
        assert isinstance(whole._reading, SentenceReading)
        for fields in whole._reading._found(whole):
            places = {
                name: tuple(word - shift for word in words if word >= lent)
                for name, words in fields["places"].items()
            }
            if any(places.values()):
                index = fields.get("predicate_index", -1)
                yield fields | {
                    "places": places,
                    "predicate_index": index - shift if index >= lent else None,
                }


_BLANK = Fact("", "")
