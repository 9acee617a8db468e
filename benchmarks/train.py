"""Seconds for a supervised epoch over 5% of EWT. The last line is JSON."""

import json
import os
import time
from tempfile import TemporaryDirectory

import torch
from allennlp.commands.train import TrainModel
from allennlp.common import Params
from allennlp.common.util import prepare_environment
from common import CONFIG, ROOT, corpus, run_stock

import srl_plugins.plugin  # noqa: F401
from srl_plugins.core.evaluation.sampling import split_corpus

FRACTION = 0.05


def training(params: Params, folder: str) -> TrainModel:
    """What `allennlp train` would run, with no validation."""
    del params.params["validation_data_path"]
    prepare_environment(params)
    return TrainModel.from_params(params, serialization_dir=folder, local_rank=0)


def main() -> None:
    os.chdir(ROOT)
    sentences = split_corpus(corpus("train"), FRACTION, 0, seed=1)
    params = Params.from_file(CONFIG.with_name("mehta_b.jsonnet"))
    params.params["dataset_reader"]["labelled_fraction"] = FRACTION
    params.params["trainer"].update(num_epochs=1, checkpointer={"save_completed_epochs": False})
    with TemporaryDirectory() as folder:
        ready = training(params, folder)
        start = time.perf_counter()
        ready.run()
        seconds = {"ours": time.perf_counter() - start}
    seconds["stock"] = run_stock("train", sentences)["seconds"]
    print(f"{len(sentences)} sentences, {torch.get_num_threads()} threads")
    print(json.dumps({name: round(each, 1) for name, each in seconds.items()}))


if __name__ == "__main__":
    main()
