"""Setuptools' build backend, plus a `.pth` file in each wheel, and the files for `srl init`.

The `allennlp` script imports AllenNLP before any plugin, so `srl_plugins.compat` has to be in
place when Python starts. Setuptools has no option that puts a `.pth` file in an editable wheel.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from setuptools import build_meta
from wheel.wheelfile import WheelFile

STARTUP_LINE = "import srl_plugins.compat; srl_plugins.compat.install()\n"
BUNDLED = ("training_config", "sample", "starter")

build_sdist = build_meta.build_sdist


def build_wheel(wheel_directory: str, *args: Any, **kwargs: Any) -> str:
    # Setuptools would ship whatever an earlier build left here, such as a module that has moved.
    shutil.rmtree("build/lib", ignore_errors=True)
    files = [file for name in BUNDLED for file in sorted(Path(name).rglob("*")) if file.is_file()]
    return _extend(wheel_directory, build_meta.build_wheel(wheel_directory, *args, **kwargs), files)


def build_editable(wheel_directory: str, *args: Any, **kwargs: Any) -> str:
    return _extend(wheel_directory, build_meta.build_editable(wheel_directory, *args, **kwargs), [])


def _extend(directory: str, name: str, bundled: list[Path]) -> str:
    with rewritten(Path(directory, name)) as files:
        files["srl_plugins_compat.pth"] = STARTUP_LINE.encode()
        files |= {f"srl_plugins/bundled/{file.as_posix()}": file.read_bytes() for file in bundled}
    return name


@contextmanager
def rewritten(path: Path) -> Iterator[dict[str, bytes]]:
    """A wheel's files by their names, to be changed. The wheel is then written again."""
    with WheelFile(path) as wheel:
        files = {name: wheel.read(name) for name in wheel.namelist() if name != wheel.record_path}
    yield files
    with WheelFile(path, "w") as wheel:
        # The format asks for the metadata to come last.
        for name in sorted(files, key=lambda name: ".dist-info/" in name):
            wheel.writestr(name, files[name])
