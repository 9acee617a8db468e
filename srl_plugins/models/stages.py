"""A run that goes on from another: it trains that first stage if need be, and checks its labels."""

import json
import logging
import random
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from allennlp.commands.train import TrainModel
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.common.file_utils import cached_path
from allennlp.common.meta import META_NAME, Meta
from allennlp.common.util import prepare_environment
from allennlp.models.archival import CONFIG_NAME, archive_model
from allennlp.training.util import create_serialization_dir

from srl_plugins.labelling.store.exported import is_exported
from srl_plugins.labelling.store.ready import resolve

logger = logging.getLogger(__name__)

_ARCHIVE = "model.tar.gz"
# The reader's keys that change which sentences a seed draws.
_FILTERS = ("held_out", "held_out_run", "max_words")


@TrainModel.register("srl_second_stage", constructor="from_partial_objects")
class SecondStage(TrainModel):
    """Its one further key, `first_stage`, is a whole training config. If the model's `start_from`
    names a `model.tar.gz` that is not there, that config is first trained into its folder.
    """

    @classmethod
    def from_params(cls, params: Params, **extras: Any) -> TrainModel:
        first, start = params.pop("first_stage"), params["model"].get("start_from", None) or ""
        if Path(start).name == _ARCHIVE and "://" not in start and not Path(start).exists():
            logger.info("There is no %s, so the first stage is trained now", start)
            with _same_random_numbers():
                _train(first, Path(start).parent)
        return super().from_params(params, **extras)


@contextmanager
def _same_random_numbers() -> Iterator[None]:
    """A second stage is the same whether or not it had to train the first."""
    python, numpy, seed = random.getstate(), np.random.get_state(), torch.initial_seed()
    yield
    random.setstate(python)
    np.random.set_state(numpy)
    torch.manual_seed(seed)


def _train(params: Params, folder: Path) -> None:
    """One that was killed goes on from its last checkpoint."""
    create_serialization_dir(params, folder, recover=(folder / CONFIG_NAME).exists(), force=False)
    params.to_file(str(folder / CONFIG_NAME))
    Meta.new().to_file(folder / META_NAME)
    prepare_environment(params)
    training = TrainModel.from_params(params, serialization_dir=str(folder), local_rank=0)
    training.finish(training.run())
    archive_model(folder, archive_path=(partial := folder / f".{_ARCHIVE}.partial"))
    partial.replace(folder / _ARCHIVE)


class _Labels(NamedTuple):
    """Which sentences of which corpus keep their roles."""

    corpus: Path
    fraction: float
    seed: int
    filters: list[Any]

    def __str__(self) -> str:
        share = f"{100 * self.fraction:g}% of the labels"
        return f"{share} (seed {self.seed})" if self.fraction < 1 else share


def _labels(config: dict[str, Any]) -> _Labels | None:
    reader, path = config.get("dataset_reader"), config.get("train_data_path")
    reader = reader if isinstance(reader, dict) else {}
    fraction = reader.get("labelled_fraction", 1)
    if isinstance(path, dict):
        path, fraction = path["path"], path["fraction"]
    if not isinstance(path, str):
        return None
    filters = [reader.get(key) or None for key in _FILTERS]
    return _Labels(Path(path).resolve(), fraction, reader.get("seed", 0), filters)


def check_first_stage(folder: Path) -> None:
    """Refuses a run on a share of a corpus's labels, if its start saw any other of those labels."""
    if not (folder / CONFIG_NAME).exists():
        return
    config = json.loads((folder / CONFIG_NAME).read_bytes())
    start, second = config["model"].get("start_from"), _labels(config)
    if not start or not second or second.fraction == 1 or is_exported(resolve(start)):
        return
    file = Path(cached_path(start, extract_archive=True), CONFIG_NAME)
    first = _labels(json.loads(file.read_bytes())) if file.exists() else None
    if not first or first.corpus != second.corpus:
        return
    # With one seed, a smaller share is part of a larger one.
    same_draw = (first.seed, first.filters) == (second.seed, second.filters)
    if not same_draw or first.fraction > second.fraction:
        raise ConfigurationError(
            f"this run has {second} of {second.corpus.name}, but {start} saw others: it had "
            f"{first}. Give both stages the same `labelled_fraction`, `seed` and reader. A config "
            f"with a `first_stage` trains one that fits, if `start_from` is a new FOLDER/{_ARCHIVE}"
        )
