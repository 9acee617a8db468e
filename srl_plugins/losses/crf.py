"""The negative log-likelihood of the gold tags under a linear-chain CRF.

A path scores its local log-probabilities and its transitions. Only well-formed paths compete, as in
the decoders: `I-X` follows only `B-X` or `I-X`.
"""

import torch
from allennlp.common.checks import ConfigurationError

from srl_plugins.losses.logic import LOG_ZERO
from srl_plugins.losses.loss import Loss
from srl_plugins.modules.tag_scores import TagScores


def _log_partition(scores: TagScores, transitions: torch.Tensor) -> torch.Tensor:
    """(propositions,): the forward algorithm.

    `O` and the B tags may follow any tag, so their sums are one product of matrices. An I tag has
    two predecessors, and adds them in log space: scaled with the rest, both could underflow.
    """
    tags = torch.arange(len(scores.tag_set), device=transitions.device)
    begins, insides = tags[1::2], tags[2::2]
    openers = torch.cat([tags[:1], begins])
    after_begin, after_inside = transitions[begins, insides], transitions[insides, insides]
    # (tags, openers), with the rows in the order of `prefixes`
    into_openers = transitions[torch.cat([openers, insides])][:, openers]
    shift = into_openers.detach().max()
    factors = (into_openers - shift).exp()

    log_probs = scores.log_probs.masked_fill(~scores.mask[:, :, None], 0)
    opener_scores = log_probs.index_select(2, openers).unbind(1)
    inside_scores = log_probs[:, :, 2::2].unbind(1)
    opener, inside = opener_scores[0], torch.full_like(inside_scores[0], LOG_ZERO)
    # For each word, (propositions, tags): the log of the sum over prefixes that end in the tag
    prefixes = [torch.cat([opener, inside], 1)]
    for opener_score, inside_score in zip(opener_scores[1:], inside_scores[1:], strict=True):
        inside = torch.logaddexp(opener[:, 1:] + after_begin, inside + after_inside) + inside_score
        peak = prefixes[-1].detach().amax(1, keepdim=True)
        sums = (prefixes[-1] - peak).exp() @ factors
        opener = sums.clamp(min=1e-37).log() + (peak + shift) + opener_score
        prefixes.append(torch.cat([opener, inside], 1))
    rows = torch.arange(len(log_probs), device=tags.device)
    return torch.stack(prefixes)[scores.mask.sum(1) - 1, rows].logsumexp(1)


@Loss.register("crf")
class ConditionalRandomField(Loss):
    """Summed over words, and averaged over propositions."""

    needs_labels = True
    needs_transitions = True

    def forward(self, scores: TagScores) -> torch.Tensor:
        if scores.transitions is None:
            raise ConfigurationError(f"{self.name}: the scores have no CRF transitions")
        gold, transitions = scores.gold_tags, scores.transitions.float()
        steps = transitions[gold[:, :-1], gold[:, 1:]].masked_fill(~scores.mask[:, 1:], 0)
        # Mixed precision would run the matrix products in 16 bits.
        with torch.autocast(transitions.device.type, enabled=False):
            log_partition = _log_partition(scores, transitions)
        return (log_partition - scores.path_log_probs(gold) - steps.sum(1)).mean()
