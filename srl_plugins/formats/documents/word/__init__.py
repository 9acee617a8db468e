"""A Word file's text, as it reads with its tracked changes accepted."""

from collections.abc import Iterator
from pathlib import Path

from srl_plugins.formats.documents.blocks import Block
from srl_plugins.formats.documents.left_out import LeftOut, Notice
from srl_plugins.formats.documents.package import Package
from srl_plugins.formats.documents.word.body import read_package


def read(path: Path) -> Iterator[Block | LeftOut | Notice]:
    return read_package(Package(path))
