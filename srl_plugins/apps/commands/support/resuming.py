"""An output file whose run can go on after a kill, or after the disk was full.

A hidden file beside it says which inputs and options wrote it, and how much of it is finished.
"""

import hashlib
import json
import os
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from srl_plugins import __version__
from srl_plugins.core.errors import InputError
from srl_plugins.labelling.store import checksums

FORMAT_VERSION = 1


class Progress(NamedTuple):
    # A hash of the inputs and the options.
    run: str
    # The sentences whose output is finished, and that output's length and CRC-32.
    sentences: int = 0
    size: int = 0
    checksum: int = 0
    is_done: bool = False
    format: int = FORMAT_VERSION


def run_hash(options: dict[str, Any], files: Iterable[Path]) -> str:
    """It changes with an option, with the package, and with any file's name or content."""
    digest = hashlib.sha256(
        json.dumps([__version__, options], sort_keys=True, default=str).encode()
    )
    for file in files:
        with file.open("rb") as stream:
            digest.update(os.fsencode(f"\0{file}\0{_checksum(stream)}"))
    return digest.hexdigest()


def _checksum(stream: Any, size: float = float("inf")) -> int:
    value = 0
    while size > 0 and (block := stream.read(min(2**20, size))):
        value, size = zlib.crc32(block, value), size - len(block)
    return value


def companions(output: Path) -> tuple[Path, Path]:
    """Returns the file of its progress, and that of any rows that wait to become Parquet."""
    return output.with_name(f".{output.name}.progress"), output.with_name(f".{output.name}.rows")


class ResumableFile:
    """`file` is what is written to. `run` is None for input that cannot be read again."""

    def __init__(self, output: Path, file: Path, run: str | None, resume: bool) -> None:
        self._record, self._file = companions(output)[0], file
        saved = self._saved()
        if resume and run is None:
            raise InputError("--resume needs files, since a pipe cannot be read again")
        if resume and (file.exists() or output.exists()) and (saved is None or saved.run != run):
            raise InputError(
                "other inputs or options wrote it, so this run cannot go on with it. Name another "
                "file, or leave out --resume to replace it",
                output,
            )
        is_same = saved is not None and saved.run == run and (file.exists() or output.exists())
        if saved and is_same and not resume and saved.sentences and not saved.is_done:
            raise InputError(
                "its run is not finished. Give --resume to go on, or delete it", output
            )
        self.progress = saved if saved and is_same and resume else Progress(run or "")
        if self.progress.size and (file.exists() or not self.progress.is_done):
            with file.open("rb") as stream:
                if _checksum(stream, self.progress.size) != self.progress.checksum:
                    raise InputError(
                        "it has changed since its run stopped. Delete it, and start again", output
                    )

    def _saved(self) -> Progress | None:
        try:
            return Progress(**json.loads(self._record.read_bytes()))
        except (OSError, ValueError, TypeError):
            return None

    def __enter__(self) -> "ResumableFile":
        self._size, self._checksum = self.progress.size, self.progress.checksum
        self._save()
        self._stream = self._file.open("r+b" if self._size else "wb", buffering=0)
        self._stream.truncate(self._size)
        self._stream.seek(self._size)
        return self

    def __exit__(self, *error: object) -> None:
        self._stream.close()

    def write(self, content: bytes) -> int:
        count = self._stream.write(content)
        self._size, self._checksum = self._size + count, zlib.crc32(content[:count], self._checksum)
        return count

    def mark(self, sentences: int) -> None:
        """Records that all up to here is finished, and that nothing later depends on it."""
        os.fsync(self._stream.fileno())
        self.progress = Progress(self.progress.run, sentences, self._size, self._checksum)
        self._save()

    def finish(self) -> None:
        self.progress = self.progress._replace(is_done=True)
        self._save()

    def _save(self) -> None:
        checksums.replace(self._record, json.dumps(self.progress._asdict()).encode())
