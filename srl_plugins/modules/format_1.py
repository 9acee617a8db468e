"""Archives of format 1 keep their JSON values in the vocabulary.

Later formats keep only their version there, where every release looks for it.
"""

import json
from typing import Any

from allennlp.data import Vocabulary


def store(vocab: Vocabulary, name: str, value: Any) -> None:
    # A vocabulary from another run may hold an older value. The last entry is the one that counts.
    vocab.add_token_to_namespace(json.dumps([_size(vocab, name), value]), f"stored_{name}_labels")


def fetch(vocab: Vocabulary, name: str) -> Any:
    entry = vocab.get_token_from_index(_size(vocab, name) - 1, f"stored_{name}_labels")
    return json.loads(entry)[1]


def _size(vocab: Vocabulary, name: str) -> int:
    return vocab.get_vocab_size(f"stored_{name}_labels")
