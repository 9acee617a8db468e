"""One training run of an experiment. Its config names its folder, so equal runs are shared."""

import hashlib
import json
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

import torch
from allennlp.commands.train import TrainModel
from allennlp.common import Params
from allennlp.common.util import prepare_environment
from allennlp.training.util import create_serialization_dir
from filelock import FileLock

from srl_plugins.workshop.experiments.results import write_whole


def fingerprint(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


class Run:
    def __init__(self, root: Path, config: dict[str, Any]) -> None:
        self.config = config
        self.folder = root / "runs" / fingerprint(config)
        self.log = self.folder.with_suffix(".log")

    def once(self, name: str, compute: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        """What `compute` gives, kept in the folder. Another process's work on it is waited for."""
        path = self.folder / f"{name}.json"
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{self.folder}-{name}.lock"):
            if not path.exists():
                with _logging_to(self.log):
                    write_whole(path, json.dumps(compute()))
        return json.loads(path.read_text())

    def train(self) -> dict[str, Any]:
        """The trainer's metrics. A run that was killed goes on from its last checkpoint."""
        metrics = self.once("trained", self._train)
        for checkpoint in set(self.folder.glob("*.th")) - {self.folder / "weights.th"}:
            checkpoint.unlink(missing_ok=True)
        return metrics

    def _train(self) -> dict[str, Any]:
        params, folder = Params(self.config).duplicate(), str(self.folder)
        recover = any(self.folder.glob("training_state_*"))
        create_serialization_dir(params, folder, recover, force=not recover)
        params.to_file(str(self.folder / "config.json"))
        prepare_environment(params)
        training = TrainModel.from_params(params, serialization_dir=folder, local_rank=0)
        metrics = training.run()
        # With these weights the folder is an unpacked archive.
        torch.save(training.model.state_dict(), self.folder / "weights.th")
        return metrics


@contextmanager
def _logging_to(path: Path) -> Iterator[None]:
    with path.open("a", buffering=1) as log, redirect_stdout(log), redirect_stderr(log):
        logger, handler = logging.getLogger(), logging.StreamHandler(log)
        level = logger.level
        logger.addHandler(handler)
        logger.setLevel(logging.INFO)
        try:
            yield
        finally:
            logger.removeHandler(handler)
            logger.setLevel(level)
