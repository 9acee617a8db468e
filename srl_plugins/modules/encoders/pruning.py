"""Drops the rarest pieces of a SentencePiece vocabulary, which are most of a small model's size.

A word that had such a piece is then spelt with several shorter ones.
"""

import json
from typing import Any

import torch
from allennlp.common.checks import ConfigurationError

# Alphabets and common signs come before this character, and East Asian scripts after it.
_FIRST_IDEOGRAPHIC = "\u2e80"


def prune(transformer: Any, tokenizer_json: str, count: int) -> str:
    """Keeps the first `count` pieces, which are the likeliest, and every letter of an alphabet.
    Returns the new tokenizer.
    """
    tokenizer = json.loads(tokenizer_json)
    model = tokenizer["model"]
    if model["type"] != "Unigram":
        raise ConfigurationError(f"`pieces` needs a SentencePiece vocabulary, not {model['type']}")
    # The marks at a sequence's ends keep their numbers, and the mask is never used.
    special = [
        token for token in tokenizer["added_tokens"] if token["content"].lower()[1:-1] != "mask"
    ]
    if count <= max(model["unk_id"], *(token["id"] for token in special)):
        raise ConfigurationError(f"the first {count} pieces do not hold the special ones")
    kept = [
        number
        for number, (piece, _) in enumerate(model["vocab"])
        if number < count or (len(piece) == 1 and piece < _FIRST_IDEOGRAPHIC)
    ]
    model["vocab"], tokenizer["added_tokens"] = [model["vocab"][at] for at in kept], special
    table = transformer.get_input_embeddings()
    table.weight = torch.nn.Parameter(table.weight.detach()[kept])
    table.num_embeddings = transformer.config.vocab_size = len(kept)
    return json.dumps(tokenizer, ensure_ascii=False, separators=(",", ":"))
