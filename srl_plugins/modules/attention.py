"""Attention in float32 within bfloat16 training.

On a CPU, the backward pass of torch's fused attention takes three times as long in bfloat16, and
is then a quarter of a training step.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import torch

# The stock stack's torch has no fused attention.
_ATTENTION = getattr(torch.nn.functional, "scaled_dot_product_attention", None)


class _Float32Attention(torch.overrides.TorchFunctionMode):
    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        if func is not _ATTENTION:
            return func(*args, **kwargs or {})
        with torch.autocast("cpu", enabled=False):
            named = {key: _widened(value) for key, value in (kwargs or {}).items()}
            return func(*map(_widened, args), **named)


def _widened(value: Any) -> Any:
    return value.float() if getattr(value, "dtype", None) == torch.bfloat16 else value


def trainable_attention(device: torch.device) -> AbstractContextManager[object]:
    if _ATTENTION and device.type == "cpu" and torch.is_grad_enabled():
        return _Float32Attention()
    return nullcontext()
