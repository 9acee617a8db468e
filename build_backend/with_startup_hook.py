"""Setuptools' build backend, plus a `.pth` file at the root of each wheel.

The `allennlp` script imports AllenNLP before any plugin, so `srl_plugins.compat` has to be in
place when Python starts. Setuptools has no option that puts a `.pth` file in an editable wheel.
"""

from pathlib import Path
from typing import Any

from setuptools import build_meta
from wheel.wheelfile import WheelFile

STARTUP_LINE = "import srl_plugins.compat; srl_plugins.compat.install()\n"

build_sdist = build_meta.build_sdist


def build_wheel(wheel_directory: str, *args: Any, **kwargs: Any) -> str:
    return _add_hook(wheel_directory, build_meta.build_wheel(wheel_directory, *args, **kwargs))


def build_editable(wheel_directory: str, *args: Any, **kwargs: Any) -> str:
    return _add_hook(wheel_directory, build_meta.build_editable(wheel_directory, *args, **kwargs))


def _add_hook(directory: str, name: str) -> str:
    path = Path(directory, name)
    with WheelFile(path) as wheel:
        members = [
            (member, wheel.read(member))
            for member in wheel.infolist()
            if member.filename != wheel.record_path
        ]
    with WheelFile(path, "w") as wheel:
        wheel.writestr("srl_plugins_compat.pth", STARTUP_LINE)
        for member, content in members:
            wheel.writestr(member, content)
    return name
