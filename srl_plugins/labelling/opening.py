"""Opens a model of either kind as a pipeline."""

from collections.abc import Sequence
from numbers import Integral
from pathlib import Path
from typing import Any

from srl_plugins import compat
from srl_plugins.core.errors import InputError, located
from srl_plugins.labelling.options import (
    array_decoder,
    check_options,
    import_packages,
    with_constraints,
)
from srl_plugins.labelling.pipeline import Pipeline
from srl_plugins.labelling.predicates import hidden_kinds
from srl_plugins.labelling.store.exported import is_exported, read_exported
from srl_plugins.labelling.store.ready import ENGLISH


def check_exists(path: Path) -> None:
    if not path.exists():
        raise InputError(f"no such file or folder. The ready English model is `{ENGLISH}`", path)


def open_pipeline(
    path: Path,
    cuda_device: int = -1,
    threads: int | None = None,
    include_package: str | Sequence[str] = (),
    **options: Any,
) -> Pipeline:
    check_options(options | {"cuda_device": cuda_device})
    if threads is not None and not (isinstance(threads, Integral) and threads > 0):
        raise InputError(f"bad option: threads must be a whole number from 1, not {threads!r:.60}")
    if include_package:
        import_packages(include_package)
    if is_exported(path):
        return _open_exported(path, cuda_device, threads=threads, **options)
    check_exists(path)
    compat.require_allennlp(f"{path} is no exported model, and an archive")
    from srl_plugins.predictors.opening import open_with_torch

    return open_with_torch(path, cuda_device, threads=threads, **options)


def _open_exported(
    path: Path,
    cuda_device: int,
    threads: int | None,
    decoder: Any = None,
    auxiliaries: bool = True,
    nouns: bool = True,
    adjectives: bool = True,
    precision: str | None = None,
    constraints: Sequence[Any] | None = None,
    **settings: Any,
) -> Pipeline:
    from srl_plugins.labelling.onnx.backend import OnnxBackend

    exported = read_exported(path)
    try:
        if cuda_device >= 0:
            raise InputError("an exported model runs on the CPU. For a GPU, use an archive")
        if precision not in (None, "auto", exported.precision):
            raise InputError(f"the precision of an exported model is fixed: {exported.precision}")
        decode = array_decoder(decoder or exported.config["decoder"], settings)
    except (TypeError, ValueError) as error:
        raise InputError(f"bad option: {error}") from None
    with located(path):
        exported.assets = with_constraints(exported.assets, constraints)
        backend = OnnxBackend(exported, threads and int(threads))
    return Pipeline(backend, decode, hidden_kinds(auxiliaries, nouns, adjectives))
