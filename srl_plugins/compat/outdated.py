"""Parts of AllenNLP whose libraries have changed. Each works, or says what to use instead."""

import inspect
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from functools import wraps
from importlib.util import find_spec
from types import ModuleType
from typing import Any, NoReturn

from srl_plugins.core.errors import FatalInputError


@contextmanager
def transformers_adamw() -> Iterator[None]:
    """Transformers has dropped its AdamW, in favour of torch's."""
    import torch
    import transformers

    class AdamW(torch.optim.AdamW):
        def __init__(self, params: Any, correct_bias: bool, **options: Any) -> None:
            if not correct_bias:
                raise FatalInputError(
                    "huggingface_adamw is now torch's AdamW, which always corrects its bias, so "
                    "leave out `correct_bias`"
                )
            super().__init__(params, **options)

    missing = not hasattr(transformers, "AdamW")
    if missing:
        vars(transformers)["AdamW"] = AdamW
    try:
        yield
    finally:
        if missing:
            del vars(transformers)["AdamW"]


def mend_wandb(module: ModuleType) -> None:
    build = module.WandBCallback.__init__

    @wraps(build)
    def checked(self: Any, *args: Any, **kwargs: Any) -> None:
        if not find_spec("wandb"):
            raise FatalInputError(
                "the callback `wandb` needs its library, so run `pip install wandb`, or use the "
                "callback `tensorboard`"
            )
        build(self, *args, **kwargs)
        # Without one, the callback calls a function that wandb has dropped.
        self._run_id = uuid.uuid4().hex[:8]

    module.WandBCallback.__init__ = checked


def mend_plateau(module: ModuleType) -> None:
    """Torch's scheduler has dropped `verbose`, which only printed each new rate."""
    kind = module.ReduceOnPlateauLearningRateScheduler
    scheduler = module.torch.optim.lr_scheduler.ReduceLROnPlateau

    @wraps(kind.__init__)
    def build(self: Any, optimizer: Any, *, verbose: bool = False, **options: Any) -> None:
        super(kind, self).__init__(scheduler(optimizer, **options))

    if "verbose" not in inspect.signature(scheduler).parameters:
        kind.__init__ = build


def mend_clipping(module: ModuleType) -> None:
    """Torch no longer clips a sparse gradient, as `sparse_adam` needs. It can clip its values."""
    clip = module.clip_grad_norm_

    def dense(weight: Any) -> Any:
        if not weight.grad.is_sparse:
            return weight
        weight.grad = weight.grad.coalesce()
        holder = module.torch.empty_like(weight.grad.values())
        holder.grad = weight.grad.values()
        return holder

    vars(module)["clip_grad_norm_"] = lambda weights, most: clip(list(map(dense, weights)), most)


def mend_scaled_backward(module: ModuleType) -> None:
    backward = module.MixedPrecisionBackwardCallback.on_backward

    @wraps(backward)
    def checked(self: Any, trainer: Any, *args: Any, **kwargs: Any) -> bool:
        if trainer._scaler is None:
            raise FatalInputError(
                "the callback `mixed_precision_backward` serves only the trainer's `use_amp`, so "
                "leave it out, and set the model's `precision`"
            )
        return backward(self, trainer, *args, **kwargs)

    module.MixedPrecisionBackwardCallback.on_backward = checked


def mend_push_to_hf(module: ModuleType) -> None:
    def refuse(*args: Any, **kwargs: Any) -> NoReturn:
        raise FatalInputError(
            "push-to-hf needs a hub client that is long gone, so share a model with "
            "`srl export ARCHIVE FOLDER` and then `hf upload USER/NAME FOLDER`"
        )

    if "name" not in inspect.signature(module.HfApi.create_repo).parameters:
        vars(module)["push_to_hf"] = refuse
