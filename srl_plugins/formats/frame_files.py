"""PropBank's frame files, versions 3.1 and 3.4."""

from pathlib import Path
from xml.etree import ElementTree

from srl_plugins.core.errors import InputError
from srl_plugins.core.frames import Frames


def read_frames(path: str | Path) -> Frames:
    """The rolesets of one file, or of every `.xml` file under a folder.

    One error names every malformed file, so that they can all be mended at once.
    """
    path = Path(path)
    files = [path] if path.is_file() else sorted(path.rglob("[!.]*.xml"))
    if not files:
        raise InputError(f"{path}: no frame files (*.xml); `srl data ewt` fetches PropBank's")
    frames: Frames = {}
    faults = []
    for file in files:
        try:
            frames.update(_rolesets(ElementTree.parse(file).getroot()))
        except ElementTree.ParseError as error:
            cause = str(error).partition(": line ")[0]
            faults.append(f"{file}, line {error.position[0]}: not well-formed XML: {cause}")
        except (ValueError, LookupError) as error:
            faults.append(f"{file}: {error}")
    if faults:
        raise InputError("\n".join(faults))
    return frames


def _rolesets(root: ElementTree.Element) -> Frames:
    if root.tag != "frameset":
        raise InputError(f"the root is <{root.tag}>, where a frame file has <frameset>")
    frames: Frames = {}
    for roleset in root.iter("roleset"):
        name = roleset.get("id")
        if not name:
            raise InputError("a <roleset> has no id")
        frames[name] = {
            number: role.get("descr", "")
            for role in roleset.iterfind("roles/role")
            if (number := role.get("n", "").strip()).isdigit()
        }
    return frames
