"""Writes a graph as one page: a drawing of its main entities, and each one's timeline and facts."""

from collections import Counter
from html import escape
from typing import IO, Any

from srl_plugins.core.entities import TYPES
from srl_plugins.formats.outputs.graph_drawing import drawing, is_tie
from srl_plugins.meaning.entities.graph import TEXT, Graph

# So many entities are drawn and listed.
MAIN = 30
_STYLE = """
body { margin: auto; max-width: 64rem; padding: 1rem; color: #1c2230;
  font: 16px/1.45 system-ui, sans-serif; }
svg { width: 100%; height: auto; border: 1px solid #dfe2ea; border-radius: 8px; }
line { stroke: #aab1c0; marker-end: url(#arrow); } marker { fill: #8790a3; }
text { font-size: 14px; text-anchor: middle; paint-order: stroke;
  stroke: white; stroke-width: 3px; }
text.tie { font-size: 12px; font-style: italic; fill: #4a5468; }
.person { fill: #2f6fd0; color: #2f6fd0; } .organization { fill: #b45309; color: #b45309; }
.place { fill: #1d7a3c; color: #1d7a3c; } .other { fill: #667085; color: #667085; }
h2 small, li small { font-weight: 400; color: #5d6678; } li small { display: block; }
h3 { margin-bottom: 0; font-size: 1rem; color: #4a5468; }
li { margin-bottom: 0.4rem; overflow-wrap: anywhere; }
ol { list-style: none; padding-left: 7rem; }
time { float: left; margin-left: -7rem; font-weight: 600; font-variant-numeric: tabular-nums; }
"""


def write_page(graph: Graph, stream: IO[bytes]) -> None:
    """It has no script and no outside file."""
    counts = Counter(key for *ends, _ in graph.edges for key in dict.fromkeys(ends))
    entities = [key for key in counts if graph.nodes[key]["type"] != TEXT]
    main = _main(graph, sorted(entities, key=lambda key: -counts[key]))
    key_of_types = " ".join(f'<span class="{name}">●&nbsp;{name}</span>' for name in TYPES)
    sections = "".join(_section(graph, key, at) for at, key in enumerate(main))
    page = f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Entities and facts</title>
<style>{_STYLE}</style>
</head>
<body>
<h1>Entities and facts</h1>
<p>The {len(main):,} main entities, of {len(entities):,}. An arrow is a fact that is said to hold.
Choose an entity to read its timeline and all its facts. {key_of_types}</p>
{drawing(graph, main, counts)}
{sections}</body>
</html>
"""
    stream.write(page.encode(errors="backslashreplace"))


def _main(graph: Graph, ranked: list[str]) -> list[str]:
    """Returns the first entities, and those that are tied to one, in their order. A description
    has a place only if no proper name needs it.
    """
    ranked = sorted(ranked, key=lambda key: not graph.nodes[key]["proper"])
    first = set(ranked[: MAIN // 3])
    ties = (ends for *ends, edge in graph.edges if is_tie(edge) and not first.isdisjoint(ends))
    near = first.union(*ties)
    order = sorted(ranked, key=lambda key: (not graph.nodes[key]["proper"], key not in near))
    chosen = set(order[:MAIN])
    return [key for key in ranked if key in chosen]


def _section(graph: Graph, key: str, number: int) -> str:
    node, edges = graph.nodes[key], [edge for edge in graph.edges if key in edge[:2]]
    dated = sorted((edge for edge in edges if "date" in edge[2]), key=lambda edge: edge[2]["date"])
    timeline = "".join(_item(graph, *edge) for edge in dated)
    others = "".join(_item(graph, *edge) for edge in edges if "date" not in edge[2])
    return (
        f'<h2 id="entity{number}"><bdi>{escape(node["name"])}</bdi> <small>{escape(node["type"])}, '
        f"{len(edges):,} {'fact' if len(edges) == 1 else 'facts'}</small></h2>\n"
        + (timeline and f"<h3>Timeline</h3>\n<ol>\n{timeline}</ol>\n")
        + (others and f"<h3>With no date</h3>\n<ul>\n{others}</ul>\n")
    )


def _item(graph: Graph, start: str, end: str, edge: dict[str, Any]) -> str:
    target = graph.nodes[end]["name"] if "object" in edge else ""
    date = f"<time>{escape(edge['date'])}</time> " if "date" in edge else ""
    source = edge.get("attributed_name") or edge.get("attributed_to")
    place = ", ".join(f"{name} {edge[name]}" for name in ("file", "row", "page") if name in edge)
    return (
        f"<li>{date}<bdi>{escape(graph.nodes[start]['name'])}</bdi> <b>{escape(edge['label'])}</b> "
        f"<bdi>{escape(target)}</bdi> <bdi>{escape(edge.get('modifiers', ''))}</bdi>"
        + (f" <i>(source: <bdi>{escape(source)}</bdi>)</i>" if source else "")
        + f'<small dir="auto">{escape(edge["sentence"])} {escape(place)}</small></li>\n'
    )
