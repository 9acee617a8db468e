"""Tells whether a folder's files are as they were written.

They guard against accidents, such as a bad disk or a copy that was cut short. CRC-32 does that at
gigabytes a second on any processor, so every opening can check.
"""

import json
import zlib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

CHECKSUMS = "checksums.json"


def write(folder: Path, names: Iterable[str]) -> None:
    """For those of `names` that are there."""
    sums = {name: _checksum(folder / name) for name in sorted(names) if (folder / name).is_file()}
    replace(folder / CHECKSUMS, json.dumps({"crc32": sums}, indent=1).encode() + b"\n")


def replace(file: Path, content: bytes) -> None:
    """A reader sees the old content or the new, and never a part."""
    partial = file.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(file)


def damaged(folder: Path, names: Iterable[str]) -> list[str] | None:
    """Those of `names` that have changed or gone. None if the folder has no checksums."""
    try:
        sums = dict(json.loads((folder / CHECKSUMS).read_bytes())["crc32"])
    except FileNotFoundError:
        return None
    except (ValueError, LookupError, TypeError, RecursionError):
        return [CHECKSUMS]
    return [name for name in names if name in sums and _remembered(folder / name) != sums[name]]


def _checksum(file: Path) -> str:
    value = 0
    with file.open("rb") as stream:
        while block := stream.read(2**20):
            value = zlib.crc32(block, value)
    return f"{value:08x}"


def _remembered(file: Path) -> str | None:
    """One opening asks several times, and a file that has not been touched is read once."""
    if not file.is_file():
        return None
    status = file.stat()
    return _checksum_as_of(file, status.st_ino, status.st_size, status.st_ctime_ns)


@lru_cache(maxsize=64)
def _checksum_as_of(file: Path, *status: int) -> str:
    return _checksum(file)
