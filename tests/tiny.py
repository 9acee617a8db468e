"""Tiny random transformers, and training configs that use them."""

import json
import string
from pathlib import Path

import _jsonnet
import torch
import transformers
from allennlp.commands.train import TrainModel
from allennlp.common import Params
from allennlp.common.util import prepare_environment
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

import srl_plugins.plugin  # noqa: F401
from srl_plugins.formats.corpus import read_corpus

ROOT = Path(__file__).parents[1]
CONFIGS = ROOT / "training_config"
CORPUS = ROOT / "fixtures" / "corpora" / "propbank.gold_conll"
SHORT = ROOT / "fixtures" / "corpora" / "short.jsonl"
HEADS = ROOT / "fixtures" / "corpora" / "heads"
FRAMES = ROOT / "fixtures" / "frames"
# A mixin: a small parser that shares its states, and a treebank for it.
WITH_PARSER = f"""{{
  data_loader+: {{
    unlabelled_path: {json.dumps(str(HEADS / "ud.conllu"))}, unlabelled_reader: 'srl_corpus',
  }},
  model+: {{ parser_head: {{ hidden_size: 12, arc_size: 12, share_states: true }} }},
}}"""
_SPECIAL = ["[CLS]", "[PAD]", "[SEP]", "[UNK]"]
_DEBERTA_V3 = {
    "relative_attention": True,
    "position_buckets": 16,
    "pos_att_type": ["p2c", "c2p"],
    "share_att_key": True,
    "norm_rel_ebd": "layer_norm",
    "position_biased_input": False,
    # With smaller weights, attention would be even whatever the distances.
    "initializer_range": 0.2,
}


def _tokenizer(kind):
    if kind == "roberta":
        pieces = _SPECIAL + sorted(pre_tokenizers.ByteLevel.alphabet())
        tokenizer = Tokenizer(models.BPE({piece: at for at, piece in enumerate(pieces)}, []))
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    elif kind == "deberta-v2":
        words = sorted(
            {f"▁{word}" for each in read_corpus(SHORT) for word in each.words} - {"▁zxqvj"}
        )
        scored = [(piece, -1.0) for piece in _SPECIAL + words]
        scored += [(letter, -5.0) for letter in "▁" + string.ascii_letters + string.punctuation]
        tokenizer = Tokenizer(models.Unigram(scored, unk_id=3))
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    else:
        words = {word.lower() for each in read_corpus(SHORT) for word in each.words} - {"zxqvj"}
        letters = string.ascii_lowercase + string.punctuation
        pieces = _SPECIAL + sorted(words | {*letters}) + [f"##{letter}" for letter in letters]
        numbers = {piece: at for at, piece in enumerate(pieces)}
        tokenizer = Tokenizer(models.WordPiece(numbers, unk_token="[UNK]"))
        tokenizer.normalizer = normalizers.BertNormalizer()
        tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 0))
    return tokenizer


def save_transformer(folder: Path, kind: str = "bert", layers: int = 1) -> str:
    tokenizer = _tokenizer(kind)
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, unk_token="[UNK]", pad_token="[PAD]"
    ).save_pretrained(folder)
    config = transformers.AutoConfig.for_model(
        kind,
        vocab_size=tokenizer.get_vocab_size(),
        hidden_size=24,
        num_hidden_layers=layers,
        num_attention_heads=2,
        intermediate_size=32,
        hidden_dim=32,
        max_position_embeddings=66,
        type_vocab_size={"roberta": 1, "deberta-v2": 0}.get(kind, 2),
        pad_token_id=1,
        **(_DEBERTA_V3 if kind == "deberta-v2" else {}),
    )
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return str(folder)


def source(transformer: str, *mixins: str, base: str = "srl.libsonnet") -> str:
    """Jsonnet for a config that trains in a moment. Each mixin is Jsonnet too."""
    small = f"""{{
      train:: {json.dumps(str(CORPUS))}, dev:: self.train, frames:: {json.dumps(str(FRAMES))},
      transformer:: {json.dumps(transformer)}, epochs:: 2, batch_size:: 4, validated_epochs:: 1,
      model+: {{ tagger+: {{ hidden_size: 32 }}, precision: 'float32' }},
    }}"""
    return " + ".join([imported(base), small, *mixins])


def imported(name: str) -> str:
    return f"(import {json.dumps(str(CONFIGS / name))})"


def evaluate(jsonnet: str) -> Params:
    return Params(json.loads(_jsonnet.evaluate_snippet("test", jsonnet)))


def prepare(jsonnet: str, folder: Path) -> TrainModel:
    """The model, its loaders and its trainer, before any training."""
    params = evaluate(jsonnet)
    prepare_environment(params)
    folder.mkdir(exist_ok=True)
    return TrainModel.from_params(params, serialization_dir=str(folder), local_rank=0)


def by_heart(transformer: str) -> str:
    """Every part of the model, trained until it knows `SHORT`."""
    return source(
        transformer,
        imported("recipe.libsonnet"),
        f"""{{
          train:: {json.dumps(str(SHORT))}, unlabelled_multiple:: 0,
          epochs:: 80, batch_size:: 11, encoder_rate:: 1e-2, head_rate:: 2e-2,
          model+: {{
            predicate_weight: 1, encoder+: {{ tune_embeddings: true }}, tagger+: {{ dropout: 0 }},
          }},
          trainer+: {{
            no_grad: ['position_embeddings'], checkpointer: {{ save_completed_epochs: false }},
          }},
        }}""",
    )
