"""The ready models, and the cache that keeps each one whole."""

import hashlib
import json
import logging
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from srl_plugins import ENGLISH_CODE
from srl_plugins.core.frames import RoleInventory
from srl_plugins.formats.staging import staged
from srl_plugins.labelling.store import assembly, checksums, exported, hub

logger = logging.getLogger(__name__)

ENGLISH = ENGLISH_CODE
FAST, LARGE = f"{ENGLISH}_fast", f"{ENGLISH}_large"
MULTILINGUAL = "xx"
# Each has a bundle of its name, beside the default's.
NAMES = (ENGLISH, FAST, LARGE, MULTILINGUAL)
BUNDLED = Path(__file__).parents[2] / "ready" / ENGLISH


def is_ready(model: object) -> bool:
    """Only a string names a ready model. A `Path` of the same name is a folder."""
    return model in NAMES


def bundle_folder(name: str) -> Path:
    return BUNDLED if name == ENGLISH else BUNDLED.with_name(name)


def resolve(model: str | os.PathLike[str]) -> Path:
    """Where a model is. A ready one is fetched if need be, and mended if it is damaged."""
    if hub.is_on_hub(model):
        return hub.fetch(str(model), cache_folder().parent)
    if not is_ready(model):
        return Path(model)
    folder = cache_folder(name := str(model))
    if _faults(folder):
        from filelock import FileLock

        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not folder.exists():
                assemble(folder, name)
                _inherit_descriptions(folder, name)
            elif faults := _faults(folder):
                _mend(folder, name, faults)
    return folder


def cache_folder(name: str = ENGLISH) -> Path:
    """It differs for each version of the model."""
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "srl_plugins")
    files = (bundle_folder(name) / file for file in (assembly.SOURCE, *exported.HEAD_FILES))
    version = hashlib.sha256(b"".join(file.read_bytes() for file in files if file.exists()))
    return Path(os.environ.get("SRL_CACHE") or home, f"{name}-{version.hexdigest()[:12]}")


def assemble(folder: Path, name: str = ENGLISH) -> None:
    """Write the whole exported model, or nothing."""
    with staged(folder) as stage:
        assembly.write_whole(bundle_folder(name), stage, name)


def _faults(folder: Path) -> list[str]:
    damaged = checksums.damaged(folder, exported.FILES)
    return list(exported.FILES) if damaged in (None, [checksums.CHECKSUMS]) else damaged or []


def _mend(folder: Path, name: str, faults: list[str]) -> None:
    """Files that are whole stay, since the lexicon may hold the user's descriptions."""
    logger.warning("The cached model in %s is damaged, and is being mended", folder)
    with TemporaryDirectory(prefix=".srl-partial-", dir=folder.parent) as fresh:
        assembly.write_whole(bundle_folder(name), Path(fresh), name)
        for file in Path(fresh).iterdir():
            if file.name in faults:
                file.replace(folder / file.name)
    exported.write_checksums(folder)


def _inherit_descriptions(folder: Path, name: str) -> None:
    """Those that `srl fetch --frames` gave the version before."""
    earlier = set(folder.parent.glob(f"{name}-*/{exported.LEXICON}")) - {folder / exported.LEXICON}
    if not earlier:
        return
    try:
        described = json.loads(max(earlier, key=os.path.getmtime).read_bytes())["frames"]
    except (ValueError, LookupError):
        return
    set_descriptions(folder, described)


def set_descriptions(folder: Path, described: RoleInventory) -> None:
    """Replace an exported model's words for each role."""
    file = folder / exported.LEXICON
    lexicon = json.loads(file.read_bytes())
    for roleset, roles in lexicon["frames"].items():
        for number in roles:
            roles[number] = described.get(roleset, {}).get(number, "")
    checksums.replace(file, json.dumps(lexicon, separators=(",", ":")).encode())
    if (folder / checksums.CHECKSUMS).exists():
        exported.write_checksums(folder)
