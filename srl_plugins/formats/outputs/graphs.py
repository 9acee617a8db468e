"""Writes a graph: as GraphML for Gephi and Neo4j, or as one page that draws its main entities."""

import math
import re
from collections import Counter
from html import escape
from typing import IO, Any

from srl_plugins.meaning.entities.graph import TEXT, Graph

# So many entities are drawn and listed.
MAIN = 30
_WIDTH, _HEIGHT, _LONGEST_LABEL = 1000, 680, 26
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_STYLE = """
body { margin: auto; max-width: 64rem; padding: 1rem; color: #1c2230;
  font: 16px/1.45 system-ui, sans-serif; }
svg { width: 100%; height: auto; border: 1px solid #dfe2ea; border-radius: 8px; }
line { stroke: #aab1c0; }
text { font-size: 14px; text-anchor: middle; paint-order: stroke;
  stroke: white; stroke-width: 3px; }
.person { fill: #2f6fd0; color: #2f6fd0; } .organization { fill: #b45309; color: #b45309; }
.place { fill: #1d7a3c; color: #1d7a3c; } .other { fill: #667085; color: #667085; }
h2 small, li small { font-weight: 400; color: #5d6678; } li small { display: block; }
li { margin-bottom: 0.4rem; overflow-wrap: anywhere; }
"""


def write_graphml(graph: Graph, stream: IO[bytes]) -> None:
    """Gephi shows a node's `label`, and Neo4j takes `labels` for its kind."""
    import networkx

    def clean(values: dict[str, Any]) -> dict[str, Any]:
        return {
            key: _NOT_XML.sub("\ufffd", value) if isinstance(value, str) else value
            for key, value in values.items()
        }

    whole, ids = networkx.MultiDiGraph(), {key: f"n{at}" for at, key in enumerate(graph.nodes)}
    for key, node in graph.nodes.items():
        whole.add_node(
            ids[key], **clean(node | {"label": node["name"], "labels": f":{node['type']}"})
        )
    for at, (start, end, attributes) in enumerate(graph.edges):
        whole.add_edge(ids[start], ids[end], f"e{at}", **clean(attributes))
    networkx.write_graphml(whole, stream, named_key_ids=False)


def write_page(graph: Graph, stream: IO[bytes]) -> None:
    """It has no script and no outside file."""
    counts = Counter(key for *ends, _ in graph.edges for key in dict.fromkeys(ends))
    entities = [key for key in counts if graph.nodes[key]["type"] != TEXT]
    main = _main(graph, sorted(entities, key=lambda key: -counts[key]))
    key_of_types = " ".join(
        f'<span class="{name}">● {name}</span>'
        for name in ("person", "organization", "place", "other")
    )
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
<p>The {len(main):,} main entities, of {len(entities):,}. A line joins two that share
a fact. Choose one to read its facts. {key_of_types}</p>
{_drawing(graph, main, counts)}
{sections}</body>
</html>
"""
    stream.write(page.encode(errors="backslashreplace"))


def _main(graph: Graph, ranked: list[str]) -> list[str]:
    """Returns the first entities, and those that share a fact with one, in their order."""
    first = set(ranked[: MAIN // 3])
    near = {key for *ends, _ in graph.edges if not first.isdisjoint(ends) for key in ends}
    chosen = set(sorted(ranked, key=lambda key: key not in near)[:MAIN])
    return [key for key in ranked if key in chosen]


def _drawing(graph: Graph, main: list[str], counts: Counter[str]) -> str:
    import networkx

    joined = networkx.Graph()
    joined.add_nodes_from(main)
    pairs = Counter(tuple(sorted(ends)) for *ends, _ in graph.edges if len({*ends} & {*main}) == 2)
    joined.add_edges_from(pairs)
    # On a ring no label hides another, and entities that share facts stand together.
    groups = sorted(
        networkx.connected_components(joined), key=lambda group: min(map(main.index, group))
    )
    order = [
        key
        for group in groups
        for key in networkx.dfs_preorder_nodes(joined, min(group, key=main.index))
    ]
    places = {}
    for at, key in enumerate(order):
        angle, reach = 2 * math.pi * at / len(order), 0.86 - 0.2 * (at % 2) * (len(order) > 14)
        places[key] = (
            _WIDTH / 2 * (1 + 0.93 * reach * math.sin(angle)),
            _HEIGHT / 2 * (1 - reach * math.cos(angle)),
        )
    parts = [
        '<line x1="{:.0f}" y1="{:.0f}" x2="{:.0f}" y2="{:.0f}" stroke-width="{}"/>'.format(
            *places[start], *places[end], min(count, 6)
        )
        for (start, end), count in pairs.items()
    ]
    for at, key in enumerate(main):
        (x, y), node = places[key], graph.nodes[key]
        radius, name = 5 + 13 * math.sqrt(counts[key] / counts[main[0]]), node["name"]
        label = name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1] + "…"
        parts.append(
            f'<a href="#entity{at}"><title>{escape(name)}</title>'
            f'<circle class="{escape(node["type"])}" cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}"/>'
            f'<text x="{x:.0f}" y="{y + radius + 15:.0f}">{escape(label)}</text></a>'
        )
    opening = f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="The main entities">'
    return f"{opening}{''.join(parts)}</svg>"


def _section(graph: Graph, key: str, number: int) -> str:
    node, items = graph.nodes[key], []
    for start, end, edge in graph.edges:
        if key in (start, end):
            target = graph.nodes[end]["name"] if "object" in edge else ""
            notes = [
                edge["stance"],
                edge.get("attributed_name") or edge.get("attributed_to"),
                edge.get("date"),
            ]
            place = ", ".join(
                f"{name} {edge[name]}" for name in ("file", "row", "page") if name in edge
            )
            items.append(
                f"<li><bdi>{escape(graph.nodes[start]['name'])}</bdi> "
                f"<b>{escape(edge['label'])}</b> "
                f"<bdi>{escape(target)}</bdi> <bdi>{escape(edge.get('modifiers', ''))}</bdi> "
                f"<i>({escape(', '.join(filter(None, notes)))})</i>"
                f'<small dir="auto">{escape(edge["sentence"])} {escape(place)}</small></li>\n'
            )
    return (
        f'<h2 id="entity{number}"><bdi>{escape(node["name"])}</bdi> <small>{escape(node["type"])}, '
        f"{len(items):,} facts</small></h2>\n<ul>\n{''.join(items)}</ul>\n"
    )
