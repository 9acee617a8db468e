"""Saves what is known in the middle of a document, so that a stopped run need not begin it again.

It is a pickle, which only the code that wrote it is given. A file must not carry code, so nothing
is built from it but our own records and rules, plain containers and arrays.
"""

import pickle
from typing import IO, Any

from srl_plugins.labelling.bulk.job import Finisher

_OURS = tuple(
    f"srl_plugins.{name}"
    for name in """core. languages. meaning. formats.outputs.output labelling.discourse
    labelling.bulk.job""".split()
)
_OTHERS = {
    "builtins": {"dict", "int", "list", "range", "set"},
    "collections": {"Counter", "OrderedDict", "defaultdict", "deque"},
    "re": {"_compile"},
    "numpy": {"dtype", "ndarray"},
    "numpy.core.multiarray": {"_reconstruct", "scalar"},
    "numpy._core.multiarray": {"_reconstruct", "scalar"},
}


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if name in _OTHERS.get(module, ()):
            return super().find_class(module, name)
        if module.startswith(_OURS) and not module.startswith("srl_plugins.core.system"):
            found = super().find_class(module, name)
            if isinstance(found, type) and found.__module__ == module:
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is not allowed")


def save(finisher: Finisher, stream: IO[bytes]) -> None:
    # A later protocol saves arrays otherwise.
    pickle.dump(finisher, stream, protocol=4)


def load(stream: IO[bytes]) -> Finisher | None:
    """Returns None if it is damaged, or holds anything else."""
    try:
        found = _Unpickler(stream).load()
    # A damaged pickle may raise any error.
    except Exception:
        return None
    return found if isinstance(found, Finisher) else None
