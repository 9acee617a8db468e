"""Holds a labeller's model, and opens it once in each process that uses it."""

import os
import pickle
import threading
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from srl_plugins.labelling.opening import check_exists, open_pipeline
from srl_plugins.labelling.pipeline import Pipeline
from srl_plugins.labelling.store import exported, ready

# By process, since a fork may inherit a lock that is held.
_LOCKS: dict[int, threading.RLock] = {}


@dataclass
class ModelHandle:
    # A ready model's name, or an absolute path.
    model: str | Path
    # It tells a model from the one that had its path before.
    modified: int
    cuda_device: int
    options: dict[str, Any]
    # The copies that a process is sent share one pipeline.
    shared: bool = False
    # The language that the user named, if any.
    chosen: str | None = None
    # By process. A fork has none of its parent's threads, so it cannot use the parent's pipeline.
    _opened: dict[int, Pipeline] = field(default_factory=dict)

    @classmethod
    def of(
        cls, path: str | os.PathLike[str], cuda_device: int, options: dict[str, Any]
    ) -> "ModelHandle":
        """A ready model is fetched now, so that workers do not each fetch it."""
        place = ready.resolve(path)
        check_exists(place)
        model = str(path) if ready.is_ready(path) else place.absolute()
        return cls(model, place.stat().st_mtime_ns, cuda_device, options)

    def __reduce__(self) -> tuple[Any, ...]:
        state = self.model, self.modified, self.cuda_device, self.options, True, self.chosen
        return ModelHandle, state

    def hold(self, pipeline: Pipeline) -> None:
        self._opened[os.getpid()] = pipeline

    def pipeline(self) -> Pipeline:
        process = os.getpid()
        if process not in self._opened:
            with _LOCKS.setdefault(process, threading.RLock()):
                if process not in self._opened:
                    self.hold(_shared(pickle.dumps(self), process) if self.shared else self.open())
        return self._opened[process]

    def open(self) -> Pipeline:
        place, options = ready.resolve(self.model), self.options
        if self._opened and not exported.is_exported(place):
            # Torch would wait for ever on the threads that it had before the fork.
            options = options | {"threads": 1}
        pipeline = open_pipeline(place, self.cuda_device, **options)
        pipeline.language = self.chosen
        return pipeline

    def language(self) -> str:
        """An exported model need not be opened for it, so bad input is refused sooner."""
        if not self._opened and exported.is_exported(place := ready.resolve(self.model)):
            return exported.read_language(place)
        return self.pipeline().backend.assets.language


@lru_cache(maxsize=4)
def _shared(handle: bytes, process: int) -> Pipeline:
    return pickle.loads(handle).open()
