"""Semantic role labelling that learns from parse trees and rules.

Python imports this file at start-up (see `compat`), so it imports nothing until `load` is called.
`srl_plugins.plugin` registers the components with AllenNLP.
"""

from srl_plugins import moved

__version__ = "0.1.0"

moved.install()

TYPE_CHECKING = False
if TYPE_CHECKING:
    from os import PathLike
    from typing import Any

    from srl_plugins.labelling.labeller import Labeller


def load(path: "str | PathLike[str]" = "en", cuda_device: int = -1, **options: "Any") -> "Labeller":
    """Open the ready English model, an exported model or an archive. No code in it is run."""
    from srl_plugins.labelling.labeller import Labeller

    return Labeller(path, cuda_device, **options)
