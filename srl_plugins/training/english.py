"""The steps that make the ready English model. A step whose result is there is passed over."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence
from srl_plugins.datasets.ewt.build import build as build_ewt
from srl_plugins.datasets.more_data import build_examples, build_speeches
from srl_plugins.evaluation.held_out import sentence_key, without
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.labelling.opening import open_pipeline
from srl_plugins.labelling.teaching import teach
from srl_plugins.languages.english.styles import headline, restyle
from srl_plugins.store import ready

CONFIGS, WORK = Path("training_config/en"), Path("runs/en")
EWT, EXAMPLES, SPEECHES = Path("data/ewt"), Path("data/examples"), Path("data/speeches")
EXPORTED = WORK / "exported"
# The student's encoder, as `student.libsonnet` names it.
ENCODER = "sentence-transformers/all-MiniLM-L12-v2"
# A longer sentence of raw text costs much and teaches no more.
_LONGEST = 35
_HELD_OUT_RUN = 6


def build(sources: Path | None) -> None:
    from srl_plugins.export.export import export

    if not CONFIGS.is_dir():
        raise InputError(f"there is no {CONFIGS} here. `srl init .` writes it")
    for folder, fetch in ((EWT, build_ewt), (EXAMPLES, build_examples), (SPEECHES, build_speeches)):
        if not folder.exists():
            fetch(folder, sources)
    if not (WORK / "teacher_exported").exists():
        export(_trained("teacher"), WORK / "teacher_exported")
    score_text()
    _trained("first")
    second = _trained("second").parent
    if not EXPORTED.exists():
        export(
            _averaged(_trained("distilled").parent, second), EXPORTED, dev=EWT / "dev.gold_conll"
        )
    print(f"The model is in {EXPORTED}")


def _trained(name: str) -> Path:
    """AllenNLP goes on from the last epoch that a killed run finished."""
    folder = WORK / name
    if not (folder / "done").exists():
        print(f"Training {name}. The log is {folder / 'out.log'}", flush=True)
        _train(CONFIGS / f"{name}.jsonnet", folder, any(folder.glob("training_state_*.th")))
        (folder / "done").touch()
    return folder / "model.tar.gz"


def _averaged(last: Path, earlier: Path) -> Path:
    """An unpacked archive, halfway between two runs' weights. It is more accurate than either."""
    import torch

    folder = WORK / "averaged"
    shutil.copytree(last / "vocabulary", folder / "vocabulary", dirs_exist_ok=True)
    shutil.copyfile(last / "config.json", folder / "config.json")
    weights, others = (torch.load(each / "best.th", map_location="cpu") for each in (last, earlier))
    for name, own in weights.items():
        if own.is_floating_point() and name in others and others[name].shape == own.shape:
            own.lerp_(others[name], 0.5)
    torch.save(weights, folder / "weights.th")
    return folder


def _train(config: Path, folder: Path, recover: bool) -> None:
    command = [sys.executable, "-m", "allennlp", "train", str(config), "-s", str(folder)]
    command += ["--recover" if recover else "--force", "--include-package", "srl_plugins.plugin"]
    if status := subprocess.run(command, stdout=subprocess.DEVNULL).returncode:
        raise InputError(f"training {config} ended with status {status}")


def score_text() -> None:
    held_out = [
        each for name in ("dev", "test") for each in read_corpus(EWT / f"{name}.gold_conll")
    ]
    gold = list(without(read_corpus(EWT / "train.gold_conll"), held_out))
    # The speeches are much alike, so half of their sentences are enough.
    raw = [*read_corpus(EXAMPLES / "examples.jsonl"), *list(read_corpus(SPEECHES, "text"))[::2]]
    raw = [each for each in raw if len(each.words) <= _LONGEST]
    raw += filter(None, map(headline, gold + raw[::4]))
    # One of each, and none that is also labelled.
    labelled = {each.words for each in gold}
    distinct: dict[tuple[str, ...], Sentence] = {}
    for each in without(raw, held_out, _HELD_OUT_RUN):
        if each.words not in labelled and sentence_key(each.words):
            distinct.setdefault(each.words, each)
    teacher = open_pipeline(WORK / "teacher_exported").backend
    teach(
        teacher,
        # The teacher trained on the gold sentences, so its scores on them add the least.
        [*gold[::3], *distinct.values()],
        WORK / "scores",
        lambda words, verbs: words if words in labelled else restyle(words, verbs),
    )


def bundle(exported: Path, folder: Path) -> None:
    """What we trained, with none of PropBank's descriptions, and where the rest is to be had."""
    from huggingface_hub import hf_hub_download

    folder.mkdir(parents=True, exist_ok=True)
    for name in ready.OWN_FILES:
        shutil.copyfile(exported / name, folder / name)
    ready.set_descriptions(folder, {})
    names = (ready.HUB_TOKENIZER, ready.HUB_WEIGHTS)
    files = [Path(hf_hub_download(ENCODER, name)) for name in names]
    files += [folder / name for name in ready.OWN_FILES]
    # The hub's cache keeps a revision's files in a folder of its name.
    source = {"repository": ENCODER, "revision": files[0].parent.name}
    sums = {file.name: ready.sha256(file) for file in files}
    (folder / ready.SOURCE).write_bytes(
        json.dumps(source | {"sha256": sums}, indent=1).encode() + b"\n"
    )
