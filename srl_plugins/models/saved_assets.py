"""How an archive keeps a model's `Assets`, and the version of its format.

AllenNLP archives only the config, the vocabulary and the state dict. So the assets are a module's
extra state, as JSON in a tensor of bytes.
"""

import json
from collections.abc import Mapping
from typing import Any

import torch
from allennlp.data import Vocabulary

from srl_plugins.core.errors import InputError
from srl_plugins.labelling.store.assets import Assets
from srl_plugins.modules import format_1

# Format 2 has the assets in the weights, format 3 may have a parser and a factuality head, and
# format 4 a names head.
FORMAT_VERSION = 4
ASSETS_KEY = "saved_assets._extra_state"


def to_tensor(assets: Assets) -> torch.Tensor:
    return torch.frombuffer(bytearray(json.dumps(vars(assets)).encode()), dtype=torch.uint8)


class SavedAssets(torch.nn.Module):
    def __init__(self, assets: Assets) -> None:
        super().__init__()
        self._assets = assets

    def get_extra_state(self) -> torch.Tensor:
        return to_tensor(self._assets)

    def _load_from_state_dict(self, *args: Any, **kwargs: Any) -> None:
        """Loads nothing: the model was built from its assets, and format 1 has none here."""


def mark_format(vocab: Vocabulary) -> None:
    format_1.store(vocab, "format", FORMAT_VERSION)


def check_format(vocab: Vocabulary) -> None:
    if (version := format_1.fetch(vocab, "format")) > FORMAT_VERSION:
        raise InputError(
            f"the archive has format {version}, and this release of srl_plugins reads up to "
            f"format {FORMAT_VERSION}. Upgrade srl_plugins"
        )


def read_assets(vocab: Vocabulary, weights: Mapping[str, torch.Tensor]) -> Assets:
    check_format(vocab)
    if ASSETS_KEY in weights:
        return Assets.from_json(json.loads(weights[ASSETS_KEY].cpu().numpy().tobytes()))
    assets = Assets(*format_1.fetch(vocab, "frames"))
    if "stored_transformer_labels" in vocab.get_namespaces():
        assets.transformer = format_1.fetch(vocab, "transformer")
    return assets
