"""A frozen linear layer that trains what is around it in int8.

Its weights need no gradient, so both passes are products with a fixed matrix. On a CPU with no
matrix unit (AMX), int8 is the fastest way to do those. It rounds as an export does, so the layers
that train also learn to bear that rounding.
"""

import warnings
from functools import cached_property
from typing import Any

import torch

from srl_plugins.modules.precision import has_amx
from srl_plugins.store.quantization import LARGEST


def _packed(matrix: torch.Tensor) -> Any:
    scales = matrix.abs().amax(1).clamp(min=1e-12).double() / LARGEST
    zeros = torch.zeros(len(matrix), dtype=torch.long)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*quantized tensor creation")
        rounded = torch.quantize_per_channel(matrix.contiguous(), scales, zeros, 0, torch.qint8)
    return torch.ops.quantized.linear_prepack(rounded, None)


def _product(rows: torch.Tensor, packed: Any) -> torch.Tensor:
    """The kernel has one scale for all rows, so each is first brought to the same size."""
    sizes = torch.maximum(rows.amax(-1, keepdim=True), -rows.amin(-1, keepdim=True)).clamp_(1e-30)
    return torch.ops.quantized.linear_dynamic(rows / sizes, packed, False).mul_(sizes)


class _RoundedProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: torch.Tensor, layer: "RoundedLinear") -> torch.Tensor:
        context.layer = layer
        return _product(rows, layer.packed).add_(layer.bias)

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None]:
        return _product(gradients[0], context.layer.packed_transpose), None


class RoundedLinear(torch.nn.Linear):
    """Outside training, on a GPU, and in bfloat16 with AMX, it is a plain linear layer."""

    def __init__(self, layer: torch.nn.Linear) -> None:
        super().__init__(layer.in_features, layer.out_features, device="meta")
        self.weight, self.bias = layer.weight, layer.bias

    @cached_property
    def packed(self) -> Any:
        return _packed(self.weight.detach())

    @cached_property
    def packed_transpose(self) -> Any:
        return _packed(self.weight.detach().T)

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        if self.training and rows.is_cpu and not (torch.is_autocast_enabled("cpu") and has_amx()):
            return _RoundedProduct.apply(rows.float(), self)
        return super().forward(rows)
