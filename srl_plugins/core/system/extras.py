"""What to say when a library that an extra installs is not there."""

from collections.abc import Mapping
from importlib.util import find_spec


class MissingLibrary(ImportError):
    """It is no fault of the input, so `--skip-bad` does not go on past it."""


def advice(extra: str, libraries: Mapping[str, str]) -> str | None:
    """`libraries` has modules, and their names for pip. None if all are installed."""
    if all(map(find_spec, libraries)):
        return None
    return (
        f"needs the extra `{extra}`. Install that, or `pip install {' '.join(libraries.values())}`"
    )
