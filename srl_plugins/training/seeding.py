"""Gives each training step its own random numbers, so that a recovered run has the same dropout."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import torch

from srl_plugins.core.sentence import Sentence


@contextmanager
def seeded_step(
    seed: int, epoch: int | None, sentences: Sequence[Sentence], device: torch.device
) -> Iterator[None]:
    """Torch's generators are as they were afterwards. With no `epoch` they are left alone, since a
    batch would get the same dropout each time.
    """
    devices = [device.index] if device.type == "cuda" else []
    with torch.random.fork_rng(devices, enabled=epoch is not None):
        if epoch is not None:
            own = zlib.crc32(ascii((seed, epoch, [each.words for each in sentences])).encode())
            torch.default_generator.manual_seed(own)
            for index in devices:
                torch.cuda.default_generators[index].manual_seed(own)
        yield
