"""A pretrained transformer over whole words."""

import json
import re
from collections.abc import Sequence
from typing import Any, Optional

import numpy as np
import torch
import transformers
from allennlp.common.checks import ConfigurationError
from allennlp.data import TextFieldTensors, Vocabulary

from srl_plugins.core.system.telemetry import quiet_hub
from srl_plugins.labelling.encoding.wordpieces import Wordpieces, mean_embeddings, windows
from srl_plugins.modules.dropout import use_byte_dropout
from srl_plugins.modules.encoders.cpu_kernels import fast_kernels
from srl_plugins.modules.encoders.encoder import Encoder
from srl_plugins.modules.encoders.low_rank import LowRank
from srl_plugins.modules.encoders.packing import run_packed
from srl_plugins.modules.encoders.pruning import prune
from srl_plugins.modules.encoders.standardizing import SAMPLE, standardize

# One call of the transformer takes about this many pieces at most, on a CPU and on a GPU.
_PIECES_A_CALL, _PIECES_A_GPU_CALL = 2048, 32768
# Keys of a transformer's config that can name code or weights to fetch. An archive's are ignored.
_CODE = re.compile("auto_map|implementation|kernel_config|quantization|backbone|_config$")


@Encoder.register("transformer")
class TransformerEncoder(Encoder):
    """
    # Parameters

    model_name : A Hugging Face model, or a folder. An archive needs neither.
    pooling : A word's vector is the `mean` or the `sum` of its pieces' vectors.
    window : The most pieces that the transformer reads at once. Longer input overlaps windows.
    frozen : Keep the pretrained weights, and use no dropout.
    tune_embeddings : Whether the pieces' own vectors train. They are half of MiniLM's weights, and
        a small corpus reaches few of them.
    word_dropout : The share of words that training hides behind the unknown token.
    overrides : Changes to the transformer's own config, such as its dropout rates.
    saved_transformer : Not for configs. An archive gives the `description` that it kept.
    low_rank : Train low-rank changes, and keep the pretrained weights.
    pieces : Keep only so many of a SentencePiece vocabulary's likeliest pieces, and its letters.
    standardized : Centre and scale each feature of the pretrained output. It needs mean pooling.
    """

    def __init__(
        self,
        vocab: Vocabulary,
        model_name: str,
        pooling: str = "mean",
        window: int = 256,
        frozen: bool = False,
        tune_embeddings: bool = False,
        word_dropout: float = 0.0,
        overrides: Optional[dict[str, Any]] = None,
        saved_transformer: Optional[dict[str, Any]] = None,
        low_rank: Optional[LowRank] = None,
        pieces: Optional[int] = None,
        standardized: bool = False,
    ) -> None:
        super().__init__()
        if pooling not in ("mean", "sum"):
            raise ConfigurationError(f"pooling must be 'mean' or 'sum', not {pooling!r}")
        if saved := saved_transformer:
            plain = {key: value for key, value in saved["config"].items() if not _CODE.search(key)}
            config = transformers.AutoConfig.for_model(**plain)
            # The config may name the type that the checkpoint was stored in.
            self.transformer = transformers.AutoModel.from_config(config).float()
        else:
            quiet_hub()
            config = transformers.AutoConfig.from_pretrained(model_name)
            config.update(overrides or {})
            # A feed-forward layer of another width starts afresh, or from a model that is cut down.
            resized = "intermediate_size" in (overrides or {})
            pretrained = transformers.AutoModel.from_pretrained(
                model_name, config=config, ignore_mismatched_sizes=resized
            )
            self.transformer = pretrained.float()
            tokenizer = transformers.AutoTokenizer.from_pretrained(model_name)
            spelling = tokenizer.backend_tokenizer.to_str()
            if pieces:
                spelling = prune(self.transformer, spelling, pieces)
            saved = {
                "config": json.loads(self.transformer.config.to_json_string(use_diff=False)),
                "tokenizer": spelling,
                "unknown": tokenizer.unk_token_id or 0,
            }
        self.description = saved
        self._drop_unused_state()
        use_byte_dropout(self.transformer)
        self._pieces = Wordpieces(saved["tokenizer"], saved["unknown"])
        # RoBERTa's positions start at 2.
        room = getattr(self.transformer.config, "max_position_embeddings", window + 2) - 2
        self.window = min(window, room)
        self._width = self.window - len(self._pieces.prefix) - len(self._pieces.suffix)
        if self._width < 1:
            raise ConfigurationError(f"a window of {window} pieces has no room for a word")
        self.pooling, self._frozen, self._word_dropout = pooling, frozen, word_dropout
        self.transformer.requires_grad_(not frozen)
        self.transformer.get_input_embeddings().requires_grad_(tune_embeddings and not frozen)
        if standardized and not saved_transformer:
            self._standardize()
        if low_rank:
            low_rank.add_to(self.transformer)

    @torch.no_grad()
    def _standardize(self) -> None:
        if self.pooling != "mean":
            raise ConfigurationError("`standardized` needs the pooling 'mean'")
        padded = zip(self.eval()(SAMPLE, None), SAMPLE, strict=True)
        standardize(self.transformer, torch.cat([own[: len(words)] for own, words in padded]))
        self.train()

    def _drop_unused_state(self) -> None:
        if getattr(self.transformer, "pooler", None) is not None:
            self.transformer.pooler = None
        # Only old releases of transformers save this constant, and archives should suit all.
        for module in self.transformer.modules():
            if "position_ids" in dict(module.named_buffers(recurse=False)):
                module.register_buffer("position_ids", module.position_ids, persistent=False)

    def train(self, mode: bool = True) -> "TransformerEncoder":
        return super().train(mode and not self._frozen)

    def get_output_dim(self) -> int:
        return self.transformer.config.hidden_size

    def embed(self, words: Sequence[str]) -> np.ndarray:
        """Returns (words, features), out of context."""
        table = self.transformer.get_input_embeddings().weight.detach().cpu().numpy()
        return mean_embeddings(table, self._pieces, words)

    def forward(
        self, words: Sequence[Sequence[str]], tokens: TextFieldTensors | None
    ) -> torch.Tensor:
        longest = max(map(len, words))
        # Each piece has a slot: its word's place in the flattened output, or else a spare one.
        spare = len(words) * longest
        prefix, suffix = self._pieces.prefix, self._pieces.suffix
        on_cpu = self.transformer.device.type == "cpu"
        most = _PIECES_A_CALL if on_cpu else _PIECES_A_GPU_CALL
        calls: list[list[list[int]]] = []
        slots: list[int] = []
        for number, sentence in enumerate(words):
            split = [self._pieces.split(word) for word in sentence]
            if self.training and self._word_dropout:
                for at in (torch.rand(len(split)) < self._word_dropout).nonzero()[:, 0].tolist():
                    split[at] = [self._pieces.unknown]
            pieces = [piece for word in split for piece in word]
            own = [at for at, word in enumerate(split, number * longest) for _ in word]
            for start, end, first, last in windows(len(pieces), self._width):
                if len(slots) >= len(calls) * most:
                    calls.append([])
                calls[-1].append(prefix + pieces[start:end] + suffix)
                slots += [spare] * (len(prefix) + first - start) + own[first:last]
                slots += [spare] * (end - last + len(suffix))

        with fast_kernels(self.transformer.device):
            vectors = torch.cat([run_packed(self.transformer, call) for call in calls]).float()
        places = torch.tensor(slots, device=vectors.device)
        sums = vectors.new_zeros(spare + 1, vectors.size(1)).index_add(0, places, vectors)
        if self.pooling == "mean":
            sums = sums / places.bincount(minlength=spare + 1).clamp(min=1)[:, None]
        return sums[:spare].view(len(words), longest, -1)
