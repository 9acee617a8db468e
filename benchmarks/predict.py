"""Sentences a second on EWT dev, with the predicates given. The last line is JSON."""

import json
import time
from collections.abc import Callable
from pathlib import Path

import torch
import transformers
from common import TRANSFORMER, archive_from_arguments, corpus, exported, run_stock

import srl_plugins
from srl_plugins.core.sentence import Sentence
from srl_plugins.modules.precision import autocast

ENCODER_BATCH = 32
PASSES = 2


def ours(model: Path | str, precision: str, sentences: list[Sentence]) -> Callable[[], object]:
    """From lists of words to the JSON that `srl label` writes."""
    labeller = srl_plugins.load(model, precision=precision)
    records = [
        {"words": list(each.words), "predicates": [one.predicate for one in each.propositions]}
        for each in sentences
    ]
    return lambda: [json.dumps(result.to_json()) for result in labeller.label(records)]


def encoder(sentences: list[Sentence]) -> Callable[[], object]:
    model = transformers.AutoModel.from_pretrained(TRANSFORMER).eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(TRANSFORMER)

    @torch.no_grad()
    def run() -> None:
        ids = tokenizer([list(each.words) for each in sentences], is_split_into_words=True)
        rows = sorted(ids["input_ids"], key=len)
        with autocast("auto", model.device):
            for at in range(0, len(rows), ENCODER_BATCH):
                batch = {"input_ids": rows[at : at + ENCODER_BATCH]}
                model(**tokenizer.pad(batch, return_tensors="pt"))

    return run


def main() -> None:
    sentences = [each for each in corpus("dev") if each.propositions]
    archive = archive_from_arguments(__doc__)
    jobs = {
        "ours": ours(archive, "auto", sentences),
        "ours_float32": ours(archive, "float32", sentences),
        "exported": ours(exported(archive), "auto", sentences),
        "exported_float32": ours(exported(archive, "float32"), "auto", sentences),
        "encoder": encoder(sentences),
    }
    # They take turns, and each keeps its best time, since the first pass compiles kernels.
    seconds: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(PASSES):
        for name, job in jobs.items():
            start = time.perf_counter()
            job()
            seconds[name].append(time.perf_counter() - start)
    best = {name: min(times) for name, times in seconds.items()}
    best["stock"] = run_stock("predict", sentences)["seconds"]
    best["stock_unsorted"] = run_stock("predict_unsorted", sentences)["seconds"]
    print(f"{len(sentences)} sentences, {torch.get_num_threads()} threads")
    print(json.dumps({name: round(len(sentences) / each, 1) for name, each in best.items()}))


if __name__ == "__main__":
    main()
