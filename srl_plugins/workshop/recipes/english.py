"""The recipes of the ready English models. `training.recipe` runs them."""

from pathlib import Path

from srl_plugins.labelling.store.ready import ENGLISH, FAST, LARGE
from srl_plugins.languages.english.styles import headline, restyle
from srl_plugins.workshop.recipes.recipe import (
    ChooseText,
    Export,
    Fetch,
    Judge,
    Recipe,
    Score,
    Step,
    Train,
)

CONFIGS, WORK, DATA = Path("training_config/en"), Path("runs/en"), Path("data")
# The encoders, as `student.libsonnet` and `large.libsonnet` name them.
_MINILM, _ROBERTA = "sentence-transformers/all-MiniLM-L12-v2", "FacebookAI/roberta-base"
_TEXT, _JUDGED = WORK / "text.jsonl", WORK / "judged.conllu"
_ATTITUDES = DATA / "factuality/attitudes.conllu"
_FETCH = [Fetch(name, DATA / name) for name in "ewt trees examples factuality coreference".split()]


def _run(config: str) -> Train:
    return Train(CONFIGS / f"{config}.jsonnet", WORK / config)


def _roles(name: str, config: str) -> list[Step]:
    run = _run(config)
    return [run, Export(run, WORK / f"{name}_roles", DATA / "ewt/dev.gold_conll")]


def _head(name: str, head: str, over: str, dev: str, extra: dict[str, list[str]]) -> list[Step]:
    parts = ("dataset_reader", "validation_dataset_reader", "model")
    overrides = {f"{part}.model": str(WORK / f"{name}_{over}") for part in parts}
    run = Train(CONFIGS / f"{head}.jsonnet", WORK / f"{name}_{head}_run", {**overrides, **extra})
    return [run, Export(run, WORK / f"{name}_{head}", DATA / dev)]


def _heads(name: str, *judged: Path) -> list[Step]:
    extra = {"dataset_reader.extra_path": list(map(str, (_ATTITUDES, *judged)))}
    return [
        *_head(name, "factuality", "roles", "factuality/dev.conllu", extra),
        *_head(name, "linking", "factuality", "coreference/gum_dev.jsonl", {}),
    ]


_HELD_OUT = [
    DATA / name.format(split)
    for name in ("ewt/{}.gold_conll", "trees/ewt/{}.conllu", "trees/gum/{}.conllu")
    for split in ("dev", "test")
]
_ENGLISH = [*_roles(ENGLISH, "student"), *_heads(ENGLISH)]
_FAST: list[Step] = [
    Fetch("speeches", DATA / "speeches"),
    # Before any training, so that a fault in the text is not found an hour later.
    ChooseText(
        _TEXT, [DATA / "speeches"], DATA / "ewt/train.gold_conll", _HELD_OUT, 420_000, headline
    ),
    *_ENGLISH,
    Score(
        WORK / f"{ENGLISH}_roles", _TEXT, DATA / "trees/gum/train.conllu", WORK / "scores", restyle
    ),
    Judge(WORK / f"{ENGLISH}_factuality", _TEXT, 80_000, _JUDGED),
    *_roles(FAST, "fast"),
    *_heads(FAST, _JUDGED),
]
RECIPES = {
    LARGE: Recipe(
        [*_FETCH, *_roles(LARGE, "large"), *_heads(LARGE)], _ROBERTA, _run("large").archive
    ),
    ENGLISH: Recipe([*_FETCH, *_ENGLISH], _MINILM),
    FAST: Recipe([*_FETCH, *_FAST], _MINILM),
}
