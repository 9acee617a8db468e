"""What makes an unmodified AllenNLP 2.10.1 run on today's libraries.

A `.pth` file calls `install` when Python starts. The hook does nothing until AllenNLP is imported.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec

INSTALL_COMMAND = "pip install --no-deps allennlp==2.10.1 allennlp-models==2.10.1"


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if not name.startswith(("allennlp.", "allennlp_models.")):
            return None
        from srl_plugins.compat.repairs import repaired_spec

        return repaired_spec(name, path)


def install() -> None:
    """Put the import hook in place, once."""
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


def require_allennlp(what: str = "this command") -> None:
    """Raise an ImportError that gives the install commands, unless AllenNLP is installed."""
    from importlib.util import find_spec

    commands = (
        []
        if find_spec("torch")
        else ["pip install SOURCE    # srl_plugins' checkout or git URL, and not its folder light"]
    )
    commands += [] if find_spec("allennlp") else [INSTALL_COMMAND]
    if commands:
        listed = "".join(f"\n  {each}" for each in commands)
        raise ImportError(f"{what} needs torch and AllenNLP. Add what is missing with:{listed}")
    install()
