"""The torch backend, which serves archives."""

from base64 import b64decode
from collections.abc import Sequence

import numpy as np
from allennlp.data import DatasetReader, allennlp_collate
from allennlp.nn.util import get_device_of, move_to_device

from srl_plugins.core.sentence import Sentence
from srl_plugins.data_loaders.batching import make_batches, size
from srl_plugins.labelling.store.heads import Head
from srl_plugins.labelling.store.linking import StoredLinking
from srl_plugins.models import ConstrainedSrl
from srl_plugins.models.encoded import EncodedBatch
from srl_plugins.modules.precision import check_precision

# A CPU is fastest when a batch stays in its cache, and a GPU when it has much to do at once.
_PIECES_A_BATCH, _PIECES_A_GPU_BATCH = 1024, 16384


class TorchBackend:
    def __init__(
        self, model: ConstrainedSrl, reader: DatasetReader, precision: str | None = None
    ) -> None:
        self.model, self._reader = model, reader
        self.tag_set, self.assets, self.span_rule = model.tag_set, model.assets, reader.span_rule
        self.heads, self.linking = model.heads, None
        if self.assets.linking:
            self.linking = StoredLinking.from_bytes(b64decode(self.assets.linking)).network()
            self.heads |= {Head.LINKING}
        self._precision = check_precision(precision or model.precision)

    def embed(self, words: Sequence[str]) -> np.ndarray:
        return self.model.encoder.embed(words)  # type: ignore[operator]

    def batches(self, sentences: Sequence[Sentence]) -> list[list[int]]:
        sizes = list(map(size, sentences))
        on_cpu = next(self.model.parameters()).device.type == "cpu"
        pieces = _PIECES_A_BATCH if on_cpu else _PIECES_A_GPU_BATCH
        return make_batches(sizes, sum(sizes) // pieces + 1, None)

    def encode(self, sentences: Sequence[Sentence]) -> EncodedBatch:
        instances = [self._reader.text_to_instance(sentence) for sentence in sentences]
        for instance in instances:
            self._reader.apply_token_indexers(instance)
            instance.index_fields(self.model.vocab)
        device = get_device_of(next(self.model.parameters()))
        batch = move_to_device(allennlp_collate(instances), device)
        return self.model.encode(**batch, precision=self._precision)
