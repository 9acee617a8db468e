"""The hidden files beside an output, which say what wrote it and how far that came."""

import hashlib
import json
import os
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import srl_plugins
from srl_plugins.core.errors import InputError
from srl_plugins.formats.folders import all_files
from srl_plugins.formats.requests import Request
from srl_plugins.formats.staging import partial_of, replacing

FORMAT_VERSION = 2
# These options do not change what is written.
_OF_RUNNING = ("command", "output", "resume", "workers", "buffer", "model")
# These change only which sentences are read, and those are compared one by one.
_OF_READING = (
    *("paths", "lines", "text_column", "sheet", "input_format", "encoding", "skip_bad"),
    *("any_language", "date", "date_column"),
)


class Files(NamedTuple):
    output: Path
    progress: Path
    # Parquet cannot be added to, so its rows wait as JSON lines.
    rows: Path
    # What is known of a document that is written in part.
    state: Path
    lock: Path
    partial: Path

    @classmethod
    def of(cls, output: Path) -> "Files":
        # Two names of one file must share a lock.
        output = output.resolve() if output.is_symlink() else output
        hidden = (output.with_name(f".{output.name}.{name}") for name in cls._fields[1:-1])
        return cls._make([output, *hidden, partial_of(output)])


@contextmanager
def locked(files: Files) -> Iterator[None]:
    """Keeps any other run from the output. The system frees the lock of a run that is killed."""
    from filelock import FileLock, Timeout

    lock = FileLock(files.lock, timeout=0)
    try:
        try:
            lock.acquire()
        except Timeout:
            cause = "another run is writing it. Wait for that, or name another file"
            raise InputError(cause, files.output) from None
        yield
    except OSError as error:
        # The user named the output, and knows none of the hidden files.
        if Path(str(error.filename)).name.startswith(f".{files.output.name.removeprefix('.')}."):
            error.filename = str(files.output)
        raise
    finally:
        lock.release()


class Mark(NamedTuple):
    """A place in a run: so many sentences with their CRC-32, and so many bytes of output with
    theirs.
    """

    sentences: int = 0
    inputs: int = 0
    size: int = 0
    checksum: int = 0


class Progress(NamedTuple):
    # As `Run` has them.
    settings: dict[str, Any]
    release: str
    command: str
    # Nothing after it depends on what came before. Once the run `is_done`, it is the output's end.
    mark: Mark = Mark()
    is_done: bool = False

    def save(self, file: Path) -> None:
        record = self._asdict() | {"mark": self.mark._asdict(), "format": FORMAT_VERSION}
        with replacing(file) as stream:
            stream.write(json.dumps(record).encode())


def read_progress(file: Path) -> "Progress | Earlier | None":
    """Returns None if there is none that this release can read."""
    try:
        record = dict(json.loads(file.read_bytes()))
        version = record.pop("format")
        if version == FORMAT_VERSION:
            return Progress(mark=Mark(**record.pop("mark")), **record)
        return Earlier(**record) if version == 1 else None
    except (OSError, ValueError, TypeError, LookupError):
        return None


class Earlier(NamedTuple):
    """Format 1 has one hash of the options, the inputs and the model, and none of the sentences."""

    run: str
    sentences: int
    size: int
    checksum: int
    is_done: bool


@dataclass
class Run:
    options: dict[str, Any]
    model: Path
    # None for input that cannot be read again.
    inputs: list[Path] | None

    @cached_property
    def settings(self) -> dict[str, Any]:
        """The model, and each option that was given and shapes a sentence's output."""
        settings = {
            name: value
            for name, value in self.options.items()
            if value and name not in _OF_RUNNING + _OF_READING
        }
        settings["model"] = _digest(list(map(checksum, all_files(self.model))))
        return dict(json.loads(json.dumps(settings)))

    @cached_property
    def command(self) -> str:
        """It is the same only for the same command on files that no one has touched."""
        if self.inputs is None:
            return ""
        files = [(file, (found := file.stat()).st_size, found.st_mtime_ns) for file in self.inputs]
        return _digest([self.settings, list(map(self.options.get, _OF_READING)), files])

    @cached_property
    def release(self) -> str:
        """It changes with the package's code, even where the version's number does not."""
        code = sorted(Path(srl_plugins.__file__).parent.rglob("*.py"))
        return _digest(list(map(checksum, code)))

    def wrote(self, earlier: Earlier) -> bool:
        """Whether it is the earlier run, but perhaps for --skip-bad."""
        names = """command paths lines text_column sheet keep input_format encoding ignore_parses
        find_predicates language any_language format rows only_wrong min_confidence no_tags options
        include_package cuda_device""".split()
        files = [*(self.inputs or ()), *all_files(self.model)]
        contents = b"".join(os.fsencode(f"\0{file}\0{checksum(file)}") for file in files)
        for skip_bad in (False, True):
            options = {name: self.options[name] for name in names} | {"skip_bad": skip_bad}
            start = json.dumps(["0.1.0", options], sort_keys=True, default=str).encode()
            if hashlib.sha256(start + contents).hexdigest() == earlier.run:
                return True
        return False


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()


def checksum(file: Path, size: float = float("inf")) -> int:
    """Returns the CRC-32 of a file, or of so many bytes at its start."""
    value = 0
    with file.open("rb") as stream:
        while size > 0 and (block := stream.read(int(min(2**20, size)))):
            value, size = zlib.crc32(block, value), size - len(block)
    return value


class Tally:
    """The CRC-32 of the sentences up to each one that is read. Reading runs ahead of writing."""

    def __init__(self) -> None:
        self._first, self._sums = 0, deque([0])

    def counted(self, requests: Iterable[Request]) -> Iterator[Request]:
        for request in requests:
            sentence, source = request.sentence, request.source
            tree = sentence.tree and (sentence.tree.parents, sentence.tree.relations)
            given = [sentence.to_json(), sentence.pos_tags, sentence.lemmas, sentence.conllu, tree]
            known = [source.to_json(), source.language, request.text, *given]
            self._sums.append(zlib.crc32(json.dumps(known, default=str).encode(), self._sums[-1]))
            yield request

    def at(self, sentences: int) -> int | None:
        """Returns None if fewer were read."""
        at = sentences - self._first
        return self._sums[at] if at < len(self._sums) else None

    def forget_before(self, sentences: int) -> None:
        while self._first < sentences:
            self._sums.popleft()
            self._first += 1
