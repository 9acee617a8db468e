"""Opens an archive as a pipeline, without trusting it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.common.util import import_module_and_submodules

from srl_plugins.core.errors import InputError
from srl_plugins.labelling.pipeline import Pipeline
from srl_plugins.models.archive import open_archive
from srl_plugins.predictors.srl_predictor import SrlPredictor


def open_with_torch(
    path: Path,
    cuda_device: int,
    include_package: str | Sequence[str] = (),
    threads: int | None = None,
    **options: Any,
) -> Pipeline:
    """With `include_package`, a decoder that the archive has from there is the default."""
    if cuda_device >= 0 and cuda_device >= (count := torch.cuda.device_count()):
        raise InputError(f"bad option: cuda_device is {cuda_device}, but torch sees {count} GPUs")
    if threads:
        torch.set_num_threads(int(threads))
    for name in [include_package] if isinstance(include_package, str) else include_package:
        import_module_and_submodules(name)
    model, reader = open_archive(path, needs_decoder=options.get("decoder") is None)
    is_foreign = not type(model.decoder).__module__.startswith("srl_plugins.")
    if include_package and is_foreign and options.get("decoder") is None:
        options["decoder"] = model.decoder
    try:
        model = model.cuda(cuda_device) if cuda_device >= 0 else model
        return SrlPredictor(model, reader, **options).pipeline
    except (ConfigurationError, TypeError, ValueError) as error:
        raise InputError(f"bad option: {error}") from None
