"""Train and test a grid of regimes, label fractions and seeds, and report on it.

It writes NAME.json, NAME.md and NAME.png, after the grid file's name. Run it again to go on after a
kill. Grids that share a folder share their equal runs.
"""

import argparse
import sys
from pathlib import Path

from srl_plugins import compat
from srl_plugins.core.errors import InputError
from srl_plugins.workshop.experiments.results import Row, read_results, write_results, write_whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("grid", metavar="GRID", type=Path, help="a grid in Jsonnet")
    parser.add_argument(
        "-s", "--serialization-dir", metavar="DIR", type=Path, required=True, help="where to work"
    )
    parser.add_argument(
        "--report", action="store_true", help="only redraw the tables and plot from DIR/NAME.json"
    )


def run(arguments: argparse.Namespace) -> None:
    results = arguments.serialization_dir / f"{arguments.grid.stem}.json"
    if results.resolve() == arguments.grid.resolve():
        raise InputError(f"{results}: the results would replace the grid; choose another folder")
    if arguments.report:
        _report(read_results(results), results)
    else:
        _run_grid(arguments.grid, results)
    print(results.with_suffix(".md").read_text(encoding="utf-8"), end="")


def _run_grid(path: Path, results: Path) -> None:
    compat.require_allennlp()
    from allennlp.common.checks import ConfigurationError
    from allennlp.common.plugins import import_plugins
    from tqdm import tqdm

    import srl_plugins.plugin  # noqa: F401
    from srl_plugins.workshop.experiments.grid import Grid
    from srl_plugins.workshop.experiments.runner import Runner

    if Path(".allennlp_plugins").exists():
        import_plugins()
    runner = Runner(Grid(path), results.parent, lambda text: tqdm.write(text, sys.stderr))
    for cell in tqdm(runner.cells, unit="run", disable=None):
        try:
            runner.run(cell)
        except (ConfigurationError, FloatingPointError) as error:
            raise InputError(f"{cell}: {error}") from None
        rows = list(runner.rows())
        write_results(results, rows)
        _report(rows, results)


def _report(rows: list[Row], results: Path) -> None:
    from srl_plugins.workshop.experiments.plot import plot
    from srl_plugins.workshop.experiments.tables import to_markdown

    write_whole(results.with_suffix(".md"), to_markdown(rows))
    plot(rows, results.with_suffix(".png"))
