"""Runs a grid, a seed at a time, so that a comparison is whole as early as it can be."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from allennlp.models import Archive, load_archive

from srl_plugins.workshop.experiments.bootstrap import paired_gain
from srl_plugins.workshop.experiments.evaluation import evaluate
from srl_plugins.workshop.experiments.grid import Evaluation, Grid, Regime
from srl_plugins.workshop.experiments.results import Row
from srl_plugins.workshop.experiments.runs import Run, fingerprint

# A regime, a fraction and an evaluation.
Key = tuple[str, float, str]


class Cell(NamedTuple):
    regime: Regime
    fraction: float
    seed: int

    def __str__(self) -> str:
        return f"{self.regime.name}, {100 * self.fraction:g}% of labels, seed {self.seed}"


class Runner:
    """`announce` is told of each run before it is trained."""

    def __init__(self, grid: Grid, root: Path, announce: Callable[[str], None]) -> None:
        self._grid, self._root, self._announce = grid, root, announce
        seeds = sorted({seed for regime in grid.regimes for seed in regime.seeds})
        self.cells = [
            Cell(regime, fraction, seed)
            for seed in seeds
            for regime in grid.regimes
            for fraction in regime.fractions
            if seed in regime.seeds
        ]
        # Each is keyed by regime and fraction, and then by seed or by evaluation and seed.
        self._searches: dict[tuple[str, float], list[dict[str, Any]]] = {}
        self._chosen: dict[tuple[str, float], dict[str, Any]] = {}
        self._runs: dict[tuple[str, float, int], Run] = {}
        self._measured: dict[Key, dict[int, dict[str, Any]]] = {}
        # Keyed by the two sides, and by how many seeds they had.
        self._gains: dict[tuple[Key, Key, int], dict[str, float]] = {}

    def run(self, cell: Cell) -> None:
        regime, fraction, seed = cell
        key = (regime.name, fraction)
        if key not in self._chosen:
            self._search(cell)
        run = self._runs[(*key, seed)] = self._train(cell, self._chosen[key])
        device = run.config["trainer"].get("cuda_device", -1)
        archive = cache(lambda: load_archive(run.folder, cuda_device=device))
        for name, evaluation in regime.evaluations.items():
            self._measured.setdefault((*key, name), {})[seed] = _measure(run, archive, evaluation)

    def _search(self, cell: Cell) -> None:
        """Choose the regime's settings by dev F1, with its first seed."""
        regime, fraction, _ = cell
        given = self._chosen[regime.settings_from, fraction] if regime.settings_from else {}
        candidates = [given | each for each in regime.candidates() if each]
        tried = self._searches[regime.name, fraction] = [
            {"settings": each, "dev_f1": self._train(cell, each).train()["best_validation_f1"]}
            for each in candidates
        ]
        best = max(tried, key=lambda each: each["dev_f1"], default={"settings": given})
        self._chosen[regime.name, fraction] = best["settings"]

    def _train(self, cell: Cell, searched: dict[str, Any]) -> Run:
        regime, fraction, seed = cell
        settings = {**searched, "seed": seed, "labelled_fraction": fraction}
        if regime.start_from:
            settings["start_from"] = str(self._runs[regime.start_from, fraction, seed].folder)
        config = self._grid.config(regime, settings)
        # The grid has trained the first stage, so its config is no part of this run's name.
        if regime.start_from and config.pop("first_stage", None):
            del config["type"]
        run = Run(self._root, config)
        self._announce(f"{cell}{f' {searched}' if searched else ''}: {run.log}")
        run.train()
        return run

    def rows(self) -> Iterator[Row]:
        """What has been measured so far."""
        for regime in self._grid.regimes:
            for fraction in regime.fractions:
                for name in regime.evaluations:
                    if (regime.name, fraction, name) in self._measured:
                        yield self._row(regime, fraction, name)

    def _row(self, regime: Regime, fraction: float, name: str) -> Row:
        by_seed = self._measured[regime.name, fraction, name]
        rivals = {control: (control, fraction, name) for control in regime.controls}
        if baselines := regime.evaluations[name].baselines:
            rivals = {each: (regime.name, fraction, each) for each in baselines}
        return {
            "regime": regime.name,
            "fraction": fraction,
            "evaluation": name,
            "corpus": regime.evaluations[name].corpus,
            "settings": self._chosen[regime.name, fraction],
            "search": self._searches[regime.name, fraction],
            "seeds": [
                {
                    "seed": seed,
                    "run": self._runs[regime.name, fraction, seed].folder.name,
                    "scores": each["scores"],
                    "labels": each["labels"],
                }
                for seed, each in by_seed.items()
            ],
            "gains": {
                rival: self._gain((regime.name, fraction, name), key)
                for rival, key in rivals.items()
                if key in self._measured
            },
        }

    def _gain(self, ours: Key, rival: Key) -> dict[str, float]:
        seeds = self._measured[ours]
        key = (ours, rival, len(seeds))
        if key not in self._gains:
            self._gains[key] = paired_gain(
                [each["counts"] for each in seeds.values()],
                [self._measured[rival][seed]["counts"] for seed in seeds],
            )
        return self._gains[key]


def _measure(run: Run, archive: Callable[[], Archive], evaluation: Evaluation) -> dict[str, Any]:
    settings = asdict(evaluation) | {"against": None}
    # Left unset, these two are no part of the name, so that stored evaluations are found.
    named = {key: own for key, own in settings.items() if own or key not in ("heads", "roles")}
    name = f"evaluation-{fingerprint(named)}"
    return run.once(name, lambda: evaluate(archive(), evaluation))
