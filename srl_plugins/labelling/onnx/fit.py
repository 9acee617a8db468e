"""Says whose fault it is when an exported model cannot be run."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from srl_plugins.core.errors import InputError
from srl_plugins.labelling.store.exported import Exported

_LIBRARIES = ("numpy", "onnx", "onnxruntime", "tokenizers")


@contextmanager
def fitting(exported: Exported) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    # ONNX Runtime's and the tokenizer's errors have no narrower base.
    except Exception as error:
        versions = ", ".join(f"{name} {import_module(name).__version__}" for name in _LIBRARIES)
        # No content of a file makes a library lack a function.
        if exported.verified or isinstance(error, AttributeError | ImportError):
            raise ImportError(
                f"one of these libraries does not fit this release of srl_plugins: {versions}. "
                f"It said {error!r:.300}. Install srl_plugins in a fresh environment"
            ) from error
        raise InputError(
            f"it cannot be run: {error!r:.300}. It has no checksums to show whether its weights "
            f"and its JSON do not fit together, or one of these libraries is at fault: {versions}"
        ) from None
