"""A frozen linear layer that trains what is around it in int8.

Its weights need no gradient, so both passes are products with a fixed matrix. On a CPU with no
matrix unit (AMX), int8 is the fastest way to do those. It balances and rounds its input as an
export does.
"""

import warnings
from functools import cached_property
from typing import Any, NamedTuple

import torch

from srl_plugins.labelling.store.balance import balance_for
from srl_plugins.labelling.store.quantization import LARGEST
from srl_plugins.modules.precision import has_amx


def _int8_helps() -> bool:
    """On Apple silicon torch chooses no engine for int8, and its kernels then raise an error."""
    has_engine = torch.backends.quantized.engine != "none"
    return has_engine and not (torch.is_autocast_enabled("cpu") and has_amx())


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


class _Balanced(NamedTuple):
    """A layer that reads `shift + rows * factor`."""

    shift: torch.Tensor
    factor: torch.Tensor
    packed: Any
    bias: torch.Tensor
    sample_size: int


class _RoundedProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: torch.Tensor, layer: "RoundedLinear") -> torch.Tensor:
        context.layer = layer
        own = layer.balanced_for(rows)
        return _product(torch.addcmul(own.shift, rows, own.factor), own.packed).add_(own.bias)

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None]:
        return _product(gradients[0], context.layer.packed_transpose), None


class RoundedLinear(torch.nn.Linear):
    """Outside training, on a GPU, and where int8 is no help, it is a plain linear layer."""

    def __init__(self, layer: torch.nn.Linear) -> None:
        super().__init__(layer.in_features, layer.out_features, device="meta")
        self.weight, self.bias = layer.weight, layer.bias
        self._balanced: _Balanced | None = None

    def balanced_for(self, rows: torch.Tensor) -> _Balanced:
        """Packing is slow, so it is done again only for a sample of twice the size."""
        sample = rows.detach().flatten(0, -2)
        if self._balanced is None or len(sample) >= 2 * self._balanced.sample_size:
            matrix, bias = self.weight.detach().numpy(), self.bias.detach().numpy()
            centre, spread = balance = balance_for(sample.numpy(), matrix)
            arrays = (-centre / spread, 1 / spread, *balance.layer(matrix, bias))
            shift, factor, weight, biases = map(torch.from_numpy, arrays)
            self._balanced = _Balanced(shift, factor, _packed(weight), biases, len(sample))
        return self._balanced

    @cached_property
    def packed_transpose(self) -> Any:
        return _packed(self.weight.detach().T)

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        if self.training and rows.is_cpu and _int8_helps():
            return _RoundedProduct.apply(rows.float(), self)
        return super().forward(rows)
