"""The frame roles loss of Li et al. 2020: a predicate takes only its roleset's numbered roles.

    L_F = max over words and forbidden tags of −log(1 − p)

A tag is forbidden if it is the B or I form of a numbered role that the roleset lacks, or of that
role's `C-` or `R-` form. The paper prints the rule as ¬(B ∧ I), where it means ¬B ∧ ¬I.
"""

import torch

from srl_plugins.core.frames import is_forbidden
from srl_plugins.core.roles import number
from srl_plugins.losses.logic import LOG_ZERO, log_not
from srl_plugins.losses.loss import Loss
from srl_plugins.modules.tag_scores import TagScores


@Loss.register("frame_roles")
class FrameRoles(Loss):
    """Averaged over propositions. One whose roleset is absent, unknown or empty adds 0."""

    needs_frames = True

    def forward(self, scores: TagScores) -> torch.Tensor:
        tag_set, rows = scores.tag_set, len(scores.propositions)
        roles = [role for role in tag_set.roles if number(role)]
        if not roles:
            return scores.log_probs[:, :0].sum()
        tags = [tag_set.index[f"{prefix}-{role}"] for role in roles for prefix in "BI"]
        # (propositions, numbered tags)
        forbidden = scores.mask.new_tensor(
            [
                [is_forbidden(role, proposition.roleset, scores.frames) for role in roles]
                for proposition in scores.propositions
            ]
        ).repeat_interleave(2, dim=1)
        counted = forbidden[:, None, :] & scores.mask[:, :, None]
        log_probs = scores.log_probs[:, :, tags].masked_fill(~counted, LOG_ZERO)
        return -log_not(log_probs.reshape(rows, -1).max(1).values).mean()
