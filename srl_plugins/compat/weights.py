"""Loads weights without running code. The stock stack's torch has no `weights_only`."""

import inspect
import pickle
import re
import zipfile
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import torch

_TENSOR_PARTS = re.compile(
    r"collections\.OrderedDict|torch\._utils\._rebuild_tensor_v2|torch\.[A-Za-z0-9]+Storage"
)


class _TensorUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if not _TENSOR_PARTS.fullmatch(f"{module}.{name}"):
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a tensor")
        return super().find_class(module, name)


def load_tensors(path: Path) -> dict[str, torch.Tensor]:
    # Torch's other two layouts, the legacy one and TorchScript's, would bypass the unpickler.
    with path.open("rb") as file:
        zipped = file.read(4) == b"PK\x03\x04" and zipfile.is_zipfile(file)
        if not zipped or any("constants.pkl" in name for name in zipfile.ZipFile(file).namelist()):
            raise pickle.UnpicklingError("not a file of tensors")
    if "weights_only" in inspect.signature(torch.load).parameters:
        return torch.load(path, map_location="cpu", weights_only=True)
    restricted = SimpleNamespace(__name__="pickle", Unpickler=_TensorUnpickler)
    return torch.load(path, map_location="cpu", pickle_module=restricted)
