"""Builds the wheel of the folder above, and leaves out the dependencies that only training has."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

_ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(_ROOT / "build_backend"))

import with_startup_hook as full  # noqa: E402


def build_wheel(wheel_directory: str, *args: Any, **kwargs: Any) -> str:
    with _in_root(wheel_directory) as folder:
        return _lightened(folder, full.build_wheel(folder, *args, **kwargs))


def build_editable(wheel_directory: str, *args: Any, **kwargs: Any) -> str:
    with _in_root(wheel_directory) as folder:
        return _lightened(folder, full.build_editable(folder, *args, **kwargs))


@contextmanager
def _in_root(wheel_directory: str) -> Iterator[str]:
    folder, start = os.path.abspath(wheel_directory), os.getcwd()
    os.chdir(_ROOT)
    try:
        yield folder
    finally:
        os.chdir(start)


def _lightened(folder: str, name: str) -> str:
    with full.rewritten(Path(folder, name)) as files:
        (path,) = (path for path in files if path.endswith(".dist-info/METADATA"))
        fields, gap, description = files[path].decode().partition("\n\n")
        kept = [
            field
            for field in fields.splitlines()
            if not field.startswith("Requires-Dist:") or "extra ==" in field
        ]
        lines = (_ROOT / "requirements" / "light.txt").read_text("utf-8").splitlines()
        kept += [f"Requires-Dist: {line}" for line in lines if line and not line.startswith("#")]
        files[path] = ("\n".join(kept) + gap + description).encode()
    return name
