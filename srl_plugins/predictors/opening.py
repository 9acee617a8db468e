"""Opens an archive as a pipeline, without trusting it."""

from pathlib import Path
from typing import Any

import torch
from allennlp.common.checks import ConfigurationError

from srl_plugins.core.errors import InputError
from srl_plugins.labelling.pipeline import Pipeline
from srl_plugins.models.archive import open_archive
from srl_plugins.predictors.srl_predictor import SrlPredictor


def open_with_torch(
    path: Path,
    cuda_device: int,
    threads: int | None = None,
    **options: Any,
) -> Pipeline:
    """The default decoder is the exact one, as for an export, unless the archive has a plugin's."""
    if cuda_device >= 0 and cuda_device >= (count := torch.cuda.device_count()):
        raise InputError(f"bad option: cuda_device is {cuda_device}, but torch sees {count} GPUs")
    if threads:
        torch.set_num_threads(int(threads))
    model, reader = open_archive(path, needs_decoder=options.get("decoder") is None)
    is_foreign = not type(model.decoder).__module__.startswith("srl_plugins.")
    if not (is_foreign or model.decoder.registered_name == "exact") and not options.get("decoder"):
        options["decoder"] = "exact"
    try:
        model = model.cuda(cuda_device) if cuda_device >= 0 else model
        return SrlPredictor(model, reader, **options).pipeline
    except (ConfigurationError, TypeError, ValueError) as error:
        raise InputError(f"bad option: {error}") from None
