"""DeBERTa-v3's positions. It knows no piece's place, but only how far it is from each other piece.

Each distance has a row in a table. Near ones have their own, and far ones share a row with their
neighbours, on a logarithmic scale.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np


def is_deberta_v3(config: Mapping[str, Any]) -> bool:
    """Whether a transformer's config has the settings that all of DeBERTa-v3's sizes share."""
    return bool(
        config.get("model_type") == "deberta-v2"
        and config.get("relative_attention")
        and config.get("share_att_key")
        and sorted(config.get("pos_att_type") or ()) == ["c2p", "p2c"]
        and config.get("position_buckets", 0) > 0
        and config.get("norm_rel_ebd") == "layer_norm"
        and config.get("embedding_size", config["hidden_size"]) == config["hidden_size"]
        and not config.get("position_biased_input")
        and not config.get("type_vocab_size")
        and not config.get("conv_kernel_size")
    )


def distance_rows(config: Mapping[str, Any], length: int) -> np.ndarray:
    """Returns the table's row for each distance from `1 - length` to `length - 1`."""
    buckets, farthest = config["position_buckets"], config.get("max_relative_positions", -1)
    farthest = farthest if farthest > 0 else config["max_position_embeddings"]
    distances, near = np.arange(1 - length, length), buckets // 2
    sizes = np.maximum(abs(distances), near)
    far = np.ceil(np.log(sizes / near) / np.log((farthest - 1) / near) * (near - 1)) + near
    rows = np.where(abs(distances) <= near, distances, far * np.sign(distances)) + buckets
    return rows.clip(0, 2 * buckets - 1).astype(np.int64)
