"""Make a graph of the JSON lines that `srl label` saved, with no model.

Its nodes are entities, and its edges facts. An entity with a proper name is one node over all the
documents. An output that ends in .html draws the main entities, and any other is GraphML.
"""

import argparse
import sys
from itertools import chain
from pathlib import Path

from srl_plugins.apps.commands.support import naming
from srl_plugins.core.errors import InputError
from srl_plugins.core.facts import ASSERTED, STANCES
from srl_plugins.formats.lines import STDIN
from srl_plugins.formats.staging import staged


def _stances(text: str) -> list[str]:
    names = list(STANCES) if text == "all" else text.split(",")
    if unknown := set(names) - set(STANCES):
        raise argparse.ArgumentTypeError(f"{min(unknown)!r} is not one of {', '.join(STANCES)}")
    return names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", metavar="SAVED", nargs="+", help="JSON lines, or - for standard input")
    add("-o", "--output", metavar="FILE", type=Path, required=True, help="a .graphml or .html file")
    add(
        "--stance",
        type=_stances,
        nargs="+",
        action="extend",
        metavar="NAME",
        help=f"which facts are edges: {', '.join(STANCES)} or all. By default, {ASSERTED}",
    )
    add("--min-confidence", type=float, default=0.0, metavar="P", help="leave out less sure facts")
    naming.add_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    from srl_plugins.formats.outputs.graph_page import write_page
    from srl_plugins.formats.outputs.graphml import write_graphml
    from srl_plugins.formats.saved import read_results
    from srl_plugins.meaning.entities.graph import build_graph

    paths, output = (
        [STDIN if name == "-" else Path(name) for name in arguments.paths],
        arguments.output,
    )
    inputs = filter(None, [*paths, arguments.aliases])
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise InputError("it is one of the inputs. Name another output", output)
    aliases, least = naming.aliases_of(arguments), arguments.min_confidence
    results = (result.above(least) for path in paths for result in read_results(path))
    stances = set(chain.from_iterable(arguments.stance or [[ASSERTED]]))
    graph = build_graph(naming.said(results, aliases), stances, aliases)
    with staged(output.parent) as stage, (stage / "graph").open("wb") as stream:
        (write_page if output.suffix.lower() in (".html", ".htm") else write_graphml)(graph, stream)
        stream.close()
        (stage / "graph").replace(output)
    print(
        f"{output} has {len(graph.nodes):,} nodes and {len(graph.edges):,} edges", file=sys.stderr
    )
