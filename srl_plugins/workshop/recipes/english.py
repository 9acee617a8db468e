"""The recipes of the ready English models. Each starts from pretrained weights."""

from pathlib import Path

from srl_plugins.labelling.store.ready import ENGLISH, FAST, LARGE
from srl_plugins.languages.english.styles import headline, restyle
from srl_plugins.workshop.recipes.recipe import (
    ChooseText,
    Export,
    Fetch,
    Judge,
    MakeTrees,
    MarkNames,
    Recipe,
    Score,
    Step,
    Train,
)

CONFIGS, WORK, DATA = Path("training_config/en"), Path("runs/en"), Path("data")
# The encoders, as `student.libsonnet` and `large.libsonnet` name them.
_SMALL, _BASE = "cross-encoder/nli-deberta-v3-xsmall", "cross-encoder/nli-deberta-v3-base"
_NAMES_TEACHER = "dslim/bert-base-NER"
_TEXT, _RARE, _JUDGED = WORK / "text.jsonl", WORK / "rare.conllu", WORK / "judged.conllu"
_ATTITUDES = DATA / "factuality/attitudes.conllu"
_CORPORA = "ewt trees examples speeches names factuality coreference".split()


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


def _factuality(name: str, *judged: Path) -> list[Step]:
    extra = {"dataset_reader.extra_path": list(map(str, (_ATTITUDES, *judged)))}
    return _head(name, "factuality", "roles", "factuality/dev.conllu", extra)


def _heads(name: str, *judged: Path) -> list[Step]:
    return [
        *_factuality(name, *judged),
        *_head(name, "linking", "factuality", "coreference/calibration.jsonl", {}),
    ]


_HELD_OUT = [
    DATA / name.format(split)
    for name in ("ewt/{}.gold_conll", "trees/ewt/{}.conllu", "trees/gum/{}.conllu")
    for split in ("dev", "test")
]
_TREEBANKS = [DATA / f"trees/{name}/train.conllu" for name in ("ewt", "gum")]
_PREPARE: list[Step] = [
    *(Fetch(name, DATA / name) for name in _CORPORA),
    ChooseText(
        _TEXT, [DATA / "speeches"], DATA / "ewt/train.gold_conll", _HELD_OUT, 420_000, headline
    ),
    MarkNames(_NAMES_TEACHER, _TREEBANKS, _TEXT, 60_000, WORK / "names"),
    MakeTrees(_TREEBANKS, 150, _RARE),
]
_STAGES = [*_PREPARE, _run("large"), _run("large_2")]
_LARGE = [*_STAGES, _run("large_3"), *_roles(LARGE, "large_4"), *_heads(LARGE)]
_SCORED = [_TREEBANKS[1], _RARE, DATA / "names"]
_ENGLISH = [
    *_STAGES,
    *_roles("teacher", "large_2"),
    *_factuality("teacher"),
    Score(WORK / "teacher_roles", _TEXT, _SCORED, WORK / "scores", restyle),
    Judge(WORK / "teacher_factuality", _TEXT, 80_000, _JUDGED),
    *_roles(ENGLISH, "student"),
    *_heads(ENGLISH, _JUDGED),
]
_FAST = [*_ENGLISH, *_roles(FAST, "fast"), *_heads(FAST, _JUDGED)]
RECIPES = {
    LARGE: Recipe(_LARGE, _BASE, low_rank=_run("large_4").archive),
    ENGLISH: Recipe(_ENGLISH, _SMALL),
    FAST: Recipe(_FAST, _SMALL),
}
