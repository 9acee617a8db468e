"""The SI-loss of Mehta et al. 2018: (2d − 1) · log p(ŷ).

ŷ is the BIO Viterbi path, and d its worst violation of the model's constraints. In the paper, and
by default, that is the share of its arguments that are not parse spans. The loss raises the
probability of a tagging with d < ½, and lowers that of any other. It has no lower bound, so train
with clipped gradients.
"""

from typing import Any

import torch
from allennlp.common.checks import ConfigurationError

from srl_plugins.decoders.constraint import DEFAULT_CONSTRAINTS
from srl_plugins.decoders.viterbi import viterbi
from srl_plugins.losses.loss import Loss
from srl_plugins.modules.tag_scores import TagScores


@Loss.register("si")
class SyntacticInconsistency(Loss):
    """A proposition that no constraint can judge adds 0 to the mean.

    # Parameters

    centred : Take the batch's mean from each 2d − 1. A tagging then gains probability only if it is
        better than most, and a batch that breaks no rule teaches nothing.
    """

    needs_trees = True
    _constraints = DEFAULT_CONSTRAINTS

    def __init__(self, centred: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._centred = centred

    def attach(self, model: Any) -> None:
        self._constraints = model.constraints
        if self.weight and not self._constraints:
            raise ConfigurationError(f"the {self.name} loss needs one of the model's constraints")
        self.needs_trees = all(constraint.needs_trees for constraint in self._constraints)

    def forward(self, scores: TagScores) -> torch.Tensor:
        paths = viterbi(scores)
        rates = [
            scores.violation(row, path, self._constraints)
            for row, path in enumerate(paths.tolist())
        ]
        judged = [rate for rate in rates if rate is not None]
        even = sum(judged) / len(judged) if self._centred and judged else 0.5
        signs = scores.log_probs.new_tensor([0 if d is None else 2 * (d - even) for d in rates])
        return (signs * scores.path_log_probs(torch.from_numpy(paths).to(signs.device))).mean()
