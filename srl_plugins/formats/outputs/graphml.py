"""Writes a graph as GraphML, in the way that Gephi's and Neo4j's importers read it."""

import re
from collections import Counter
from typing import IO, Any
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from srl_plugins.meaning.entities.graph import Graph

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_TYPES = {bool: "boolean", int: "long", float: "double", str: "string"}


def write_graphml(graph: Graph, stream: IO[bytes]) -> None:
    """Neo4j's importer knows `labels` and `label` by their keys' ids, and an edge's `label` only as
    its first value. Gephi merges the edges between two nodes unless they differ in `type`, so that
    counts them.
    """
    root = Element("graphml", xmlns="http://graphml.graphdrawing.org/xmlns")
    body, types = Element("graph", edgedefault="directed"), dict[tuple[str, str], set[type]]()

    def add(tag: str, values: dict[str, Any], **attributes: str) -> None:
        element = SubElement(body, tag, attributes)
        for key, value in values.items():
            types.setdefault((tag, key), set()).add(type(value))
            text = str(value).lower() if isinstance(value, bool) else str(value)
            SubElement(element, "data", key=key).text = _NOT_XML.sub("\ufffd", text)

    for key, node in graph.nodes.items():
        add("node", node | {"label": node["name"], "labels": f":{node['type']}"}, id=key)
    parallel = Counter[tuple[str, str]]()
    for at, (start, end, edge) in enumerate(graph.edges):
        parallel[start, end] += 1
        count = str(parallel[start, end])
        add("edge", edge, id=f"e{at}", source=start, target=end, type=count)
    for (tag, key), found in types.items():
        # JSON may have written 1.0 as 1.
        kind = _TYPES[float if float in found else found.pop()]
        SubElement(root, "key", {"id": key, "for": tag, "attr.name": key, "attr.type": kind})
    root.append(body)
    indent(root)
    ElementTree(root).write(stream, "utf-8", xml_declaration=True)
