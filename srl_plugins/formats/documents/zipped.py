"""Unpacks a Word file or a workbook, within the limit."""

import io
import shutil
import zipfile
from pathlib import Path
from typing import IO

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError

_PICTURES_AND_SUCH = ("/media/", "/embeddings/", "/fonts/", "Pictures/", "Thumbnails/")


def unpacked(path: Path | IO[bytes]) -> io.BytesIO:
    """The same archive with nothing compressed, and with its pictures empty.

    `zipfile` gives no more of a member than its declared size, so a false size gains nothing.
    """
    copy = io.BytesIO()
    with zipfile.ZipFile(path) as archive, zipfile.ZipFile(copy, "w") as written:
        members = {member.filename: member for member in archive.infolist()}
        read = {name for name in members if not any(part in name for part in _PICTURES_AND_SUCH)}
        size = sum(members[name].file_size for name in read)
        limits.check_size(size, limits.MAX_UNPACKED_BYTES, "it unpacks to")
        for name, member in members.items():
            if member.flag_bits & 1:
                raise InputError("it is locked with a password. Save it with none")
            with written.open(name, "w") as target:
                if name in read:
                    with archive.open(member) as source:
                        shutil.copyfileobj(source, target)
    copy.seek(0)
    return copy
