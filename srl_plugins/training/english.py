"""The steps that make the ready English models: the teacher, its scores, and the two students.

A step whose result is there is passed over.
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
from srl_plugins.datasets.more_data import build_examples, build_speeches
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.formats.stream import InputReader
from srl_plugins.labelling.opening import open_pipeline
from srl_plugins.labelling.teaching import teach
from srl_plugins.languages.english.styles import restyle
from srl_plugins.store import checksums
from srl_plugins.store.ready import ENGLISH, FAST, LARGE
from srl_plugins.training.english_text import choose_text, sources_in

CONFIGS, WORK = Path("training_config/en"), Path("runs/en")
EWT, EXAMPLES, SPEECHES = Path("data/ewt"), Path("data/examples"), Path("data/speeches")
EXPORTED = WORK / "exported"
# The students' encoder and the teacher's, as `student.libsonnet` and `large.libsonnet` name them.
ENCODER, LARGE_ENCODER = "sentence-transformers/all-MiniLM-L12-v2", "FacebookAI/roberta-base"
# How many words of raw text the teacher scores.
WORDS = 2_400_000
# Each model's config and its export, in the order in which they are made.
STEPS = {
    LARGE: ("large", WORK / "large_exported"),
    ENGLISH: ("student", EXPORTED),
    FAST: ("fast", WORK / "fast_exported"),
}
_TEXT = WORK / "text.jsonl"


def build(
    sources: Path | None,
    model: str = ENGLISH,
    text: Path | None = None,
    held_out: Sequence[Path] = (),
    words: int = WORDS,
) -> None:
    """`text` has a file for each source of raw text. `held_out` adds to EWT's dev and test sets."""
    from srl_plugins.export.export import export

    if not CONFIGS.is_dir():
        raise InputError(f"there is no {CONFIGS} here. `srl init .` writes it")
    for folder, fetch in ((EWT, build_ewt), (EXAMPLES, build_examples), (SPEECHES, build_speeches)):
        if not folder.exists():
            fetch(folder, sources)
    # Before any training, so that a fault in the text is not found an hour later.
    if model != LARGE:
        _chosen_text(text, held_out, words)
    for name, (config, folder) in STEPS.items():
        if not folder.exists():
            overrides = {}
            if name != LARGE:
                score_text()
                ratio = len(_chosen_text()) / len(_split("train"))
                overrides = {"data_loader.unlabelled_ratio": ratio}
            export(_trained(config, overrides), folder, dev=EWT / "dev.gold_conll")
        print(f"{name} is in {folder}", flush=True)
        if name == model:
            return


def _trained(name: str, overrides: dict[str, Any]) -> Path:
    """AllenNLP goes on from the last checkpoint of a killed run."""
    folder = WORK / name
    if not (folder / "done").exists():
        print(f"Training {name}. The log is {folder / 'out.log'}", flush=True)
        recover = any(folder.glob("training_state_*.th"))
        _train(CONFIGS / f"{name}.jsonnet", folder, recover, overrides)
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


def _chosen_text(
    text: Path | None = None, held_out: Sequence[Path] = (), words: int = WORDS
) -> list[Sentence]:
    """It is chosen once, and kept, so that a run that goes on after a kill has the same text."""
    if not _TEXT.exists():
        sources = [*(sources_in(text) if text else ()), SPEECHES]
        others = [request.sentence for path in held_out for request in InputReader().read(path)]
        chosen = choose_text(
            sources, _split("train"), [*_split("dev"), *_split("test"), *others], words
        )
        WORK.mkdir(parents=True, exist_ok=True)
        checksums.replace(_TEXT, jsonl.write(chosen).encode())
    elif text:
        print(f"The text was chosen before, and is in {_TEXT}", flush=True)
    return list(read_corpus(_TEXT))


def score_text() -> None:
    teacher = open_pipeline(STEPS[LARGE][1]).backend
    teach(teacher, _chosen_text(), WORK / "scores", restyle)


def bundle(exported: Path, folder: Path, model: str = ENGLISH) -> None:
    from srl_plugins.export.bundle import write_bundle

    if model == LARGE:
        write_bundle(exported, folder, LARGE_ENCODER, WORK / STEPS[LARGE][0] / "model.tar.gz")
    else:
        write_bundle(exported, folder, ENCODER)
