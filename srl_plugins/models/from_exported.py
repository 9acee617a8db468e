"""An exported model's vocabulary and weights, as torch and AllenNLP take them."""

import json
from collections.abc import Collection

import torch
from allennlp.data import Vocabulary

from srl_plugins.core.bio import TagSet
from srl_plugins.dataset_readers.sentence_field import (
    RELATION_NAMESPACE,
    ROLE_NAMESPACE,
    SENSE_NAMESPACE,
    WORD_CLASS_NAMESPACE,
)
from srl_plugins.labelling.store.exported import Exported
from srl_plugins.labelling.store.heads import Head
from srl_plugins.labelling.store.quantization import restored


def to_vocabulary(exported: Exported) -> Vocabulary:
    vocab = Vocabulary()
    vocab.add_tokens_to_namespace(exported.roles, ROLE_NAMESPACE)
    vocab.add_tokens_to_namespace(list(map(json.dumps, exported.senses)), SENSE_NAMESPACE)
    # A model has a head finder if it knows any relation.
    if Head.HEAD_WORDS in exported.heads:
        vocab.add_tokens_to_namespace(list(exported.relations or ["root"]), RELATION_NAMESPACE)
    if exported.word_classes:
        vocab.add_tokens_to_namespace(list(exported.word_classes), WORD_CLASS_NAMESPACE)
    return vocab


def to_state_dict(
    exported: Exported, roles: Collection[str] | None = None
) -> dict[str, torch.Tensor]:
    """With `roles`, the tags of any other role are left out."""
    weights = {name: torch.tensor(each) for name, each in restored(exported.weights).items()}
    if roles is not None:
        kept, old = TagSet(each for each in exported.roles if each in roles), TagSet(exported.roles)
        rows = [old.index[tag] for tag in kept.tags]
        for name in ("tagger.output.weight", "tagger.output.bias"):
            weights[name] = weights[name][rows]
        if "transitions" in weights:
            weights["transitions"] = weights["transitions"][rows][:, rows]
    return weights
