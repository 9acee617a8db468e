"""The regulariser ‖W − W_B‖² of Mehta et al. 2018, where W_B is what the run starts from."""

import torch

from srl_plugins.losses.loss import Loss
from srl_plugins.modules.tag_scores import TagScores


@Loss.register("anchor")
class Anchor(Loss):
    def attach(self, model: torch.nn.Module) -> None:
        # In a plain list, so that neither copy becomes part of this module's state.
        self._pairs = [(weight, weight.detach().clone()) for weight in model.parameters()]

    def forward(self, scores: TagScores) -> torch.Tensor:
        self._pairs = [(weight, start.to(weight.device)) for weight, start in self._pairs]
        distances = [
            torch.nn.functional.mse_loss(weight, start, reduction="sum")
            for weight, start in self._pairs
            if weight.requires_grad
        ]
        return torch.stack(distances).sum()
