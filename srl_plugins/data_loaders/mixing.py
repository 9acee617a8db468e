"""Gives each training step a labelled batch and an unlabelled one."""

import logging
import math
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import Any, Optional

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import DataLoader, DatasetReader, Instance, Vocabulary, allennlp_collate
from allennlp.nn.util import dist_reduce, move_to_device

from srl_plugins.core.errors import InputError, as_one_message
from srl_plugins.core.evaluation.held_out import without
from srl_plugins.core.sentence import Sentence
from srl_plugins.data_loaders.batching import make_batches, size

logger = logging.getLogger(__name__)


def _sentence(instance: Instance) -> Sentence:
    return instance["sentences"].metadata


@DataLoader.register("srl_mixing")
class MixingLoader(DataLoader):
    """An epoch is a pass over the labelled sentences. The unlabelled ones go round on their own.

    What an epoch holds depends only on the seed and its number, so `--recover` repeats no data.

    # Parameters

    batch_size : Labelled sentences a step, on average. A batch of long sentences has fewer.
    unlabelled_ratio : Unlabelled sentences for each labelled one.
    unlabelled_path : Further unlabelled data, such as a treebank, or a list of corpora. Any roles
        in it are dropped, and so is a sentence that repeats a labelled one, whatever its case and
        punctuation.
    unlabelled_reader : Reads `unlabelled_path`, whole.
    shuffle : Off for validation.
    extra_path : Further labelled data, which goes round on its own and joins the labelled batches.
        It adds no steps.
    extra_reader : Reads `extra_path`.
    extra_ratio : Extra sentences for each labelled one.
    min_steps : An epoch of a small corpus has as many passes as give it so many steps.
    """

    @as_one_message()
    def __init__(
        self,
        reader: DatasetReader,
        data_path: Any,
        batch_size: int = 16,
        unlabelled_ratio: float = 1.0,
        unlabelled_path: Any = None,
        unlabelled_reader: Optional[DatasetReader] = None,
        shuffle: bool = True,
        extra_path: Optional[str] = None,
        extra_reader: Optional[DatasetReader] = None,
        extra_ratio: float = 1.0,
        min_steps: int = 1,
    ) -> None:
        if batch_size < 1 or min(unlabelled_ratio, extra_ratio) < 0:
            raise ConfigurationError("batch_size must be 1 or more, and the ratios 0 or more")
        instances = [instance for instance in reader.read(data_path) if _sentence(instance).words]
        self._labelled = [instance for instance in instances if _sentence(instance).labelled]
        self._unlabelled = [instance for instance in instances if not _sentence(instance).labelled]
        if not self._labelled:
            raise InputError(
                f"{data_path}: no sentence has roles, and this corpus must be labelled"
            )
        if unlabelled_path is not None:
            if unlabelled_reader is None:
                raise ConfigurationError("unlabelled_path needs an unlabelled_reader")
            self._add_unlabelled(unlabelled_reader, unlabelled_path)
        self._extra: list[Instance] = []
        if extra_path is not None:
            if extra_reader is None:
                raise ConfigurationError("extra_path needs an extra_reader")
            self._extra = list(extra_reader.read(extra_path))
            if not all(_sentence(instance).labelled for instance in self._extra):
                raise InputError(f"{extra_path}: expected roles in every sentence of extra_path")
        logger.info(
            "%d labelled and %d unlabelled sentences", len(self._labelled), len(self._unlabelled)
        )
        # All workers stop when the first runs out of batches, so they agree on a count.
        steps = math.ceil(len(self._labelled) / batch_size)
        self._steps = dist_reduce(steps, torch.distributed.ReduceOp.MIN)
        self._passes = max(1, math.ceil(min_steps / self._steps))
        self._ratio, self._extra_ratio, self._shuffle = unlabelled_ratio, extra_ratio, shuffle
        self._seed = torch.initial_seed()
        self._epoch = 0
        self._device: torch.device | None = None

    def _add_unlabelled(self, reader: DatasetReader, path: Any) -> None:
        instances = list(reader.read(path))
        fresh = without(map(_sentence, instances), map(_sentence, self._labelled))
        kept = {sentence.words for sentence in fresh if sentence.words}
        for instance in instances:
            if (sentence := _sentence(instance)).words in kept:
                instance["sentences"].metadata = replace(sentence.without_labels(), labelled=False)
                self._unlabelled.append(instance)

    @property
    def draws_unlabelled(self) -> bool:
        return round(self._ratio * len(self._labelled)) > 0

    def __len__(self) -> int:
        return self._steps * self._passes

    def __iter__(self) -> Iterator[dict[str, Any]]:
        epoch = self._epoch
        self._epoch += 1
        for number in range(epoch * self._passes, (epoch + 1) * self._passes):
            yield from self._pass(number, epoch)

    def _pass(self, number: int, epoch: int) -> Iterator[dict[str, Any]]:
        rng = random.Random(f"{self._seed} {number}") if self._shuffle else None
        extra = self._draw(self._extra, self._extra_ratio, number)
        labelled = self._batches(self._labelled + extra, rng)
        unlabelled = self._batches(self._draw(self._unlabelled, self._ratio, number), rng)
        for batch, other in zip_longest(labelled, unlabelled):
            step = {**allennlp_collate(batch), "epoch": epoch}
            if other:
                step["unlabelled"] = allennlp_collate(other)
            yield step if self._device is None else move_to_device(step, self._device)

    def _batches(self, pool: list[Instance], rng: random.Random | None) -> list[list[Instance]]:
        sizes = [size(_sentence(instance)) for instance in pool]
        return [[pool[index] for index in batch] for batch in make_batches(sizes, self._steps, rng)]

    def _draw(self, pool: list[Instance], ratio: float, number: int) -> list[Instance]:
        """A pass's stretch of an endless chain of shuffles."""
        count = round(ratio * len(self._labelled)) if pool else 0
        drawn: list[Instance] = []
        while len(drawn) < count:
            lap, start = divmod(number * count + len(drawn), len(pool))
            rng = random.Random(f"{self._seed} lap {lap}")
            drawn += rng.sample(pool, len(pool))[start:][: count - len(drawn)]
        return drawn

    def iter_instances(self) -> Iterator[Instance]:
        yield from self._labelled
        yield from self._extra
        yield from self._unlabelled

    def index_with(self, vocab: Vocabulary) -> None:
        for instance in self.iter_instances():
            instance.index_fields(vocab)

    def set_target_device(self, device: torch.device) -> None:
        self._device = device
