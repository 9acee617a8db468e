"""What the benchmarks share: EWT, a model, and an environment for AllenNLP's own SRL."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import srl_plugins
from srl_plugins.core.evaluation.attachment import attachment_scores
from srl_plugins.core.evaluation.scoring import Scorer
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.meaning.views.results import Result

# A fault in the rules raises, here and in every process that a benchmark starts.
os.environ["SRL_STRICT"] = "1"

Pairs = list[tuple[Sentence, Sentence]]
ROOT = Path(__file__).parents[1]
WORK = ROOT / "runs" / "benchmarks"
SRL = Path(sys.executable).with_name("srl")
CONFIG = ROOT / "training_config" / "ewt" / "joint_ssl.jsonnet"
TRANSFORMER = "sentence-transformers/all-MiniLM-L6-v2"
# AllenNLP's `srl_bert` fails on transformers 5. Torch stays the same for both sides.
STOCK_PACKAGES = ["transformers==4.49.0", "tokenizers==0.21.4", "huggingface-hub==0.34.4"]


def corpus(split: str) -> list[Sentence]:
    path = ROOT / "data" / "ewt" / f"{split}.gold_conll"
    if not path.exists():
        sys.exit(f"{path} is missing. Run: srl data ewt data/ewt")
    return list(read_corpus(path))


def scorer(pairs: Pairs) -> Scorer:
    own = Scorer()
    for pair in pairs:
        own.add(*pair)
    return own


def paired(gold: list[Sentence], results: list[Result]) -> Pairs:
    return list(zip(gold, [each.to_sentence() for each in results], strict=True))


def attachment(labeller: "srl_plugins.Labeller", file: Path) -> dict[str, float]:
    """Scores its parser on a treebank, with the words given."""
    gold = list(read_corpus(file))
    backend, pairs = labeller.pipeline.backend, []
    for batch in backend.batches(gold):
        trees = backend.encode([Sentence(gold[at].words) for at in batch]).trees()
        pairs += zip((gold[at].tree for at in batch), trees, strict=True)
    return attachment_scores(pairs)


def record(figures: Any, file: Path | None, key: str) -> None:
    """Prints them, and keeps them under `key` in a results file, beside what that has."""
    figures = json.loads(json.dumps(figures), parse_float=lambda text: round(float(text), 3))
    print(json.dumps(figures))
    if file:
        kept = json.loads(file.read_bytes()) if file.exists() else {}
        file.write_text(json.dumps(kept | {key: figures}, indent=1) + "\n")


def archive_from_arguments(description: str | None) -> Path:
    """The archive named on the command line, or else one trained for two short epochs."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("archive", nargs="?", type=Path, help=f"a model of {CONFIG.name}")
    archive = parser.parse_args().archive or WORK / "brief" / "model.tar.gz"
    if archive.parent == WORK / "brief" and not archive.exists():
        print("Training a model briefly", file=sys.stderr)
        brief = {"trainer.num_epochs": 2, "data_loader.unlabelled_ratio": 0}
        brief["trainer.callbacks"] = []
        command = ["train", CONFIG, "-f", "-s", archive.parent, "-o", json.dumps(brief)]
        run = [sys.executable, "-m", "allennlp", *command]
        subprocess.run(run, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    return archive


def exported(archive: Path, precision: str = "int8") -> Path:
    folder = WORK / f"exported_{precision}"
    shutil.rmtree(folder, ignore_errors=True)
    subprocess.run([SRL, "export", archive, folder, "--precision", precision], check=True)
    return folder


def run_stock(task: str, sentences: list[Sentence]) -> dict[str, Any]:
    """Run `stock.py` with the older libraries in front of this environment's."""
    import torch  # here, since a child of `scaling.py` would inherit its peak memory

    libraries = WORK / "stock_libraries"
    if not libraries.exists():
        install = ["install", "--quiet", "--no-deps", "--target", libraries, *STOCK_PACKAGES]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    job = {"task": task, "threads": torch.get_num_threads(), "transformer": TRANSFORMER}
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("stock.py")],
        input=json.dumps(job | {"sentences": [each.to_json() for each in sentences]}),
        env={**os.environ, "PYTHONPATH": str(libraries)},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return json.loads(done.stdout.splitlines()[-1])
