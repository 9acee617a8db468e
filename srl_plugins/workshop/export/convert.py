"""Describes a trained model as an exported one, and refuses what the ONNX backend cannot run."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from srl_plugins.core.errors import InputError
from srl_plugins.labelling.encoding.distances import is_deberta_v3
from srl_plugins.labelling.encoding.wordpieces import FIRST_POSITION
from srl_plugins.labelling.store.balance import Balance, balanced
from srl_plugins.labelling.store.exported import Exported
from srl_plugins.labelling.store.heads import Head
from srl_plugins.labelling.store.low_rank import merged
from srl_plugins.labelling.store.quantization import stored
from srl_plugins.models import ConstrainedSrl
from srl_plugins.models.saved_assets import ASSETS_KEY
from srl_plugins.modules import (
    ConstituentHead,
    PairTagger,
    ParserHead,
    PredicateAwareTagger,
    RolesetHead,
    TransformerEncoder,
)
from srl_plugins.modules.decoding.decoder import ExactDecoder
from srl_plugins.modules.encoders.low_rank import change_name, plain_name

_PLAIN_TRANSFORMER = {
    "hidden_act": "gelu",
    "position_embedding_type": "absolute",
    "is_decoder": False,
}


def to_exported(
    model: ConstrainedSrl,
    span_rule: str,
    precision: str,
    balances: Mapping[str, Balance] | None = None,
) -> Exported:
    config = {
        "encoder": _encoder(model.encoder),
        "tagger": _tagger(model.tagger),
        "constituent_head": _constituent_head(model.constituent_head),
        "roleset_head": _roleset_head(model.roleset_head),
        "parser_head": _parser_head(model),
        "decoder": _decoder(model.decoder),
    }
    weights: dict[str, np.ndarray] = {}
    for name, weight in balanced(merged(*split_weights(model)), balances or {}).items():
        weights |= stored(name, weight, precision)
    transformer = dict(model.assets.transformer or {})
    # Where the starting weights were is no business of those who get the export.
    transformer["config"] = {
        key: value for key, value in transformer["config"].items() if key != "_name_or_path"
    }
    senses = list(model.roleset_head.features.seen) if model.roleset_head else []
    assets = replace(model.assets, transformer=transformer)
    roles = list(model.tag_set.roles)
    exported = Exported(precision, config, span_rule, roles, senses, assets, weights)
    if parser := model.parser_head:
        exported.relations, exported.word_classes = parser.relations, parser.word_classes
    return exported


def split_weights(model: ConstrainedSrl) -> tuple[dict[str, np.ndarray], dict[str, np.ndarray]]:
    """The weights under a plain model's names, and any low-rank changes to them."""
    weights, changes = {}, {}
    for name, tensor in model.state_dict().items():
        if name == ASSETS_KEY or name.startswith(("losses.", f"{Head.FACTUALITY.value}.")):
            continue
        array = np.ascontiguousarray(tensor.float().numpy())
        if change := change_name(name):
            changes[change] = array
        else:
            weights[plain_name(name)] = array
    return weights, changes


def _refusal(what: str, covered: str) -> InputError:
    return InputError(f"{what} cannot be exported, only {covered}. `srl label` opens the archive")


def _encoder(encoder: Any) -> dict[str, Any]:
    families = "a transformer of the BERT, RoBERTa, XLM-R or DeBERTa-v3 family"
    if type(encoder) is not TransformerEncoder:
        raise _refusal(f"its encoder, {type(encoder).__name__},", families)
    config = encoder.description["config"]
    if config["model_type"] not in FIRST_POSITION and not is_deberta_v3(config):
        raise _refusal(f"a transformer of the type {config['model_type']!r}", families)
    for key, plain in _PLAIN_TRANSFORMER.items():
        if config.get(key, plain) != plain:
            raise _refusal(f"a transformer whose {key} is {config[key]!r}", f"one with {plain!r}")
    return {"type": "transformer", "pooling": encoder.pooling, "window": encoder.window}


def _tagger(tagger: Any) -> dict[str, Any]:
    if type(tagger) is PairTagger:
        return {"type": "pair", "hidden_size": tagger.output.in_features}
    if type(tagger) is not PredicateAwareTagger:
        raise _refusal(f"its tagger, {type(tagger).__name__},", "`predicate_aware` and `pair`")
    return {
        "type": "predicate_aware",
        "hidden_size": tagger.output.in_features,
        "num_layers": len(tagger.lstm.forwards),
        "max_distance": tagger.distance.num_embeddings // 2,
    }


def _constituent_head(head: Any) -> dict[str, Any] | None:
    if head is not None and type(head) is not ConstituentHead:
        raise _refusal(f"its constituent head, {type(head).__name__},", "`boundaries`")
    return head and {"hidden_size": head.end.in_features}


def _roleset_head(head: Any) -> dict[str, Any] | None:
    if head is not None and type(head) is not RolesetHead:
        raise _refusal(f"its roleset head, {type(head).__name__},", "`candidates`")
    return head and {"hidden_size": head.word.out_features, "read_particles": bool(head.particle)}


def _parser_head(model: ConstrainedSrl) -> dict[str, Any] | None:
    head = model.parser_head
    if head is not None and type(head) is not ParserHead:
        raise _refusal(f"its parser head, {type(head).__name__},", "`biaffine`")
    return None if head is None else ParserHead.sizes_of(model.state_dict(), Head.PARSER.value)


def _decoder(decoder: Any) -> dict[str, Any]:
    """Labelling starts from the exact decoder, whichever one validated the archive."""
    settings = decoder.given_settings if type(decoder) is ExactDecoder else {}
    written = {key: "inf" if value == math.inf else value for key, value in settings.items()}
    return {"type": "exact", **written}
