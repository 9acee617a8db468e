"""PropBank's frame files, versions 3.1 and 3.4."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from srl_plugins.core.errors import InputError, located
from srl_plugins.core.frames import RoleInventory
from srl_plugins.core.rolesets import lemma_of
from srl_plugins.core.thematic import ThematicRoles, best_class, choose_thematic_role
from srl_plugins.formats.skipping import Skip


class FrameFiles(NamedTuple):
    frames: RoleInventory
    # The rolesets that each form of a word can have.
    aliases: dict[str, list[str]]
    thematic_roles: ThematicRoles


def read_frames(path: str | Path) -> RoleInventory:
    return read_whole(path).frames


def read_whole(path: str | Path, skip: Skip | None = None) -> FrameFiles:
    """Reads one file, or every `.xml` file under a folder.

    One error names every malformed file, so that they can all be mended at once. With `skip`, each
    is handed to it and left out.
    """
    path = Path(path)
    files = [path] if path.is_file() else sorted(path.rglob("[!.]*.xml"))
    if not files:
        raise InputError(f"{path}: no frame files (*.xml); `srl data ewt` fetches PropBank's")
    frames: RoleInventory = {}
    aliases: dict[str, list[str]] = {}
    thematic_roles: ThematicRoles = {}
    faults: list[InputError] = []
    for file in files:
        try:
            root = parse_frame_file(file)
            with located(file):
                frames.update(_rolesets(root))
            thematic_roles.update(_thematic_roles(root))
            for alias, roleset in _aliases(root):
                aliases.setdefault(alias, []).append(roleset)
        except InputError as error:
            (skip or faults.append)(error)
    if faults:
        advice = "To go on without them, move them away, or in training set skip_bad"
        raise InputError("\n".join([*map(str, faults), advice]))
    return FrameFiles(frames, aliases, thematic_roles)


def parse_frame_file(file: Path, text: str | None = None) -> ElementTree.Element:
    """`text` is the file's, if it has been read."""
    try:
        return ElementTree.fromstring(file.read_bytes() if text is None else text)
    except ElementTree.ParseError as error:
        cause = str(error).partition(": line ")[0]
        raise InputError(f"not well-formed XML: {cause}", file, error.position[0]) from None
    except (ValueError, LookupError) as error:
        raise InputError(f"{file}: {error}") from None


def _aliases(root: ElementTree.Element) -> Iterator[tuple[str, str]]:
    for roleset in root.iter("roleset"):
        name = roleset.attrib["id"]
        forms = [alias.text or "" for alias in roleset.iterfind("aliases/alias")]
        for form in sorted({"_".join(form.split()) for form in [lemma_of(name), *forms]} - {""}):
            yield form, name


def _thematic_roles(root: ElementTree.Element) -> Iterator[tuple[str, dict[str, str]]]:
    for roleset in root.iter("roleset"):
        roles = {role.get("n", "").strip(): role for role in roleset.iterfind("roles/role")}
        roles = {number: role for number, role in roles.items() if number.isdigit()}
        classes: dict[str, dict[str, list[str]]] = {}
        for number, role in roles.items():
            for name, link in _verbnet_links(role):
                classes.setdefault(name, {}).setdefault(number, []).append(link)
        links = classes.get(best_class(lemma_of(roleset.attrib["id"]), classes) or "", {})
        named = {
            number: choose_thematic_role(
                links.get(number, ()), role.get("f", ""), role.get("descr", "")
            )
            for number, role in roles.items()
        }
        yield roleset.attrib["id"], {number: name for number, name in named.items() if name}


def _verbnet_links(role: ElementTree.Element) -> Iterator[tuple[str, str]]:
    """Each class, with its name for the role."""
    for link in role.iterfind(".//rolelink[@resource='VerbNet']"):
        yield link.get("class", ""), link.text or ""
    for link in role.iter("vnrole"):
        yield link.get("vncls", ""), link.get("vntheta", "")


def _rolesets(root: ElementTree.Element) -> RoleInventory:
    if root.tag != "frameset":
        raise InputError(f"the root is <{root.tag}>, where a frame file has <frameset>")
    frames: RoleInventory = {}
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
