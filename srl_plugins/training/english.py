"""The steps that make the ready English models: the teacher, its scores, the two students, and a
factuality head for each of the three. A step whose result is there is passed over.
"""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence
from srl_plugins.datasets.ewt.build import build as build_ewt
from srl_plugins.datasets.it_happened import build_factuality
from srl_plugins.datasets.more_data import build_examples, build_speeches
from srl_plugins.evaluation.held_out import without
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.formats.stream import InputReader
from srl_plugins.labelling.backend import Backend
from srl_plugins.labelling.opening import open_pipeline
from srl_plugins.labelling.teaching import teach
from srl_plugins.languages.english.styles import restyle
from srl_plugins.modules.encoders.low_rank import merge_in_bfloat16
from srl_plugins.modules.precision import has_amx
from srl_plugins.store import checksums
from srl_plugins.store.ready import ENGLISH, FAST, LARGE
from srl_plugins.training.english_text import choose_text, sources_in
from srl_plugins.training.judging import judge_text

CONFIGS, WORK = Path("training_config/en"), Path("runs/en")
EWT, EXAMPLES, SPEECHES = Path("data/ewt"), Path("data/examples"), Path("data/speeches")
FACTUALITY = Path("data/factuality")
EXPORTED = WORK / "exported"
# The students' encoder and the teacher's, as `student.libsonnet` and `large.libsonnet` name them.
ENCODER, LARGE_ENCODER = "sentence-transformers/all-MiniLM-L12-v2", "FacebookAI/roberta-base"
# How many words of raw text the teacher scores, and in how many of those it judges the events.
WORDS, JUDGED_WORDS = 2_020_000, 250_000
# Each model's config and its export, in the order in which they are made.
STEPS = {
    LARGE: ("large", WORK / "large_exported"),
    ENGLISH: ("student", EXPORTED),
    FAST: ("fast", WORK / "fast_exported"),
}
_TEXT, _JUDGED = WORK / "text.jsonl", WORK / "judged.conllu"


def build(
    sources: Path | None,
    model: str = ENGLISH,
    text: Path | None = None,
    held_out: Sequence[Path] = (),
    words: int = WORDS,
) -> None:
    """`text` has a file for each source of raw text. `held_out` adds to EWT's dev and test sets."""
    if not CONFIGS.is_dir():
        raise InputError(f"there is no {CONFIGS} here. `srl init .` writes it")
    for folder, fetch in (
        (EWT, build_ewt),
        (EXAMPLES, build_examples),
        (SPEECHES, build_speeches),
        (FACTUALITY, build_factuality),
    ):
        if not folder.exists():
            fetch(folder, sources)
    # Before any training, so that a fault in the text is not found an hour later.
    if model != LARGE:
        _chosen_text(text, held_out, words)
    for name, (_, folder) in STEPS.items():
        if not folder.exists():
            add_head(name, train_roles(name))
        print(f"{name} is in {folder}", flush=True)
        if name == model:
            return


def train_roles(model: str) -> Path:
    """In two runs. It gives the export, which has no factuality head yet."""
    from srl_plugins.export.export import export

    config, overrides = STEPS[model][0], {}
    if not (folder := _roles_of(model)).exists():
        if model != LARGE:
            score_text()
            gold = list(without(_split("train"), _dev_and_test()))
            overrides = {"data_loader.unlabelled_ratio": len(_chosen_text()) / len(gold)}
        archive, further = _trained(config, config, overrides), f"{config}_further"
        # A folder that an earlier `srl init` wrote has no configs for the second runs.
        if (CONFIGS / f"{further}.jsonnet").exists():
            archive = _trained(further, further, {})
        export(archive, folder, dev=EWT / "dev.gold_conll")
    return folder


def _teacher() -> Path:
    """The archive of its last run."""
    further = WORK / "large_further"
    return (further if (further / "done").exists() else WORK / "large") / "model.tar.gz"


def _roles_of(model: str) -> Path:
    return WORK / f"{STEPS[model][0]}_roles"


def add_head(model: str, roles: Path) -> None:
    """A student's head also learns from the teacher's judgements of raw text."""
    from srl_plugins.export.export import export

    config, folder = STEPS[model]
    overrides: dict[str, Any] = {
        f"{part}.model": str(roles)
        for part in ("dataset_reader", "validation_dataset_reader", "model")
    }
    if model != LARGE:
        if not _JUDGED.exists():
            judged = judge_text(STEPS[LARGE][1], _chosen_text(), JUDGED_WORDS)
            checksums.replace(_JUDGED, judged.encode())
        overrides["dataset_reader.extra_path"] = str(_JUDGED)
    export(
        _trained("factuality", f"{config}_head", overrides), folder, dev=FACTUALITY / "dev.conllu"
    )


def _trained(config: str, name: str, overrides: dict[str, Any]) -> Path:
    """AllenNLP goes on from the last checkpoint of a killed run."""
    folder = WORK / name
    if not (folder / "done").exists():
        print(f"Training {name}. The log is {folder / 'out.log'}", flush=True)
        recover = any(folder.glob("training_state_*.th"))
        _train(CONFIGS / f"{config}.jsonnet", folder, recover, overrides)
        (folder / "done").touch()
    return folder / "model.tar.gz"


def _train(config: Path, folder: Path, recover: bool, overrides: dict[str, Any]) -> None:
    command = [sys.executable, "-m", "allennlp", "train", str(config), "-s", str(folder)]
    command += ["--recover" if recover else "--force", "--include-package", "srl_plugins.plugin"]
    command += ["--overrides", json.dumps(overrides), "--file-friendly-logging"]
    if status := subprocess.run(command, stdout=subprocess.DEVNULL).returncode:
        raise InputError(f"training {config} ended with status {status}")


def _split(name: str) -> list[Sentence]:
    return list(read_corpus(EWT / f"{name}.gold_conll"))


def _dev_and_test() -> list[Sentence]:
    return [*_split("dev"), *_split("test")]


def _chosen_text(
    text: Path | None = None, held_out: Sequence[Path] = (), words: int = WORDS
) -> list[Sentence]:
    """It is chosen once, and kept, so that a run that goes on after a kill has the same text."""
    if not _TEXT.exists():
        sources = [*(sources_in(text) if text else ()), SPEECHES]
        others = [request.sentence for path in held_out for request in InputReader().read(path)]
        chosen = choose_text(sources, _split("train"), [*_dev_and_test(), *others], words)
        WORK.mkdir(parents=True, exist_ok=True)
        checksums.replace(_TEXT, jsonl.write(chosen).encode())
    elif text:
        print(f"The text was chosen before, and is in {_TEXT}", flush=True)
    return list(read_corpus(_TEXT))


def score_text() -> None:
    """On a processor that has AMX, the archive is faster than its export, and more exact."""
    from srl_plugins.models.archive import open_archive
    from srl_plugins.predictors.backend import TorchBackend

    teacher: Backend
    if has_amx():
        model, reader = open_archive(_teacher(), needs_decoder=False)
        merge_in_bfloat16(model.get_submodule("encoder.transformer"))
        teacher = TorchBackend(model.eval(), reader, "bfloat16")
    else:
        teacher = open_pipeline(_roles_of(LARGE)).backend
    teach(teacher, _chosen_text(), WORK / "scores", restyle)


def bundle(exported: Path, folder: Path, model: str = ENGLISH) -> None:
    from srl_plugins.export.bundle import write_bundle

    if model == LARGE:
        write_bundle(exported, folder, LARGE_ENCODER, _teacher())
    else:
        write_bundle(exported, folder, ENCODER)
