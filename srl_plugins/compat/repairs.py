"""The AllenNLP modules that need help to load, and the help that each gets."""

import warnings
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from srl_plugins.compat import outdated
from srl_plugins.compat.stand_ins import missing_classes, missing_package

_torchvision = partial(missing_package, "torchvision", "ops", "ops.boxes")
_fairscale = partial(
    missing_package,
    "fairscale",
    *("nn", "nn.checkpoint", "nn.misc", "nn.wrap", "optim", "optim.grad_scaler"),
)

_STAND_INS: dict[str, Callable[[], AbstractContextManager[None]]] = {
    "allennlp.data.image_loader": _torchvision,
    "allennlp.modules.vision.grid_embedder": _torchvision,
    "allennlp.modules.vision.region_detector": _torchvision,
    "allennlp.nn.checkpoint.fairscale_checkpoint_wrapper": _fairscale,
    "allennlp.nn.parallel.fairscale_fsdp_accelerator": _fairscale,
    "allennlp.training.optimizers": outdated.transformers_adamw,
    "allennlp.common.push_to_hf": partial(
        missing_classes, "huggingface_hub", "HfFolder", "Repository"
    ),
}

# Each changes a module once it has loaded.
_MENDS = {
    "allennlp.common.push_to_hf": outdated.mend_push_to_hf,
    "allennlp.training.callbacks.backward": outdated.mend_scaled_backward,
    "allennlp.training.callbacks.wandb": outdated.mend_wandb,
    "allennlp.training.gradient_descent_trainer": outdated.mend_clipping,
    "allennlp.training.learning_rate_schedulers.pytorch_lr_schedulers": outdated.mend_plateau,
}

# Every `allennlp` command imports these. The first downloads NLTK data; the others import it.
_DEFERRED = {f"allennlp_models.rc.tools.{name}" for name in ("narrativeqa", "orb_utils", "orb")}

_TRAINER = "allennlp.training.gradient_descent_trainer"
# The FutureWarning that each module sets off, by its message and by the module that gives it.
_SILENCED = {
    # Google's storage client complains of Python 3.10's age.
    "allennlp.common.file_utils": ("", r"google\."),
    _TRAINER: ("`torch.cuda.amp", _TRAINER),
}


class _RepairingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        with _STAND_INS.get(self.name, nullcontext)():
            super().exec_module(module)
        if self.name in _MENDS:
            _MENDS[self.name](module)


class _DeferredLoader(SourceFileLoader):
    """Runs the module when one of its public names is first used."""

    def exec_module(self, module: ModuleType) -> None:
        def load(name: str) -> Any:
            if name.startswith("_"):
                raise AttributeError(name)
            SourceFileLoader.exec_module(self, module)
            del vars(module)["__getattr__"]
            return getattr(module, name)

        vars(module)["__getattr__"] = load


def repaired_spec(name: str, path: Sequence[str] | None) -> ModuleSpec | None:
    """A spec for a module that needs help; None leaves the module to the usual finders."""
    if name in _SILENCED:
        message, module = _SILENCED[name]
        warnings.filterwarnings("ignore", message, FutureWarning, module)
    if name not in {*_STAND_INS, *_MENDS, *_DEFERRED}:
        return None
    spec = PathFinder.find_spec(name, path)
    if spec and spec.origin:
        spec.loader = (_DeferredLoader if name in _DEFERRED else _RepairingLoader)(
            name, spec.origin
        )
    return spec
