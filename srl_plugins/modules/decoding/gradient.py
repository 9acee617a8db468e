"""Gradient-based inference (Lee et al. 2017), which moves the weights until the output agrees.

For each proposition, from W′ = W: decode ŷ, and stop if its worst violation d is 0; else take an
SGD step on d · log p(ŷ; W′) + α‖W′ − W‖. The answer is the first ŷ with the least d.
"""

import copy
from collections.abc import Callable
from functools import partial

import torch
from allennlp.common.checks import ConfigurationError

from srl_plugins.decoders.constraint import Parse, own_rules
from srl_plugins.decoders.decoder import Decoded
from srl_plugins.decoders.viterbi import viterbi
from srl_plugins.modules.decoding.decoder import Decoder
from srl_plugins.modules.tag_scores import Rescorer, TagScores

_MOVING = {"tagger": ("tagger",), "all": ("encoder", "tagger")}


@Decoder.register("gradient")
class GradientDecoder(Decoder):
    """It works on a copy of the weights. Its output says how many `gradient_steps` it took, and
    whether it stopped with the parse still broken, as `parse_broken`, or one of the model's own
    constraints, as `constraint_broken`.

    # Parameters

    learning_rate : The SGD step's.
    alpha : The pull towards the model's own weights.
    max_steps : The most steps for one proposition.
    parameters : Which weights move: `tagger`, so that the sentence is encoded once, or `all`.
    """

    def __init__(
        self,
        learning_rate: float = 0.004,
        alpha: float = 1.0,
        max_steps: int = 10,
        parameters: str = "tagger",
    ) -> None:
        if parameters not in _MOVING:
            raise ConfigurationError(f"parameters must be 'tagger' or 'all', not {parameters!r}")
        if not (0 < learning_rate < torch.inf and 0 <= alpha < torch.inf and max_steps >= 0):
            raise ConfigurationError("learning_rate must be over 0; alpha and max_steps, 0 or more")
        self.learning_rate, self.alpha, self.max_steps = learning_rate, alpha, max_steps
        self.parameters = parameters

    def __call__(self, scores: TagScores) -> list[Decoded]:
        if scores.rescorer is None:
            raise ConfigurationError("the gradient decoder needs scores from a model")
        results, rules = [], own_rules(scores.constraints)
        for row, padded in enumerate(viterbi(scores).tolist()):
            path, steps = padded[: scores.lengths[row]], 0
            violation = partial(scores.violation, row, constraints=scores.constraints)
            if violation(path):
                # cuDNN has no backward pass for an LSTM in evaluation mode.
                with torch.enable_grad(), torch.backends.cudnn.flags(enabled=False):
                    path, steps = self._search(scores.rescorer, row, path, violation)
            broken = bool(scores.violation(row, path, [Parse()]))
            notes = {"gradient_steps": steps, "parse_broken": broken}
            if rules:
                notes["constraint_broken"] = bool(scores.violation(row, path, rules))
            results.append(Decoded(path, notes))
        return results

    def _search(
        self,
        rescorer: Rescorer,
        row: int,
        path: list[int],
        violation: Callable[[list[int]], float | None],
    ) -> tuple[list[int], int]:
        """Returns the best tagging, and how many steps were taken."""
        own = torch.nn.ModuleDict(
            {name: rescorer.modules[name] for name in _MOVING[self.parameters]}
        )
        moved = copy.deepcopy(own).eval().requires_grad_()
        scores = rescorer.score(moved, row)
        rate = violation(path) or 0.0
        best, least, steps = path, rate, 0
        while least and steps < self.max_steps:
            paths = torch.tensor([path], device=scores.log_probs.device)
            self._step(rate * scores.path_log_probs(paths).sum(), moved, own)
            steps += 1
            scores = rescorer.score(moved, row)
            if not scores.log_probs.isfinite().all():
                break
            path = viterbi(scores)[0].tolist()
            rate = violation(path) or 0.0
            if rate < least:
                best, least = path, rate
        return best, steps

    def _step(self, loss: torch.Tensor, moved: torch.nn.Module, own: torch.nn.Module) -> None:
        weights = list(moved.parameters())
        if self.alpha:
            shifts = [
                new - old.detach() for new, old in zip(weights, own.parameters(), strict=True)
            ]
            # The norm's gradient at 0 is taken as 0.
            loss = loss + self.alpha * torch.stack([shift.norm() for shift in shifts]).norm()
        gradients = torch.autograd.grad(loss, weights, allow_unused=True)
        with torch.no_grad():
            for weight, gradient in zip(weights, gradients, strict=True):
                if gradient is not None:
                    weight.sub_(gradient, alpha=self.learning_rate)
