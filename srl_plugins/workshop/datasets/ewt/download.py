"""Fetches some files of one commit with git, leaving the rest of the repository on its server."""

import io
import os
import shutil
import subprocess
import time
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from srl_plugins.core.errors import InputError
from srl_plugins.workshop.datasets.ewt.sources import Source

FILES_A_REQUEST = 400
# Seconds before each further try of a fetch.
PAUSES = (1, 5)

_ADVICE = "Or get the sources another way, and name their folder with --from"
_SETTINGS = (
    "protocol.version=2",
    # A shallow clone would otherwise claim to have the blobs, since it has their commit.
    "fetch.negotiationAlgorithm=noop",
    "fetch.unpackLimit=1",
    "gc.auto=0",
    "maintenance.auto=false",
    "http.lowSpeedLimit=100",
    "http.lowSpeedTime=60",
)
# Set inside a git hook, where they would point git at the user's own repository.
_LOCAL_VARIABLES = ("GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR")
_FETCH = ("fetch", "--quiet", "--no-tags", "--filter=blob:none")


def download(source: Source, folder: Path) -> None:
    """Write the source's files under `folder`, at their paths in the repository."""
    if shutil.which("git") is None:
        raise InputError(f"the download needs git, which was not found. Install it. {_ADVICE}")
    try:
        with TemporaryDirectory(prefix="srl-git-") as repository:
            _download(source, folder, repository)
    except subprocess.CalledProcessError as error:
        cause = error.stderr.decode(errors="replace").strip()
        raise InputError(
            f"cannot fetch {source.url}:\n{cause}\nCheck the network and try again. {_ADVICE}"
        ) from None


def _download(source: Source, folder: Path, repository: str) -> None:
    with tqdm(desc=source.name, unit=" files") as bar:
        _git(repository, "init", "--bare", "--template=")
        _git(repository, "remote", "add", "origin", source.url)
        _fetch(repository, "--depth=1", "origin", source.commit)
        files = _wanted_files(repository, source)
        bar.reset(total=len(files))
        for first in range(0, len(files), FILES_A_REQUEST):
            names, blobs = zip(*files[first : first + FILES_A_REQUEST], strict=True)
            _fetch(repository, "origin", *dict.fromkeys(blobs))
            stream = io.BytesIO(_git(repository, "cat-file", "--batch", lines=blobs))
            for name in names:
                size = int(stream.readline().split()[2])  # "ID blob SIZE", the bytes, a newline
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(stream.read(size + 1)[:size])
            bar.update(len(names))


def _fetch(repository: str, *arguments: str) -> None:
    for pause in PAUSES:
        with suppress(subprocess.CalledProcessError):
            _git(repository, *_FETCH, *arguments)
            return
        time.sleep(pause)
    _git(repository, *_FETCH, *arguments)


def _wanted_files(repository: str, source: Source) -> list[tuple[str, str]]:
    """Each file's path, and the id of its blob."""
    files = []
    listing = os.fsdecode(_git(repository, "ls-tree", "-r", "-z", source.commit))
    for entry in listing.split("\0")[:-1]:
        _mode, kind, blob, name = entry.split(maxsplit=3)
        if kind == "blob" and any(fnmatchcase(name, pattern) for pattern in source.patterns):
            files.append((name, blob))
    return files


def _git(repository: str, *arguments: str, lines: tuple[str, ...] = ()) -> bytes:
    settings = [part for setting in _SETTINGS for part in ("-c", setting)]
    environment = {key: value for key, value in os.environ.items() if key not in _LOCAL_VARIABLES}
    return subprocess.run(
        ["git", f"--git-dir={repository}", *settings, *arguments],
        input="".join(f"{line}\n" for line in lines).encode(),
        capture_output=True,
        check=True,
        # The sources' ids are SHA-1, whatever the user's git would make.
        env=environment | {"GIT_TERMINAL_PROMPT": "0", "GIT_DEFAULT_HASH": "sha1"},
    ).stdout
