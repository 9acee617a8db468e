"""Mixed precision: bfloat16 where the hardware has instructions for it."""

from contextlib import AbstractContextManager, nullcontext

import torch
from allennlp.common.checks import ConfigurationError

PRECISIONS = ("auto", "float32", "bfloat16")


def check_precision(precision: str) -> str:
    if precision not in PRECISIONS:
        raise ConfigurationError(f"precision must be one of {PRECISIONS}, not {precision!r}")
    return precision


def has_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device)[0] >= 8
    # The stock stack's torch lacks this check, and the kernels that would make bfloat16 pay.
    return getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)()


def has_amx() -> bool:
    """Intel's matrix unit, with which bfloat16 outruns int8."""
    return getattr(torch.cpu, "_is_amx_tile_supported", lambda: False)()


def outside_cuda_autocast() -> AbstractContextManager[object]:
    """For an LSTM. Under CUDA's autocast, cuDNN runs one in float16, whatever type was asked for.
    Small gradients would then vanish, since no loss is scaled.
    """
    return torch.autocast("cuda", enabled=False) if torch.is_autocast_enabled() else nullcontext()


def autocast(precision: str, device: torch.device) -> AbstractContextManager[object]:
    if precision == "bfloat16" or (precision == "auto" and has_bfloat16(device)):
        return torch.autocast(device.type, torch.bfloat16)
    return nullcontext()
