"""Trains a factuality head over the vectors that the reader `srl_factuality` gives."""

from typing import Any

import numpy as np
import torch
from allennlp.common import Lazy
from allennlp.data import Vocabulary
from allennlp.models import Model
from torch.nn.functional import binary_cross_entropy_with_logits

from srl_plugins.core.evaluation.factuality import SUREST, factuality_scores
from srl_plugins.dataset_readers.factuality_reader import CUE_NAMESPACE, Example, without_head
from srl_plugins.labelling.store.exported import WORD_EMBEDDINGS
from srl_plugins.labelling.store.factuality import event_arrays, fingerprint
from srl_plugins.modules.heads.factuality import FactualityHead


@Model.register("srl_factuality")
class FactualityModel(Model):
    """
    # Parameters

    model : The ready or exported model that the reader runs. Its weights do not change.
    """

    def __init__(
        self,
        vocab: Vocabulary,
        model: str,
        head: Lazy[FactualityHead] = Lazy(FactualityHead),  # noqa: B008
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self._cues = vocab.get_token_to_index_vocabulary(CUE_NAMESPACE)
        base = without_head(model)
        self.register_buffer("fingerprint", torch.tensor(int(fingerprint(base), 16)))
        features = base.weights[WORD_EMBEDDINGS].shape[1]
        self.head = head.construct(input_dim=features, cues=len(self._cues))
        self._found: list[float] = []
        self._judged: list[float] = []

    def forward(self, examples: list[Example]) -> dict[str, torch.Tensor]:
        """A judgement is a soft target: 0 for −3, and 1 for 3."""
        lengths = np.array(list(map(len, examples)))
        real = np.arange(lengths.max()) < lengths[:, None]
        padded = np.zeros((*real.shape, examples[0].vectors.shape[1]), np.float16)
        padded[real] = np.concatenate([example.vectors for example in examples])
        queries = [[event.query for event in example.events] for example in examples]
        arrays = event_arrays(queries, range(0, real.size, real.shape[1]), self._cues)
        device = self.head.output.bias.device
        vectors, *rest = (torch.from_numpy(array).to(device) for array in (padded, real, *arrays))
        logits = self.head(vectors.float(), *rest)
        events = [event for example in examples for event in example.events]
        if not self.training:
            for event, probability in zip(events, logits.sigmoid().tolist(), strict=True):
                if event.is_own:
                    self._found.append(probability)
                    self._judged.append(event.judgement)
        targets = (logits.new_tensor([event.judgement for event in events]) / SUREST + 1) / 2
        return {"loss": binary_cross_entropy_with_logits(logits, targets), "logits": logits}

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        if not (reset and self._found):
            return {}
        metrics = {"pearson": factuality_scores(self._found, self._judged)["pearson"]}
        self._found, self._judged = [], []
        return metrics
