"""Averages a trained model with the exported one that it started from."""

import shutil
from pathlib import Path

import torch

from srl_plugins.models.archive import unpacked
from srl_plugins.store.exported import Exported
from srl_plugins.store.quantization import restored


def write_halfway(archive: Path, start: Exported, folder: Path) -> None:
    """Writes an unpacked archive. The two make different mistakes, and their mean makes fewer.

    A row for a label that `start` lacks stays as it is.
    """
    with unpacked(archive) as files:
        shutil.copytree(files, folder, dirs_exist_ok=True)
    weights = torch.load(folder / "weights.th", map_location="cpu")
    for name, before in restored(start.weights).items():
        if name in weights:
            weights[name][: len(before)].lerp_(torch.from_numpy(before), 0.5)
    torch.save(weights, folder / "weights.th")
