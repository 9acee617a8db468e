"""AllenNLP's trainer, mended for distributed runs and for runs that were killed."""

import inspect
import logging
import math
import os
import re
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, Optional, TypeVar, Union

import torch
from allennlp.common import Lazy
from allennlp.common.util import lazy_groups_of
from allennlp.data import DataLoader, allennlp_collate
from allennlp.models import Model
from allennlp.nn.util import dist_reduce_sum
from allennlp.training import GradientDescentTrainer, Trainer
from allennlp.training.optimizers import Optimizer

from srl_plugins.core.evaluation.census import Census
from srl_plugins.models.constrained_srl import ConstrainedSrl
from srl_plugins.models.stages import check_first_stage
from srl_plugins.models.streams import stream_counts, turn_off_idle

logger = logging.getLogger(__name__)
F = TypeVar("F", bound=Callable[..., Any])


def _with_inherited_keys(method: F) -> F:
    """AllenNLP reads keys from a signature, and would take `**kwargs` for those of `__init__`."""
    added = inspect.signature(method).parameters
    inherited = inspect.signature(GradientDescentTrainer.from_partial_objects).parameters
    first, *rest = (key for key in {**added, **inherited, **added}.values() if key.name != "kwargs")
    keys = [key.replace(kind=key.KEYWORD_ONLY) for key in rest]
    method.__signature__ = inspect.Signature([first, *keys])  # type: ignore[attr-defined]
    return method


def _suit_the_data(model: ConstrainedSrl, loader: DataLoader, epochs: int) -> int:
    """Returns the count of labelled sentences."""
    census = Census()
    for instance in loader.iter_instances():
        census.add(sentence := instance["sentences"].metadata)
        census.counts["dependency trees"] += sentence.tree is not None
    logger.info("The training data:\n%s", "\n".join(census.summary()))
    for doubt in census.alike_roles():
        logger.warning("%s", doubt)
    # Every worker must build the same model.
    keys = ("trees", "rolesets", "dependency trees")
    trees, rolesets, dependencies = (dist_reduce_sum(census.counts[key]) > 0 for key in keys)
    counts = stream_counts(loader)
    names = counts["labelled", "names"] + counts["unlabelled", "names"] > 0
    idle = turn_off_idle(model.losses.values(), counts, epochs)  # type: ignore[arg-type]
    for part in [*idle, *model.turn_off_unused(trees, rolesets, dependencies, names)]:
        logger.warning("Turned off %s", part)
    sentences = (instance["sentences"].metadata for instance in loader.iter_instances())
    has_choice = dist_reduce_sum(int(any(map(model.has_choice_of_roleset, sentences))))
    if model.roleset_head and not has_choice:
        logger.warning("The roleset_head is not trained, as no predicate has two rolesets")
        model.roleset_head.requires_grad_(False)
    labelled = (item for item in loader.iter_instances() if item["sentences"].metadata.labelled)
    model.prepare_teacher(map(allennlp_collate, lazy_groups_of(labelled, 64)))
    return dist_reduce_sum(census.counts["labelled"])


@Trainer.register("srl", constructor="from_partial_objects")
class SrlTrainer(GradientDescentTrainer):
    """It takes every key of AllenNLP's `gradient_descent`."""

    validated_epochs: int | None = None

    @classmethod
    @_with_inherited_keys
    def from_partial_objects(
        cls,
        model: Model,
        data_loader: DataLoader,
        optimizer: Lazy[Optimizer] = Lazy(Optimizer.default),  # noqa: B008
        no_grad: Optional[list[str]] = None,
        cuda_device: Union[int, torch.device] = -1,
        num_epochs: int = 20,
        validated_epochs: Optional[int] = None,
        full_rates_from: int = 0,
        known_roles_factor: float = 1.0,
        **kwargs: Any,
    ) -> "SrlTrainer":
        """
        # Parameters

        optimizer, no_grad : Their patterns match the model's own names, in a distributed run too.
        cuda_device : By default the CPU, even if there is a GPU.
        validated_epochs : Only so many epochs, at the end, are validated. The last always is.
        full_rates_from : With fewer labelled sentences than this, every learning rate is lowered,
            by the square root of their share.
        known_roles_factor : They are multiplied by this too, if the model that the run starts from
            has every role of the data.
        """
        factor = 1.0
        if isinstance(model, ConstrainedSrl):
            if folder := kwargs.get("serialization_dir"):
                check_first_stage(Path(folder))
            labelled = _suit_the_data(model, data_loader, num_epochs)
            factor = math.sqrt(labelled / max(labelled, full_rates_from, 1))
            factor *= known_roles_factor if model.start.every_role else 1
        # Once the model is wrapped for other workers, they expect a gradient for all that had one.
        for name, parameter in model.named_parameters():
            if any(re.search(pattern, name) for pattern in no_grad or ()):
                parameter.requires_grad_(False)

        def build(model_parameters: list[tuple[str, torch.Tensor]]) -> Optimizer:
            named = [(name.removeprefix("module."), weight) for name, weight in model_parameters]
            built = optimizer.construct(model_parameters=named)
            # Some optimizers, such as Adafactor, have no rate to multiply.
            if factor != 1:
                for group in built.param_groups:
                    group["lr"] *= factor
            return built

        trainer = super().from_partial_objects(
            model=model,
            data_loader=data_loader,
            optimizer=Lazy(build),
            cuda_device=cuda_device,
            num_epochs=num_epochs,
            **kwargs,
        )
        trainer.validated_epochs = validated_epochs
        return trainer

    def _train_epoch(self, epoch: int) -> dict[str, float]:
        """AllenNLP's callback decides an epoch ahead, and is not called for recovered ones."""
        left = self._num_epochs - epoch
        if self.validated_epochs is not None or left == 1:
            self._should_validate_this_epoch = left <= max(self.validated_epochs or 1, 1)
        # The tracker would count only the epochs that it sees.
        self._metric_tracker._epoch_number = epoch
        return super()._train_epoch(epoch)

    def _maybe_restore_checkpoint(self) -> None:
        if self._checkpointer is not None and self._primary:
            self._drop_cut_checkpoints()
        if self._distributed:
            torch.distributed.barrier()
        super()._maybe_restore_checkpoint()
        just_ended = not self._start_after_batches_in_epoch_completed
        if just_ended and self._metric_tracker.best_epoch == self._start_after_epochs_completed - 1:
            self._save_best()

    def _drop_cut_checkpoints(self) -> None:
        """A kill can cut one short. The one before is removed only once the next is whole."""
        saver = self._checkpointer
        for place in saver._find_all_checkpoints():
            files = (
                saver._model_state_path(*place),
                saver._training_state_path(*place),
            )
            if not all(map(zipfile.is_zipfile, files)):
                saver._remove_checkpoint(*place)

    def _save_best(self) -> None:
        """AllenNLP writes an epoch's checkpoint first, and only then marks its weights the best."""
        self._best_model_filename = os.path.join(self._serialization_dir, "best.th")
        if not self._primary:
            return
        if self._moving_average is not None:
            self._moving_average.assign_average_value()
        self._save_model_state(partial := f"{self._best_model_filename}.partial")
        os.replace(partial, self._best_model_filename)
        if self._moving_average is not None:
            self._moving_average.restore()
