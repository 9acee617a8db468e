"""What the page is sent: an opening, and then each sentence with its facts, mentions and frames."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from string import Formatter
from typing import Any

from srl_plugins.apps.server.reading import Text
from srl_plugins.core.documents import Offsets, Source
from srl_plugins.core.errors import InputError
from srl_plugins.core.facts import Fact
from srl_plugins.core.frames import RoleInventory
from srl_plugins.formats.outputs.output import Output, csv_lines
from srl_plugins.languages import MANY, get_language
from srl_plugins.meaning.views import drawing
from srl_plugins.meaning.views.results import Result
from srl_plugins.meaning.views.wording import marks_of, named_parts

_CSV = Output("csv", rows="facts")
# The options for which the page has a control. It offers that, in place of the advice.
_CONTROLS = {"text_column", "sheet", "encoding", "any_language"}
_COMMAND = {"input_format": "the command `srl label` the option `--input-format`, with the value"}
# Their subject speaks, even where what it says is no fact of its own: `Ann said no`.
_SAYING = {"say.01", "tell.01", "state.01", "claim.01", "deny.01", "comment.01", "reply.01"}


def frames_style() -> str:
    """That of `--format html`, nested so that it reaches only the frames."""
    return f".srl {{\n{drawing.style()}}}\n"


def opening(text: Text, min_confidence: float) -> dict[str, Any]:
    return {
        "count": len(text.sentences),
        "warnings": text.warnings,
        "csv_header": _CSV.layout.opening(_CSV),
        "min_confidence": min_confidence,
    }


def failure(error: InputError, language: str) -> dict[str, Any]:
    """Returns the message, the `controls` that could mend it, and their `choices`. `language` is
    the model's.
    """
    named = {name for advice in error.advice for _, name, _, _ in Formatter().parse(advice)}
    choices = {name: values for name, values in error.choices.items() if values}
    controls = sorted(_CONTROLS & (named | choices.keys()))
    message = error.worded(_COMMAND)
    if "any_language" in controls and language != MANY.code:
        message += ". For the model of many languages, start the server with `srl serve xx`"
    return {"error": message, "controls": controls, "choices": choices}


def sentence(result: Result, roles: RoleInventory, sheet_rows: Mapping[int, int]) -> dict[str, Any]:
    (text, offsets), source = drawing.placed_text(result), result.source
    frames = [
        {
            "index": frame.index,
            "confidence": frame.confidence,
            "drawing": drawing.frame_row(result, frame.to_proposition(), roles, frame, frame.spans),
        }
        for frame in sorted(result.frames, key=lambda frame: frame.index)
    ]
    genders, found = _genders(result), result.facts
    reports = [_report_of(fact, found) for fact in found]
    facts = [
        {
            "fact": fact.to_json(),
            "parts": named_parts(fact),
            "badges": marks_of(fact),
            "entities": fact.entities,
            "marks": list(_marks(fact, offsets)),
            "csv": csv_lines(_CSV, [cells]),
            "tie": _tie(fact),
            "report": reports[at],
            "says": at in reports or fact.roleset in _SAYING,
            "unnamed": _unnamed(fact, genders),
        }
        for at, (fact, cells) in enumerate(zip(found, result.to_rows("facts"), strict=True))
    ]
    mentions = [
        {key: getattr(mention, key) for key in ("entity", "name", "type", "proper", "text")}
        | {"start": offsets[mention.start][0], "end": offsets[mention.end][1]}
        | {"gender": genders.get(mention.text.lower())}
        for mention in result.mentions
    ]
    return {
        "text": text,
        "opens_document": source.opens_document,
        "paragraph": source.paragraph,
        "date": source.document_date,
        "place": " · ".join(filter(None, [_row(source, sheet_rows), drawing.place_of(source)])),
        "frames": frames,
        "facts": facts,
        "mentions": mentions,
    }


def _row(source: Source, sheet_rows: Mapping[int, int]) -> str:
    if not (source.file and source.row):
        return ""
    return f"row {sheet_rows.get(source.line or 0, source.row)}"


def _marks(fact: Fact, offsets: Offsets) -> Iterator[tuple[int, int, str]]:
    """The bounds of each run of words that are in one part of the fact, in order."""
    parts = {word: part for part, words in reversed(fact.places.items()) for word in words}
    runs = groupby(enumerate(sorted(parts)), lambda pair: (pair[1] - pair[0], parts[pair[1]]))
    for (_, part), run in runs:
        words = [word for _, word in run]
        yield offsets[words[0]][0], offsets[words[-1]][1], part


def _tie(fact: Fact) -> str:
    """Returns the label of a line from the subject to the object. It holds any negation."""
    is_shown = set(fact.places["relation"]).intersection(fact.places.get("negation", ()))
    return f"not: {fact.relation}" if fact.negated and not is_shown else fact.relation


def _report_of(fact: Fact, facts: Sequence[Fact]) -> int | None:
    """Returns the index of the fact in which its source says it: `Ann said that Bo left`."""
    for at, other in enumerate(facts):
        said = (*other.places["object"], *other.places.get("modifiers", ()))
        if other.subject == fact.attributed_to and fact.predicate_index in said:
            return at
    return None


def _genders(result: Result) -> dict[str, str]:
    """Returns the pronouns that only a person has, each with its class, such as `she`."""
    assert result.annotation
    words = get_language(result.annotation.language).entity_words
    return {word: kind for word, kind in words.pronouns.items() if kind in words.personal}


def _unnamed(fact: Fact, genders: Mapping[str, str]) -> list[str]:
    """Returns the classes of its source, subject and object, where they are such a pronoun and have
    no name.
    """
    parts = [
        (fact.attributed_to, fact.attributed_name),
        (fact.subject, fact.subject_name),
        (fact.object, fact.object_name),
    ]
    pronouns = [words.lower() for words, name in parts if words and not name]
    return [genders[word] for word in pronouns if word in genders]
