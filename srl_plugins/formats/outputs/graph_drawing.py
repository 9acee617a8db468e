"""Draws some of a graph's entities on a ring, as SVG, with a labelled arrow for each tie."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from html import escape
from typing import Any

from srl_plugins.core.facts import ASSERTED, REPORTED
from srl_plugins.meaning.entities.graph import Graph

_WIDTH, _HEIGHT, _LONGEST_LABEL = 1100, 800, 28
# About the room that a letter takes.
_LETTER_WIDTH, _LETTER_HEIGHT = 7, 15
# Where along its arrow a label may stand, the best place first.
_SHARES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)
_ARROW = (
    '<marker id="arrow" markerUnits="userSpaceOnUse" markerWidth="10" markerHeight="10" refX="10" '
    'refY="5" orient="auto"><path d="M0 1L10 5L0 9z"/></marker>'
)
# A label's middle, as x + yj, and its width.
Box = tuple[complex, float]


def is_tie(edge: Mapping[str, Any]) -> bool:
    """Whether it is said to hold. Two who never met, failed to meet or may meet are not tied."""
    is_said = edge["stance"] in (ASSERTED, REPORTED) and "modality" not in edge
    return is_said and not edge["negated"] and edge.get("factuality", 1.0) >= 0.5


def drawing(graph: Graph, main: list[str], counts: Counter[str]) -> str:
    """Each entity links to `#entityN`, by its place in `main`. Its size shows its count."""
    ties: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for start, end, edge in graph.edges:
        if start != end and start in main and end in main and is_tie(edge):
            ties[start, end][edge["label"]] += 1
    places = _places(main, list(ties))
    most = max((counts[key] for key in main), default=1)
    radii = {key: 5 + 13 * math.sqrt(counts[key] / most) for key in main}
    lines, labels, nodes, taken = [], [], [], []
    for at, key in enumerate(main):
        place, node = places[key], graph.nodes[key]
        below = place + (radii[key] + 11) * 1j
        taken += [(below, _width(node["name"])), (place, 2 * radii[key])]
        nodes.append(
            f'<a href="#entity{at}"><title>{escape(node["name"])}</title><circle '
            f'class="{escape(node["type"])}" cx="{place.real:.0f}" cy="{place.imag:.0f}" '
            f'r="{radii[key]:.0f}"/>{_text("name", below, node["name"])}</a>'
        )
    for (start, end), found in ties.items():
        heading = (places[end] - places[start]) / abs(places[end] - places[start])
        # Two arrows that go opposite ways stand side by side.
        aside = 4j * heading * ((end, start) in ties)
        tail, tip = places[start] + aside, places[end] + aside - heading * (radii[end] + 2)
        lines.append(
            f'<line x1="{tail.real:.0f}" y1="{tail.imag:.0f}" x2="{tip.real:.0f}" '
            f'y2="{tip.imag:.0f}" stroke-width="{min(found.total(), 4)}"/>'
        )
        label = found.most_common(1)[0][0] + (f" +{len(found) - 1}" if len(found) > 1 else "")
        taken.append(min(_boxes(tail, tip, label), key=lambda box: _overlaps(box, taken)))
        title = f"<title>{escape('; '.join(found))}</title>"
        labels.append(f"<g>{title}{_text('tie', taken[-1][0], label)}</g>")
    opening = f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="The main entities">'
    return "".join([opening, _ARROW, *lines, *labels, *nodes, "</svg>"])


def _places(main: list[str], pairs: list[tuple[str, str]]) -> dict[str, complex]:
    """On a ring no name hides another, and entities that are tied stand together."""
    import networkx

    joined = networkx.Graph()
    joined.add_nodes_from(main)
    joined.add_edges_from(pairs)
    order, places = list(networkx.dfs_preorder_nodes(joined)), {}
    for at, key in enumerate(order):
        angle, reach = 2 * math.pi * at / len(order), 0.9 - 0.25 * (at % 2) * (len(order) > 14)
        places[key] = complex(
            _WIDTH / 2 * (1 + 0.92 * reach * math.sin(angle)),
            _HEIGHT / 2 * (1 - reach * math.cos(angle)),
        )
    return places


def _boxes(tail: complex, tip: complex, label: str) -> Iterator[Box]:
    return ((tail + share * (tip - tail), _width(label)) for share in _SHARES)


def _overlaps(box: Box, others: list[Box]) -> int:
    middle, width = box
    return sum(
        abs((middle - other).real) < (width + room) / 2
        and abs((middle - other).imag) < _LETTER_HEIGHT
        for other, room in others
    )


def _width(label: str) -> float:
    return _LETTER_WIDTH * min(len(label), _LONGEST_LABEL)


def _text(kind: str, middle: complex, label: str) -> str:
    shown = label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"
    place = f'x="{middle.real:.0f}" y="{middle.imag + 4:.0f}"'
    return f'<text class="{kind}" {place}>{escape(shown)}</text>'
