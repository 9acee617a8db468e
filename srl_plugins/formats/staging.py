"""Writes files so that a kill or a loss of power leaves each of them whole, or as it was."""

import filecmp
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from srl_plugins.core.errors import InputError

_PREFIX = ".srl-partial-"


def sync(path: Path) -> None:
    """Waits until the disk has a file's content, or a folder's names."""
    # Windows opens no folder, and some file systems sync none.
    with suppress(*[OSError] * path.is_dir()):
        descriptor = os.open(path, os.O_RDWR if os.name == "nt" else os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def partial_of(file: Path) -> Path:
    return file.with_name(f".{file.name.removeprefix('.')}.partial")


@contextmanager
def replacing(file: Path) -> Iterator[IO[bytes]]:
    """A stream whose content takes the file's place, if the block ends without an error."""
    partial = partial_of(file)
    try:
        with partial.open("wb") as stream:
            yield stream
        sync(partial)
        partial.replace(file)
    except BaseException:
        with suppress(OSError):
            partial.unlink()
        raise
    sync(file.parent)


@contextmanager
def staged(directory: Path) -> Iterator[Path]:
    """An empty folder, whose files move to `directory` if the block ends without an error.

    A file that is there already must be identical. A new `directory` appears in one rename.
    """
    directory = directory.resolve()
    existing = next(folder for folder in (directory, *directory.parents) if folder.exists())
    if not existing.is_dir():
        raise InputError(f"{existing}: expected a folder, but this is a file")
    try:
        with TemporaryDirectory(prefix=_PREFIX, dir=existing) as name:
            stage = Path(name) / directory.relative_to(existing)
            stage.mkdir(parents=True, exist_ok=True)
            yield stage
            for path in Path(name).rglob("*"):
                if not path.is_symlink():
                    sync(path)
            moves = list(_moves(Path(name), existing))
            _move_all(moves)
    except OSError as error:
        # The user knows no temporary folder.
        if _PREFIX in str(error.filename):
            error.filename, error.filename2 = error.filename2 or str(directory), None
        raise
    for folder in {target.parent for _, target in moves}:
        sync(folder)


def _moves(new: Path, old: Path) -> Iterator[tuple[Path, Path]]:
    if not os.path.lexists(old):
        yield new, old
    elif new.is_dir() and old.is_dir():
        for child in sorted(new.iterdir()):
            yield from _moves(child, old / child.name)
    elif not (old.is_file() and filecmp.cmp(new, old, shallow=False)):
        raise InputError(
            f"{old} exists and differs from the new one, so nothing was written. "
            "Move it away, or name another folder"
        )


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    try:
        for source, target in moves:
            source.rename(target)
    except BaseException:
        for source, target in moves:
            if not source.exists():
                target.rename(source)
        raise
