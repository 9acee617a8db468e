"""Setuptools' build backend, plus a `.pth` file in each wheel, and the files for `srl init`.

The `allennlp` script imports AllenNLP before any plugin, so `srl_plugins.compat` has to be in
place when Python starts. Setuptools has no option that puts a `.pth` file in an editable wheel.
"""

from pathlib import Path
from typing import Any

from setuptools import build_meta
from wheel.wheelfile import WheelFile

STARTUP_LINE = "import srl_plugins.compat; srl_plugins.compat.install()\n"
BUNDLED = ("training_config", "sample")

build_sdist = build_meta.build_sdist


def build_wheel(wheel_directory: str, *args: Any, **kwargs: Any) -> str:
    files = [file for name in BUNDLED for file in sorted(Path(name).rglob("*")) if file.is_file()]
    return _extend(wheel_directory, build_meta.build_wheel(wheel_directory, *args, **kwargs), files)


def build_editable(wheel_directory: str, *args: Any, **kwargs: Any) -> str:
    return _extend(wheel_directory, build_meta.build_editable(wheel_directory, *args, **kwargs), [])


def _extend(directory: str, name: str, bundled: list[Path]) -> str:
    path = Path(directory, name)
    with WheelFile(path) as wheel:
        members = [
            (member, wheel.read(member))
            for member in wheel.infolist()
            if member.filename != wheel.record_path
        ]
    with WheelFile(path, "w") as wheel:
        wheel.writestr("srl_plugins_compat.pth", STARTUP_LINE)
        for file in bundled:
            wheel.write(str(file), f"srl_plugins/bundled/{file.as_posix()}")
        for member, content in members:
            wheel.writestr(member, content)
    return name
