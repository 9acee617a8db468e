"""Exported models on the Hugging Face hub, named as `hf://USER/NAME[@REVISION]`."""

import re
import shutil
from pathlib import Path

from srl_plugins.core.errors import InputError
from srl_plugins.core.system.telemetry import quiet_hub
from srl_plugins.formats.staging import staged
from srl_plugins.labelling.store import checksums, exported

_SCHEME = "hf://"
_ADDRESS = re.compile(r"hf://(\w[\w.-]*/\w[\w.-]*)(?:@(\S+))?")
_FILES = (*exported.FILES, checksums.CHECKSUMS)


def is_on_hub(model: object) -> bool:
    return isinstance(model, str) and model.startswith(_SCHEME)


def fetch(address: str, cache: Path) -> Path:
    """Returns a folder under `cache` with the model's own files, and no other of its repository.

    The hub's cache holds links, which an exported model may not have. So each commit is copied.
    """
    if not (match := _ADDRESS.fullmatch(address)):
        raise InputError("expected hf://USER/NAME, or hf://USER/NAME@REVISION", address)
    repository, revision = match.groups()
    quiet_hub()
    from filelock import FileLock
    from huggingface_hub import snapshot_download

    try:
        snapshot = Path(snapshot_download(repository, revision=revision, allow_patterns=[*_FILES]))
    # Its errors have no common base from one release to the next.
    except Exception as error:
        raise InputError(f"cannot download it from the model hub: {error}", address) from None
    if not exported.is_exported(snapshot):
        raise InputError("it is no exported model. Upload the folder from `srl export`", address)
    folder = cache / "hub" / repository / snapshot.name
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            with staged(folder) as stage:
                for name in _FILES:
                    if (snapshot / name).is_file():
                        shutil.copyfile(snapshot / name, stage / name)
    return folder
