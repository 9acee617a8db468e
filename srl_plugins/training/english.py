"""The recipes of the ready English models. `training.recipe` runs them."""

from pathlib import Path

from srl_plugins.languages.english.styles import headline, restyle
from srl_plugins.store.ready import ENGLISH, FAST, LARGE
from srl_plugins.training.recipe import (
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
# The students' encoder and the teacher's, as `student.libsonnet` and `large.libsonnet` name them.
_MINILM, _ROBERTA = "sentence-transformers/all-MiniLM-L12-v2", "FacebookAI/roberta-base"
_TEXT, _JUDGED = WORK / "text.jsonl", WORK / "judged.conllu"
_ATTITUDES = DATA / "factuality/attitudes.conllu"
_FETCH = [Fetch(name, DATA / name) for name in "ewt trees examples factuality coreference".split()]


def _run(config: str) -> Train:
    return Train(CONFIGS / f"{config}.jsonnet", WORK / config)


def _roles(name: str, *runs: str) -> list[Step]:
    export = Export(_run(runs[-1]), WORK / f"{name}_roles", DATA / "ewt/dev.gold_conll")
    return [*map(_run, runs), export]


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
_TEACHER = [*_roles(LARGE, "large"), *_heads(LARGE)]
_TEACHING: list[Step] = [
    Fetch("speeches", DATA / "speeches"),
    # Before any training, so that a fault in the text is not found an hour later.
    ChooseText(
        _TEXT, [DATA / "speeches"], DATA / "ewt/train.gold_conll", _HELD_OUT, 420_000, headline
    ),
    *_TEACHER,
    Score(
        WORK / f"{LARGE}_roles", _TEXT, DATA / "trees/gum/train.conllu", WORK / "scores", restyle
    ),
    Judge(WORK / f"{LARGE}_factuality", _TEXT, 80_000, _JUDGED),
]
RECIPES = {
    LARGE: Recipe([*_FETCH, *_TEACHER], _ROBERTA, _run("large").archive),
    ENGLISH: Recipe(
        [
            *_FETCH,
            *_TEACHING,
            *_roles(ENGLISH, "student", "student_further"),
            *_heads(ENGLISH, _JUDGED),
        ],
        _MINILM,
    ),
    FAST: Recipe([*_FETCH, *_TEACHING, *_roles(FAST, "fast"), *_heads(FAST, _JUDGED)], _MINILM),
}
