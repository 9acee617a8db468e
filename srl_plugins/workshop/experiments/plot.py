"""F1 against the share of labels."""

from pathlib import Path
from statistics import mean, stdev

from matplotlib.figure import Figure

from srl_plugins.workshop.experiments.results import Row, main_evaluation


def plot(rows: list[Row], path: Path) -> None:
    """A line for each regime, under its main evaluation. Bars are standard deviations."""
    figure = Figure(figsize=(6.4, 4), layout="constrained")
    axes = figure.subplots()
    for regime in dict.fromkeys(row["regime"] for row in rows):
        own = [row for row in rows if row["regime"] == regime]
        main = main_evaluation(rows, regime)
        points = sorted(
            (100 * row["fraction"], [seed["scores"]["f1"] for seed in row["seeds"]])
            for row in own
            if row["evaluation"] == main
        )
        axes.errorbar(
            [share for share, _ in points],
            [mean(values) for _, values in points],
            [stdev(values) if len(values) > 1 else 0 for _, values in points],
            marker="o",
            capsize=3,
            label=regime.replace("$", r"\$"),
        )
    shares = sorted({100 * row["fraction"] for row in rows})
    axes.set(xscale="log", xlabel="Share of the training labels", ylabel="F1")
    axes.set_xticks(shares, [f"{share:g}%" for share in shares])
    axes.minorticks_off()
    axes.grid(alpha=0.3)
    if rows:
        axes.legend(frameon=False)
    figure.savefig(path, dpi=110)
