"""Trains a transformer as low-rank changes to frozen weights (LoRA), through `peft`."""

from dataclasses import dataclass
from typing import Any

import torch
from allennlp.common import FromParams
from allennlp.common.checks import ConfigurationError

from srl_plugins.labelling.store.low_rank import DOWN, UP
from srl_plugins.modules.encoders.rounded_linear import RoundedLinear

# How `peft` ends the names of a change's two matrices.
_ENDINGS = {".lora_A.default.weight": DOWN, ".lora_B.default.weight": UP}


def change_name(name: str) -> str | None:
    """The name under which a change's matrix is stored. None for any other weight."""
    layer, mark, rest = name.partition(".lora_")
    return f"{layer}.weight{_ENDINGS[mark + rest]}" if mark else None


def plain_name(name: str) -> str:
    """A frozen weight's name in a model with no low-rank changes."""
    return name.replace(".base_layer.", ".")


def frozen_part(layer: torch.nn.Module) -> torch.nn.Module:
    """Returns the layer without its low-rank change, if it has one."""
    return getattr(layer, "base_layer", layer)


def change_to(layer: Any, rows: torch.Tensor) -> torch.Tensor | float:
    """Returns what the layer's low-rank change adds to its output for these rows."""
    if frozen_part(layer) is layer:
        return 0.0
    return layer.lora_B["default"](layer.lora_A["default"](rows))


def _linear_layers(transformer: torch.nn.Module) -> dict[str, torch.nn.Linear]:
    return {
        name: layer
        for name, layer in transformer.named_modules()
        if type(layer) is torch.nn.Linear and name.startswith("encoder.layer.")
    }


def round_layers(transformer: torch.nn.Module) -> None:
    """Has its frozen linear layers multiply in int8 while it is in training mode."""
    for name, layer in _linear_layers(transformer).items():
        parent, _, child = name.rpartition(".")
        setattr(transformer.get_submodule(parent), child, RoundedLinear(layer))


@dataclass
class LowRank(FromParams):
    """Each linear layer gains the product of two thin matrices, and only those train.

    # Parameters

    rank : The thin side of those matrices.
    first_layer : The transformer's layers below this one stay as they are, and need no backward
        pass.
    rounded : Multiply by the frozen weights in int8, when training on a CPU with no AMX.
    """

    rank: int = 32
    first_layer: int = 0
    rounded: bool = False

    def add_to(self, transformer: torch.nn.Module) -> None:
        try:
            import peft
        except ImportError as error:
            raise ConfigurationError(f"low_rank needs peft, and Python 3.11: {error}") from None

        names = _linear_layers(transformer)
        changed = [name for name in names if int(name.split(".")[2]) >= self.first_layer]
        if not changed:
            raise ConfigurationError(
                f"low_rank needs a transformer like BERT, with over {self.first_layer} layers"
            )
        if self.rounded:
            round_layers(transformer)
        config = peft.LoraConfig(r=self.rank, lora_alpha=self.rank, target_modules=changed)
        peft.inject_adapter_in_model(config, transformer)
