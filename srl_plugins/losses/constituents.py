"""Trains the constituent head: for each span, the cross-entropy of whether the parse has it."""

import torch

from srl_plugins.losses.loss import Loss
from srl_plugins.modules.tag_scores import TagScores


@Loss.register("constituents")
class Constituents(Loss):
    """Summed over spans, and averaged over sentences. A sentence with no parse adds 0."""

    optional = True
    needs_constituent_head = True
    needs_trees = True

    def forward(self, scores: TagScores) -> torch.Tensor:
        logits = scores.span_logits
        assert logits is not None
        sentences = scores.sentences
        spans = [
            (at, *span) for at, each in enumerate(sentences) for span in each.parse_spans or ()
        ]
        gold = torch.zeros_like(logits)
        gold[scores.tensor(spans).view(-1, 3).unbind(1)] = 1
        lengths = [0 if each.parse_spans is None else len(each.words) for each in sentences]
        ends = torch.arange(logits.size(1), device=logits.device)
        counted = (ends[:, None] <= ends) & (ends < scores.tensor(lengths)[:, None, None])
        total = torch.nn.functional.binary_cross_entropy_with_logits(
            logits, gold, weight=counted.float(), reduction="sum"
        )
        return total / len(sentences)
