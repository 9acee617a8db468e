"""Encoders give one vector a word. They run once a sentence, and know nothing of predicates."""

from collections.abc import Sequence

import torch
from allennlp.common import Registrable
from allennlp.common.checks import ConfigurationError
from allennlp.data import TextFieldTensors
from allennlp.modules import TextFieldEmbedder

from srl_plugins.modules.precision import outside_cuda_autocast


class Encoder(torch.nn.Module, Registrable):
    default_implementation = "transformer"

    def get_output_dim(self) -> int:
        raise NotImplementedError

    def forward(
        self, words: Sequence[Sequence[str]], tokens: TextFieldTensors | None
    ) -> torch.Tensor:
        """(sentences, words, features), with any finite values in padding."""
        raise NotImplementedError


@Encoder.register("embedder")
class EmbedderEncoder(Encoder):
    """Any AllenNLP embedder, such as word vectors or ELMo. The reader needs `token_indexers`."""

    def __init__(self, embedder: TextFieldEmbedder) -> None:
        super().__init__()
        self.embedder = embedder

    def get_output_dim(self) -> int:
        return self.embedder.get_output_dim()

    def forward(
        self, words: Sequence[Sequence[str]], tokens: TextFieldTensors | None
    ) -> torch.Tensor:
        if tokens is None:
            raise ConfigurationError("the embedder encoder needs token_indexers in each reader")
        # It may hold an LSTM.
        with outside_cuda_autocast():
            return self.embedder(tokens)
