"""A grid file: which regimes to train, at which label fractions and seeds, and how to test them."""

import json
import os
from dataclasses import MISSING, dataclass, field, fields
from itertools import product
from pathlib import Path
from typing import Any, TypeVar

import _jsonnet

from srl_plugins.core.errors import InputError, located
from srl_plugins.core.syntax import SPAN_RULES

T = TypeVar("T")

# The grid without its configs, which cannot be evaluated until a run's settings are added.
_OUTLINE = """grid { regimes: [
  { [key]: regime[key] for key in std.objectFields(regime) if key != 'config' }
  for regime in grid.regimes
] }"""


@dataclass(frozen=True)
class Evaluation:
    corpus: str
    decoder: str | dict[str, Any] | None = None
    parse: bool = False
    span_rule: str = SPAN_RULES[0]
    given_predicates: bool = True
    fraction: float = 1.0
    beam_sizes: list[int] = field(default_factory=list)
    against: str | list[str] | None = None
    heads: bool = False
    roles: list[str] | None = None

    @property
    def baselines(self) -> list[str]:
        return [self.against] if isinstance(self.against, str) else self.against or []


@dataclass(frozen=True)
class Regime:
    position: int
    name: str
    fractions: list[float]
    seeds: list[int]
    evaluations: dict[str, Evaluation]
    start_from: str | None = None
    settings_from: str | None = None
    controls: list[str] = field(default_factory=list)
    search: dict[str, list[Any]] = field(default_factory=dict)

    def candidates(self) -> list[dict[str, Any]]:
        """Every combination of the searched settings; one empty one if there is no search."""
        combinations = product(*self.search.values())
        return [dict(zip(self.search, values, strict=True)) for values in combinations]


class Grid:
    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            raise InputError(f"{path}: no such file")
        outline = self._evaluate(_OUTLINE)
        self.regimes: list[Regime] = []
        for position, entry in enumerate(outline.pop("regimes")):
            with located(f"{path}: regime {entry.get('name', position + 1)}"):
                self.regimes.append(self._regime({**outline, **entry, "position": position}))

    def _regime(self, entry: dict[str, Any]) -> Regime:
        entry["evaluations"] = {
            name: _build(Evaluation, each) for name, each in entry.get("evaluations", {}).items()
        }
        regime = _build(Regime, entry)
        lists = (regime.fractions, regime.seeds, *regime.search.values())
        if not all(isinstance(each, list) and each for each in lists):
            raise InputError("fractions, seeds and each searched setting must be a list of values")
        for name, evaluation in regime.evaluations.items():
            for other in set(evaluation.baselines) - set(regime.evaluations):
                raise InputError(f"{name} is against {other}, which is no evaluation")
            if not Path(evaluation.corpus).exists():
                raise InputError(f"{evaluation.corpus}: no such file or folder")
        for fraction in regime.fractions:
            earlier = {each.name: each for each in self.regimes if fraction in each.fractions}
            if regime.name in earlier:
                raise InputError(f"it is listed twice for the fraction {fraction}")
            for name in filter(None, [regime.start_from, regime.settings_from, *regime.controls]):
                if name not in earlier or not set(regime.seeds) <= set(earlier[name].seeds):
                    raise InputError(f"it needs {name} before it, at {fraction}, with its seeds")
        self.config(regime, regime.candidates()[0])
        return regime

    def config(self, regime: Regime, settings: dict[str, Any]) -> dict[str, Any]:
        """The regime's training config, with these of its hidden fields overridden."""
        config = f"grid.regimes[{regime.position}].config"
        if unknown := set(settings) - set(self._evaluate(f"std.objectFieldsAll({config})")):
            raise InputError(f"the config has no setting {min(unknown)!r}")
        return self._evaluate(f"{config} + {json.dumps(settings)}")

    def _evaluate(self, expression: str) -> Any:
        snippet = f"local grid = import {json.dumps(str(self.path.resolve()))}; {expression}"
        try:
            return json.loads(_jsonnet.evaluate_snippet("grid", snippet, ext_vars=dict(os.environ)))
        except RuntimeError as error:
            raise InputError(f"{self.path}: {str(error).strip()}") from None


def _build(kind: type[T], values: dict[str, Any]) -> T:
    known = {each.name: each for each in fields(kind)}  # type: ignore[arg-type]
    for key in sorted(values.keys() - known.keys()):
        raise InputError(f"{key!r} is not a key; choose from {sorted(known.keys() - {'position'})}")
    for key, each in known.items():
        if key not in values and each.default is MISSING and each.default_factory is MISSING:
            raise InputError(f"{key!r} is missing")
    return kind(**values)
