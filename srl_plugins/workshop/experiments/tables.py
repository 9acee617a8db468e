"""An experiment's results as Markdown tables."""

import re
from collections.abc import Iterable, Sequence
from statistics import mean, stdev

from srl_plugins.workshop.experiments.results import Row, main_evaluation

_HEADINGS = {"f1": "F1", "rho_u": "ρ_u", "rho_o": "ρ_o", "rho_f": "ρ_f"}


def figure(values: Sequence[float]) -> str:
    """The mean and, for several seeds, the standard deviation."""
    if not values:
        return ""
    return f"{mean(values):.1f}" + (f" ± {stdev(values):.1f}" if len(values) > 1 else "")


def _escaped(text: object) -> str:
    return re.sub(r"([\\|<>*`\[\]&])", r"\\\1", " ".join(str(text).split()))


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join("| " + " | ".join(map(_escaped, line)) + " |" for line in lines)


def _over_seeds(row: Row, group: str, key: str) -> str:
    return figure([seed[group][key] for seed in row["seeds"] if key in seed[group]])


def _keys(rows: list[Row], group: str) -> list[str]:
    return list({key: None for row in rows for seed in row["seeds"] for key in seed[group]})


def _gains(row: Row) -> str:
    template = "{gain:+.1f} ({low:+.1f} to {high:+.1f}) over "
    return "; ".join(template.format(**gain) + name for name, gain in row["gains"].items())


def _scores(rows: list[Row]) -> str:
    keys = [key for key in _keys(rows, "scores") if key != "f1"]
    headings = [_HEADINGS.get(key, key.replace("_", " ").replace("f1", "F1")) for key in keys]
    lines = [
        [
            *(row["regime"], row["evaluation"], len(row["seeds"])),
            *(_over_seeds(row, "scores", "f1"), _gains(row)),
            *(_over_seeds(row, "scores", key) for key in keys),
        ]
        for row in rows
    ]
    return _table(["Regime", "Evaluation", "Seeds", "F1", "Gain (95% interval)", *headings], lines)


def _labels(rows: list[Row]) -> str:
    """Under each regime's main evaluation."""
    main = {regime: main_evaluation(rows, regime) for regime in _regimes(rows)}
    shown = [row for row in rows if row["evaluation"] == main[row["regime"]]]
    lines = [
        [label, *(_over_seeds(row, "labels", label) for row in shown)]
        for label in sorted(_keys(shown, "labels"))
    ]
    return _table(["F1", *(f"{row['regime']} ({row['evaluation']})" for row in shown)], lines)


def _regimes(rows: list[Row]) -> dict[str, Row]:
    return {row["regime"]: row for row in rows}


def _searches(rows: list[Row]) -> str:
    lines = [
        [
            name,
            ", ".join(f"{key} {value}" for key, value in each["settings"].items()),
            f"{each['dev_f1']:.1f}",
            "yes" if each["settings"] == row["settings"] else "",
        ]
        for name, row in _regimes(rows).items()
        for each in row["search"]
    ]
    return _table(["Regime", "Settings", "Dev F1", "Chosen"], lines) if lines else ""


def to_markdown(rows: list[Row]) -> str:
    parts = []
    for fraction in sorted({row["fraction"] for row in rows}):
        own = [row for row in rows if row["fraction"] == fraction]
        parts += [f"## {100 * fraction:g}% of labels", _scores(own), _searches(own), _labels(own)]
    return "\n\n".join(filter(None, parts)) + "\n"
