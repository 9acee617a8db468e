"""The folder that a corpus is built from: the one that the user names, or else a download."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from srl_plugins.core.errors import InputError
from srl_plugins.workshop.datasets.ewt.download import download
from srl_plugins.workshop.datasets.ewt.sources import Source


@contextmanager
def unpacked(given: Path | None, wanted: Iterable[Source]) -> Iterator[Path]:
    """With no folder `given`, the sources are downloaded, and removed afterwards."""
    if given is not None:
        yield given
        return
    with TemporaryDirectory(prefix="srl-data-") as downloads:
        for source in wanted:
            download(source, Path(downloads, source.name))
        yield Path(downloads)


def source_file(sources: Path, name: str) -> Path:
    if not (file := sources / name).is_file():
        raise InputError(f"{sources} has no {name}. Unpack each source there")
    return file
