"""A run that starts from a ready model gets that model's transformer, whatever its config names.

Users keep their own copies of the configs, and a release may put another transformer under a ready
model's name.
"""

from typing import Any

from allennlp.common import Params

from srl_plugins.labelling.store.assembly import CHANGES, read_source
from srl_plugins.labelling.store.exported import read_exported
from srl_plugins.labelling.store.ready import bundle_folder, is_ready, resolve

_LAYERS = "num_hidden_layers"


def take_ready_transformer(model: Params) -> dict[str, Any]:
    """Changes the config's `model` to suit its start. Returns what else the encoder needs."""
    start, encoder = model.params.get("start_from"), model.params.get("encoder")
    if not (is_ready(start) and isinstance(encoder, dict) and encoder.get("type") == "transformer"):
        return {}
    transformer = read_exported(resolve(start)).assets.transformer
    assert transformer
    overrides = dict(encoder.get("overrides") or {})
    if not (model.params.get("shrink_start") and _LAYERS in overrides):
        overrides[_LAYERS] = transformer["config"][_LAYERS]
    if encoder.get("low_rank") and (bundle_folder(start) / CHANGES).exists():
        # It can go on with the ready model's own changes, over the pretrained weights.
        encoder["model_name"] = read_source(bundle_folder(start))["repository"]
        encoder["overrides"] = overrides
        return {}
    return {"saved_transformer": transformer | {"config": transformer["config"] | overrides}}
