"""Stand-ins for names that AllenNLP imports and SRL never uses.

They exist only while the AllenNLP module that wants them is loading, so no other library sees them.
"""

import importlib
import importlib.util
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any, NoReturn


class _Unavailable(type):
    """A class that can be imported, subclassed and named in annotations, but not called."""

    def __getattr__(cls, name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return _stand_in(f"{cls.__name__}.{name}")


def _stand_in(name: str, metaclass: type = _Unavailable) -> type:
    def refuse(*args: Any, **kwargs: Any) -> NoReturn:
        raise ImportError(
            f"This part of AllenNLP needs {name}, which is not installed. "
            "srl_plugins does not use it, and only stands in for it so that AllenNLP imports."
        )

    return metaclass(name, (), {"__new__": refuse})


class _Module(ModuleType):
    def __getattr__(self, name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return _stand_in(f"{self.__name__}.{name}")


@contextmanager
def missing_package(package: str, *submodules: str) -> Iterator[None]:
    """Let `package` and the given submodules be imported, if it is not installed."""
    names = [package, *(f"{package}.{submodule}" for submodule in submodules)]
    if package in sys.modules or importlib.util.find_spec(package):
        names = []
    sys.modules.update({name: _Module(name) for name in names})
    try:
        yield
    finally:
        for name in names:
            del sys.modules[name]


@contextmanager
def missing_classes(package: str, *classes: str) -> Iterator[None]:
    """Give an installed package those of the classes that it no longer has."""
    module = importlib.import_module(package)
    names = [name for name in classes if not hasattr(module, name)]
    for name in names:
        setattr(module, name, _stand_in(f"{package}.{name}", type))
    try:
        yield
    finally:
        for name in names:
            delattr(module, name)
