"""Fetch a ready model ahead of its first use, or check and mend the cached one.

With DIR, the whole model is written there, for a machine with no network: `srl label DIR`.
"""

import argparse
from pathlib import Path

from srl_plugins.core.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", help="`en`, `en_fast`, `en_large` or `xx`")
    add("folder", metavar="DIR", nargs="?", type=Path, help="by default, the cache")
    add("--frames", metavar="FOLDER", type=Path, help="describe roles as these frame files do")


def run(arguments: argparse.Namespace) -> None:
    from srl_plugins.formats.corpora.frame_files import read_frames
    from srl_plugins.labelling.store import ready

    if not ready.is_ready(arguments.model):
        raise InputError(
            f"no ready model is {arguments.model!r}. There are {', '.join(ready.NAMES)}"
        )
    described = arguments.frames and read_frames(arguments.frames)
    if folder := arguments.folder:
        ready.assemble(folder, arguments.model)
    else:
        folder = ready.resolve(arguments.model)
    if described:
        ready.set_descriptions(folder, described)
    print(f"The model is in {folder}")
