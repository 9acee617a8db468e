"""Starts a model from the weights in another run's archive, packed or not."""

import logging
from pathlib import Path

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.common.file_utils import cached_path

logger = logging.getLogger(__name__)

# These have a row for each label. A vocabulary that extends the archive's adds rows at the end.
_GROWING = ("tagger.output.", "transitions", "roleset_head.rolesets.")
_REQUIRED = ("encoder.", "tagger.")


def warm_start(model: torch.nn.Module, archive: str) -> None:
    """The encoder and tagger must be in the archive. Other parts start afresh if they are not."""
    folder = cached_path(archive, extract_archive=True)
    saved = torch.load(Path(folder, "weights.th"), map_location="cpu")
    for name, own in model.state_dict().items():
        if name not in saved and not name.startswith(_REQUIRED):
            logger.info("%s is not in %s, and starts afresh", name, archive)
            continue
        if name in saved and name.startswith(_GROWING):
            rows = (slice(len(saved[name])),) * (2 if name == "transitions" else 1)
            own = own[rows]
        if name not in saved or own.shape != saved[name].shape:
            raise ConfigurationError(f"{archive} is of another model: {name} does not match")
        own.copy_(saved[name])
