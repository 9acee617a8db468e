"""Dev F1 of `en` against the scored words that it has seen, from `srl build en`'s checkpoints.

It writes `results/en.json` and `docs/images/learning_curve.png`.
"""

import json
import re
from dataclasses import replace

import torch
from common import ROOT, corpus, paired, record, scorer
from matplotlib.figure import Figure

from srl_plugins.formats.corpus import read_corpus
from srl_plugins.labelling.options import array_decoder
from srl_plugins.labelling.pipeline import Pipeline
from srl_plugins.models.archive import open_archive
from srl_plugins.predictors.backend import TorchBackend

WORK = ROOT / "runs" / "en"


def dev_f1(pipeline: Pipeline) -> float:
    gold = corpus("dev")
    results = pipeline.label([replace(sentence, parse_spans=None) for sentence in gold])
    return scorer(paired(gold, results)).overall().scores()["f1"]


def main() -> None:
    run = WORK / "student"
    model, reader = open_archive(run / "model.tar.gz")
    decoder = array_decoder(json.loads((run / "config.json").read_bytes())["model"]["decoder"], {})
    pipeline = Pipeline(TorchBackend(model.eval(), reader, "auto"), decoder)
    steps = int(re.findall(r"\d+/(\d+) \[", (run / "out.log").read_text("utf-8"))[0])
    words = sum(len(sentence.words) for sentence in read_corpus(WORK / "text.jsonl"))
    curve = {words: dev_f1(pipeline)}
    for file in run.glob("model_state_e0_b*.th"):
        model.load_state_dict(torch.load(file, weights_only=True))
        curve[words * int(file.stem.rpartition("b")[2]) // steps] = dev_f1(pipeline)
    curve = dict(sorted(curve.items()))
    record(curve, ROOT / "results" / "en.json", "dev_f1_by_words_seen")
    axes = Figure(figsize=(6, 3), layout="constrained").subplots()
    axes.plot([seen / 1e6 for seen in curve], list(curve.values()), "o-")
    axes.set(xlabel="Millions of scored words seen", ylabel="Dev F1", xlim=(0, None))
    axes.figure.savefig(ROOT / "docs" / "images" / "learning_curve.png", dpi=90)


if __name__ == "__main__":
    main()
