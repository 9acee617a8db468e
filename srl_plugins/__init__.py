"""Semantic role labelling that learns from parse trees and rules.

Python imports this file at start-up (see `compat`), so each public name is loaded on first use.
`srl_plugins.plugin` registers the components with AllenNLP.
"""

from importlib import import_module

__version__ = "0.1.0"
# It also names the ready model that is used by default.
ENGLISH_CODE = "en"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from os import PathLike
    from typing import Any

    from srl_plugins.core.documents import Document
    from srl_plugins.core.entities import Entity, Mention
    from srl_plugins.core.errors import InputError
    from srl_plugins.core.facts import Fact
    from srl_plugins.formats.documents.reading import read_document, read_documents
    from srl_plugins.formats.saved import read_results
    from srl_plugins.labelling.labeller import Labeller
    from srl_plugins.meaning.views.frames import Argument, Frame
    from srl_plugins.meaning.views.results import Result

_HOMES = {
    "Argument": "meaning.views.frames",
    "Document": "core.documents",
    "Entity": "core.entities",
    "Fact": "core.facts",
    "Frame": "meaning.views.frames",
    "InputError": "core.errors",
    "Labeller": "labelling.labeller",
    "Mention": "core.entities",
    "Result": "meaning.views.results",
    "read_document": "formats.documents.reading",
    "read_documents": "formats.documents.reading",
    "read_results": "formats.saved",
}
__all__ = [
    "Argument",
    "Document",
    "Entity",
    "Fact",
    "Frame",
    "InputError",
    "Labeller",
    "Mention",
    "Result",
    "load",
    "read_document",
    "read_documents",
    "read_results",
]


def __getattr__(name: str) -> "Any":
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


def load(
    path: "str | PathLike[str]" = ENGLISH_CODE, cuda_device: int = -1, **options: "Any"
) -> "Labeller":
    """Open a ready model, an exported model or an archive. No code in it is run."""
    from srl_plugins.labelling.labeller import Labeller

    return Labeller(path, cuda_device, **options)
