"""Results as the rows of a table: one for each frame, argument, fact, statement or entity."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from srl_plugins.core.documents import Source
from srl_plugins.core.entities import Mention
from srl_plugins.core.errors import InputError
from srl_plugins.core.facts import NAMED_PARTS
from srl_plugins.core.roles import number
from srl_plugins.meaning.entities.listing import list_entities
from srl_plugins.meaning.views.frames import Frame
from srl_plugins.meaning.views.sentences import SentenceView

_MODIFIERS = {
    "NEG": "negation",
    "MOD": "modal",
    "TMP": "time",
    "LOC": "location",
    "MNR": "manner",
    "CAU": "cause",
    "PRP": "purpose",
    "PNC": "purpose",
}
_ROLES = [*(f"ARG{digit}" for digit in range(6)), *dict.fromkeys(_MODIFIERS.values()), "other"]
_SOURCE = {"file": str, "row": int, "line": int, "id": str}
_PREDICATE = {
    "sentence_start": int,
    "sentence": str,
    "predicate": str,
    "lemma": str,
    "roleset": str,
}
_PLACED = {"start_char": int, "end_char": int, "confidence": float}
_MEANING = {"negated": bool, "modality": str, "factuality": float}
_OF_FRAME = {"kind": str, "particle": str} | _MEANING | {"parent": int}
_OF_FRAME |= {"stance": str, "stance_cue": str}
_IN_DOCUMENT = {"page": int, "section": str, "clause": str}
_FACT: dict[str, type] = dict.fromkeys(("subject", "relation", "object", "stance"), str)
_FACT |= {"modifiers": list} | _MEANING
_FACT |= dict.fromkeys(("agent", "patient", "time", "location", "condition", "attributed_to"), str)
_FACT |= {"roleset": str, "confidence": float, "predicate_index": int}
_FACT |= dict.fromkeys(("stance_cue", "norm", "date"), str)
_FACT |= {f"{part}_name": str for part in NAMED_PARTS}
_FACT |= {"party": str, "statement": str}
_FACT |= {f"{part}_name_confidence": float for part in NAMED_PARTS}
_STATEMENT = {"statement": str, "date": str}
_ENTITY = {"entity": int, "name": str, "type": str, "proper": bool, "count": int, "mentions": list}
_ARGUMENT: dict[str, type] = {"role": str, "thematic_role": str, "description": str, "text": str}
_ARGUMENT |= {"start": int, "end": int} | _PLACED
_INDEX = {"predicate_index": int}
# The columns that follow the source's and the kept ones, with their types.
COLUMNS: dict[str, dict[str, type]] = {
    "frames": _PREDICATE | dict.fromkeys(_ROLES, str) | _PLACED | _INDEX | _OF_FRAME | _IN_DOCUMENT,
    "arguments": _PREDICATE | _INDEX | _ARGUMENT | _OF_FRAME | _IN_DOCUMENT,
    "facts": {"sentence_start": int, "sentence": str} | _FACT | _IN_DOCUMENT,
    "statements": {"sentence_start": int, "sentence": str} | _STATEMENT | _IN_DOCUMENT,
    "entities": _ENTITY,
}


def check_rows(rows: str) -> str:
    if rows not in COLUMNS:
        raise InputError(f"rows must be one of {', '.join(map(repr, COLUMNS))}, not {rows!r}")
    return rows


def kept_column(name: str, rows: str) -> str:
    """A kept field's column, which must not be one of ours."""
    return f"kept_{name}" if name in COLUMNS[rows] or (name in _SOURCE and name != "id") else name


def column_types(rows: str, kept: Iterable[str] = ()) -> dict[str, type]:
    return _SOURCE | {kept_column(name, rows): str for name in kept} | COLUMNS[rows]


def header(rows: str, kept: Iterable[str] = ()) -> list[str]:
    return list(column_types(rows, kept))


def table_rows(sentences: Sequence[SentenceView], rows: str) -> Iterator[dict[str, Any]]:
    """The sentences are one document's. Every row has every column, with None for what
    is unknown.
    """
    if check_rows(rows) != "entities":
        for sentence in sentences:
            yield from _sentence_rows(sentence, rows)
    elif sentences:
        mentions = (mention for sentence in sentences for mention in sentence.mentions)
        yield from entity_rows(sentences[0].source, mentions)


def entity_rows(source: Source, mentions: Iterable[Mention]) -> Iterator[dict[str, Any]]:
    """`mentions` has the distinct ways in which the document refers to each entity."""
    for entity in list_entities(mentions):
        texts = list(dict.fromkeys(mention.text for mention in entity.mentions))
        cells = entity.number, entity.name, entity.type, entity.proper, len(entity.mentions), texts
        yield _source_cells(source, "entities") | dict(zip(_ENTITY, cells, strict=True))


def _source_cells(source: Source, rows: str) -> dict[str, Any]:
    kept = {kept_column(name, rows): value for name, value in (source.kept or {}).items()}
    return _cells(source, _SOURCE) | kept


def _sentence_rows(result: SentenceView, rows: str) -> Iterator[dict[str, Any]]:
    source = result.source
    shared = _source_cells(source, rows)
    shared |= {
        "sentence_start": source.sentence_start,
        "sentence": result.text or " ".join(result.words),
    }
    place = _cells(source, _IN_DOCUMENT)
    if rows == "facts":
        for fact in result.facts:
            yield shared | _cells(fact, _FACT) | {"modifiers": list(fact.modifiers)} | place
        return
    if rows == "statements":
        yield from (
            shared | _cells(fact, _STATEMENT) | place for fact in result.facts if fact.statement
        )
        return
    for frame in result.frames:
        start = shared | {"predicate": frame.verb, "lemma": frame.lemma, "roleset": frame.roleset}
        index, end = {"predicate_index": frame.index}, _cells(frame, _OF_FRAME) | place
        if rows == "frames":
            yield start | _roles(frame) | _cells(frame, _PLACED) | index | end
            continue
        for argument in frame.arguments:
            yield start | index | _cells(argument, _ARGUMENT) | end


def _cells(item: object, columns: Iterable[str]) -> dict[str, Any]:
    return {column: getattr(item, column) for column in columns}


def _roles(frame: Frame) -> dict[str, str | None]:
    """Pieces of one argument are joined by ` … `, and several arguments by ` | `."""
    cells: dict[str, str | None] = dict.fromkeys(_ROLES)
    for argument in frame.arguments:
        role = argument.role.removeprefix("C-")
        kind, _, function = role.partition("-")
        column = _MODIFIERS.get(function) if kind in ("ARGM", "AM") else None
        if kind != "R" and (digit := number(role)):
            column = f"ARG{digit}"
        text = argument.text if column else f"{argument.role}: {argument.text}"
        joint = " … " if column and role != argument.role else " | "
        column = column or "other"
        cells[column] = joint.join(filter(None, [cells[column], text]))
    return cells
