"""Results as the rows of a table: one for each frame, argument or fact."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from srl_plugins.core.errors import InputError
from srl_plugins.core.roles import number

if TYPE_CHECKING:
    from srl_plugins.core.results import Frame, Result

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
_IN_DOCUMENT = {"page": int, "section": str, "clause": str}
_FACT = {"subject": str, "relation": str, "object": str, "modifiers": list} | _MEANING
_FACT |= dict.fromkeys(("agent", "patient", "time", "location", "condition", "attributed_to"), str)
_FACT |= {"roleset": str, "confidence": float, "predicate_index": int}
_ARGUMENT: dict[str, type] = {"role": str, "thematic_role": str, "description": str, "text": str}
_ARGUMENT |= {"start": int, "end": int} | _PLACED
_INDEX = {"predicate_index": int}
# The columns that follow the source's and the kept ones, with their types.
COLUMNS: dict[str, dict[str, type]] = {
    "frames": _PREDICATE | dict.fromkeys(_ROLES, str) | _PLACED | _INDEX | _OF_FRAME | _IN_DOCUMENT,
    "arguments": _PREDICATE | _INDEX | _ARGUMENT | _OF_FRAME | _IN_DOCUMENT,
    "facts": {"sentence_start": int, "sentence": str} | _FACT | _IN_DOCUMENT,
}


def check_rows(rows: str) -> str:
    if rows not in COLUMNS:
        raise InputError(f"rows must be 'frames', 'arguments' or 'facts', not {rows!r}")
    return rows


def kept_column(name: str, rows: str) -> str:
    """A kept field's column, which must not be one of ours."""
    return f"kept_{name}" if name in COLUMNS[rows] or (name in _SOURCE and name != "id") else name


def column_types(rows: str, kept: Iterable[str] = ()) -> dict[str, type]:
    return _SOURCE | {kept_column(name, rows): str for name in kept} | COLUMNS[rows]


def header(rows: str, kept: Iterable[str] = ()) -> list[str]:
    return list(column_types(rows, kept))


def table_rows(result: "Result", rows: str) -> Iterator[dict[str, Any]]:
    """Of one sentence. Every row has every column, with None for what is not known."""
    check_rows(rows)
    source = result.source
    shared = {key: getattr(source, key) for key in _SOURCE}
    shared |= {kept_column(name, rows): value for name, value in (source.kept or {}).items()}
    shared |= {
        "sentence_start": source.sentence_start,
        "sentence": result.text or " ".join(result.words),
    }
    place = _cells(source, _IN_DOCUMENT)
    if rows == "facts":
        for fact in result.facts:
            yield shared | _cells(fact, _FACT) | {"modifiers": list(fact.modifiers)} | place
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


def _roles(frame: "Frame") -> dict[str, str | None]:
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
