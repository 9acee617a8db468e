"""Dropout that draws a byte for each value.

On a CPU, torch's own draws a whole number each time, which takes an eighth of a training step.
"""

import torch


class ByteDropout(torch.nn.Dropout):
    """On a CPU the rate is rounded to a multiple of 1/256."""

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        dropped = round(256 * self.p)
        if not (self.training and 0 < dropped < 256 and inputs.device.type == "cpu"):
            return super().forward(inputs)
        numbers = torch.empty(inputs.numel() // 8 + 1, dtype=torch.int64).random_(-(2**63), None)
        draws = numbers.view(torch.uint8)[: inputs.numel()].view(inputs.shape)
        kept = draws.clamp_(dropped - 1, dropped).sub_(dropped - 1)
        return inputs * kept.to(inputs.dtype) * (256 / (256 - dropped))


def use_byte_dropout(root: torch.nn.Module) -> None:
    for module in list(root.modules()):
        for name, child in module.named_children():
            if type(child) is torch.nn.Dropout:
                setattr(module, name, ByteDropout(child.p).train(child.training))
