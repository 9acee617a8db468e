"""What the page is sent: an opening, and then each sentence with its drawing and its facts."""

from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import Any

from srl_plugins.core.documents import Offsets
from srl_plugins.core.facts import Fact
from srl_plugins.core.frames import RoleInventory
from srl_plugins.core.sentence import Span
from srl_plugins.formats.outputs.output import Output
from srl_plugins.formats.requests import Request
from srl_plugins.server.reading import Text
from srl_plugins.views import drawing
from srl_plugins.views.frames import Frame
from srl_plugins.views.results import Result

_CSV = Output("csv", rows="facts")
# A frame is drawn with so many words on each side, or a run-on sentence would be drawn for ever.
_CONTEXT_WORDS = 30


def frames_style() -> str:
    """That of `--format html`, nested so that it reaches only the frames."""
    return f".srl {{\n{drawing.style()}}}\n"


def opening(text: Text) -> dict[str, Any]:
    return {"count": len(text.sentences), "warnings": text.warnings, "csv_header": _CSV.opening()}


def sentence(result: Result, roles: RoleInventory) -> dict[str, Any]:
    text, offsets = _placed(result.annotation)
    frames, source = sorted(result.frames, key=lambda frame: frame.index), result.source
    place = [source.file and source.row and f"row {source.row}"]
    place += [source.page and f"page {source.page}", source.section]
    return {
        "text": text,
        "start": source.sentence_start,
        "is_item": bool(source.lead_in),
        "place": " · ".join(part for part in place if isinstance(part, str)),
        "drawing": "".join(_drawn(result.words, frame, roles) for frame in frames),
        "frames": list(map(_outline, frames)),
        "facts": [
            {"fact": fact.to_json(), "marks": list(_marks(fact, offsets)), "csv": _CSV.line(row)}
            for fact, row in zip(result.facts, result.to_rows("facts"), strict=True)
        ],
    }


def _placed(request: Request) -> tuple[str, Offsets]:
    """A corpus gives words alone."""
    if request.text and request.offsets:
        return request.text, request.offsets
    words = request.sentence.words
    starts = accumulate((len(word) + 1 for word in words), initial=0)
    return " ".join(words), [(at, at + len(word)) for at, word in zip(starts, words, strict=False)]


def _drawn(words: tuple[str, ...], frame: Frame, roles: RoleInventory) -> str:
    places = [frame.index, *(at for span in frame.spans for at in (span.start, span.end))]
    first, end = max(0, min(places) - _CONTEXT_WORDS), max(places) + 1 + _CONTEXT_WORDS
    shown = [*words[first:end], *["…"] * (end < len(words))]
    if first:
        shown[0] = "…"
    frame = changed(
        frame,
        index=frame.index - first,
        spans=tuple(Span(role, start - first, last - first) for role, start, last in frame.spans),
        arguments=[changed(argument, start=argument.start - first) for argument in frame.arguments],
    )
    return drawing.frame_row(shown, frame.to_proposition(), roles, frame, frame.spans)


def _outline(frame: Frame) -> dict[str, Any]:
    """`spans` has the highest threshold that each drawn span passes, as in `Frame.above`."""
    always = {span.start for span in frame.above(2).spans}
    confidences = {argument.start: argument.confidence for argument in frame.arguments}
    return {
        "index": frame.index,
        "kind": frame.kind,
        "confidence": frame.confidence,
        "spans": [1 if start in always else confidences[start] for _, start, _ in frame.spans],
    }


def _marks(fact: Fact, offsets: Offsets) -> Iterator[tuple[int, int, str]]:
    """The bounds of each run of words that are in one part of the fact, in order."""
    parts = {word: part for part, words in reversed(fact.places.items()) for word in words}
    runs = groupby(enumerate(sorted(parts)), lambda pair: (pair[1] - pair[0], parts[pair[1]]))
    for (_, part), run in runs:
        words = [word for _, word in run]
        yield offsets[words[0]][0], offsets[words[-1]][1], part
