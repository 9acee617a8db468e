"""What the page is sent: an opening, and then each sentence with its facts, mentions and frames."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from srl_plugins.apps.server.reading import Text
from srl_plugins.core.documents import Offsets
from srl_plugins.core.facts import Fact
from srl_plugins.core.frames import RoleInventory
from srl_plugins.formats.outputs.output import Output, csv_lines
from srl_plugins.meaning.views import drawing
from srl_plugins.meaning.views.results import Result
from srl_plugins.meaning.views.wording import marks_of, named_parts

_CSV = Output("csv", rows="facts")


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


def sentence(result: Result, roles: RoleInventory) -> dict[str, Any]:
    (text, offsets), source = drawing.placed_text(result), result.source
    row = f"row {source.row}" if source.file and source.row else ""
    frames = [
        {
            "index": frame.index,
            "confidence": frame.confidence,
            "drawing": drawing.frame_row(result, frame.to_proposition(), roles, frame, frame.spans),
        }
        for frame in sorted(result.frames, key=lambda frame: frame.index)
    ]
    facts = [
        {
            "fact": fact.to_json(),
            "parts": named_parts(fact),
            "badges": marks_of(fact),
            "entities": fact.entities,
            "marks": list(_marks(fact, offsets)),
            "csv": csv_lines(_CSV, [cells]),
        }
        for fact, cells in zip(result.facts, result.to_rows("facts"), strict=True)
    ]
    mentions = [
        {key: getattr(mention, key) for key in ("entity", "name", "type", "proper")}
        | {"start": offsets[mention.start][0], "end": offsets[mention.end][1]}
        for mention in result.mentions
    ]
    return {
        "text": text,
        "opens_document": source.opens_document,
        "paragraph": source.paragraph,
        "place": " · ".join(filter(None, [row, drawing.place_of(source)])),
        "frames": frames,
        "facts": facts,
        "mentions": mentions,
    }


def _marks(fact: Fact, offsets: Offsets) -> Iterator[tuple[int, int, str]]:
    """The bounds of each run of words that are in one part of the fact, in order."""
    parts = {word: part for part, words in reversed(fact.places.items()) for word in words}
    runs = groupby(enumerate(sorted(parts)), lambda pair: (pair[1] - pair[0], parts[pair[1]]))
    for (_, part), run in runs:
        words = [word for _, word in run]
        yield offsets[words[0]][0], offsets[words[-1]][1], part
