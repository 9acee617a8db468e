"""An experiment's stored results."""

import json
from pathlib import Path
from typing import Any

from srl_plugins.core.errors import InputError, located

FORMAT_VERSION = 1

# One regime at one fraction under one evaluation. docs/experiments.md lists the keys.
Row = dict[str, Any]


def main_evaluation(rows: list[Row], regime: str) -> str:
    """Of the regime's evaluations, the one that most rows share."""
    names = [row["evaluation"] for row in rows]
    return max((row["evaluation"] for row in rows if row["regime"] == regime), key=names.count)


def write_whole(path: Path, text: str) -> None:
    """A kill leaves the old file or the new one."""
    partial = path.with_name(f".{path.name}.partial")
    partial.write_text(text, encoding="utf-8")
    partial.replace(path)


def write_results(path: Path, rows: list[Row]) -> None:
    lines = ",\n".join(json.dumps(row) for row in rows)
    write_whole(path, f'{{"format": {FORMAT_VERSION}, "rows": [\n{lines}\n]}}\n')


def read_results(path: Path) -> list[Row]:
    with located(path):
        try:
            stored = json.loads(path.read_bytes())
            version, rows = int(stored["format"]), stored["rows"]
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"not the results of an experiment: {error}") from None
        if version > FORMAT_VERSION:
            raise InputError(f"the results have the newer format {version}. Upgrade srl_plugins")
    return rows
