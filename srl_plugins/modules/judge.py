"""A finished factuality head inside an archive, with its cues and its calibration."""

from collections.abc import Sequence
from typing import NamedTuple

import torch

from srl_plugins.labelling.store.assets import Judging
from srl_plugins.labelling.store.factuality import event_arrays
from srl_plugins.meaning.facts.factuality import Query
from srl_plugins.modules.heads.factuality import FactualityHead


class Judge(NamedTuple):
    head: FactualityHead
    judging: Judging

    @torch.no_grad()
    def __call__(
        self, vectors: torch.Tensor, mask: torch.Tensor, queries: Sequence[Sequence[Query]]
    ) -> list[float]:
        if not any(queries):
            return []
        numbers = {cue: number for number, cue in enumerate(self.judging.cues)}
        arrays = event_arrays(queries, range(0, mask.numel(), mask.size(1)), numbers)
        rows, cues = (torch.as_tensor(array, device=mask.device) for array in arrays)
        probabilities = self.head(vectors, mask, rows, cues).sigmoid()
        return [self.judging.calibration(value) for value in probabilities.tolist()]
