"""What `srl table` and `srl graph` share: the user's corrections, and the sentences of a graph."""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path

from srl_plugins.core.errors import InputError
from srl_plugins.meaning.entities.aliases import Aliases
from srl_plugins.meaning.entities.graph import Said
from srl_plugins.meaning.views.results import Result


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--aliases",
        type=Path,
        metavar="FILE.csv",
        help="your corrections of names, with the columns alias, name and optionally type",
    )


def aliases_of(arguments: argparse.Namespace) -> Aliases:
    from srl_plugins.formats.aliases import read_aliases

    return read_aliases(arguments.aliases) if arguments.aliases else Aliases()


def corrected(result: Result, aliases: Aliases) -> Result:
    if not (aliases.names and result.annotation):
        return result
    return Result.of(aliases.corrected(result.annotation), result.min_confidence)


def said(results: Iterable[Result], aliases: Aliases) -> Iterator[Said]:
    """The mentions keep the documents' own names, since those show which entities are the same."""
    has_mentions = False
    for result in results:
        has_mentions |= bool(result.annotation and result.annotation.mentions is not None)
        yield Said(result.source, result.mentions, corrected(result, aliases).facts)
    if not has_mentions:
        raise InputError("no line has mentions. Label the text again, with a model that links them")
