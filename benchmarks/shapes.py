"""Dev F1 and speed of shapes for `en_fast`, each cut down from `en` and trained briefly.

It needs the teacher's scores that `srl build en` leaves, and writes `results/en_fast.json`.
"""

import json
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from common import ROOT, SRL, WORK, corpus, paired, record, scorer

import srl_plugins
from srl_plugins.core.sentence import Sentence

CONFIG = ROOT / "training_config" / "en" / "fast.jsonnet"
# The share of a whole run's steps, which is about 120,000 scored words.
SHARE = 0.06
PASSES, SENTENCES_A_TURN = 3, 250


class Shape(NamedTuple):
    layers: int
    feed_forward: int
    tagger: int
    tagger_layers: int

    def __str__(self) -> str:
        return "-".join(map(str, self))


SHAPES = [
    Shape(3, 1536, 160, 2),
    Shape(3, 768, 160, 2),
    Shape(4, 768, 160, 2),
    Shape(4, 384, 128, 2),
    Shape(3, 768, 224, 1),
    Shape(2, 1536, 160, 2),
]


def trained(shape: Shape) -> Path:
    """Gives its export. One that is there already is kept."""
    run = WORK / "shapes" / str(shape)
    if not (folder := run / "exported").exists():
        encoder = {"num_hidden_layers": shape.layers, "intermediate_size": shape.feed_forward}
        tagger = {"hidden_size": shape.tagger, "num_layers": shape.tagger_layers}
        run.parent.mkdir(parents=True, exist_ok=True)
        config = run.with_suffix(".jsonnet")
        config.write_text(
            f"(import {json.dumps(str(CONFIG))}) + {{"
            f"start_from:: 'en', labelled_fraction:: {SHARE}, unlabelled_ratio:: 9, model+: {{"
            f"encoder+: {{ overrides+: {json.dumps(encoder)} }},"
            f"tagger+: {json.dumps(tagger)} }} }}"
        )
        train = [sys.executable, "-m", "allennlp", "train", config, "-f", "-s", run]
        for command in (train, [SRL, "export", run / "model.tar.gz", folder]):
            subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    return folder


def timed(labellers: dict[str, srl_plugins.Labeller], given: list[Sentence]) -> dict[str, float]:
    """Each one's seconds. They take short turns, since the machine's speed drifts."""
    seconds = dict.fromkeys(labellers, 0.0)
    for at in range(0, len(given), SENTENCES_A_TURN):
        part = given[at : at + SENTENCES_A_TURN]
        times: dict[str, list[float]] = {name: [] for name in labellers}
        for _ in range(PASSES):
            for name, labeller in labellers.items():
                start = time.process_time()
                labeller.label_sentences(part)
                times[name].append(time.process_time() - start)
        seconds = {name: seconds[name] + min(times[name]) for name in seconds}
    return seconds


def main() -> None:
    gold = [sentence for sentence in corpus("dev") if sentence.propositions]
    given = [replace(sentence, parse_spans=None) for sentence in gold]
    labellers = {str(shape): srl_plugins.load(trained(shape)) for shape in SHAPES}
    seconds, figures = timed(labellers, given), {}
    for name, labeller in labellers.items():
        scores = scorer(paired(gold, labeller.label_sentences(given))).overall().scores()
        figures[name] = {"f1": scores["f1"], "speed": round(len(gold) / seconds[name])}
    record(figures, ROOT / "results" / "en_fast.json", "shapes")


if __name__ == "__main__":
    main()
