"""Negation in log space, for the losses that relax a logical rule."""

import torch

# Stands in for log 0. It is finite, so that gradients are.
LOG_ZERO = -1e9


def log_not(log_probs: torch.Tensor) -> torch.Tensor:
    """log(1 − p), with 1 − p floored at 1e-6. Below the floor there is no gradient."""
    return (-log_probs.expm1()).clamp(min=1e-6).log()
