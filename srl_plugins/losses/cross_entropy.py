"""The negative log-likelihood of the gold tags, word by word."""

import torch

from srl_plugins.losses.loss import Loss
from srl_plugins.modules.tag_scores import TagScores


@Loss.register("cross_entropy")
class CrossEntropy(Loss):
    """Summed over words, and averaged over propositions."""

    needs_labels = True

    def forward(self, scores: TagScores) -> torch.Tensor:
        return -scores.path_log_probs(scores.gold_tags).mean()
