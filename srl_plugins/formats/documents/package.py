"""The parts of a Word file or an Excel workbook, and the links between them."""

import posixpath
import zipfile
from pathlib import Path
from typing import IO, Any, NamedTuple
from urllib.parse import unquote

from srl_plugins.formats.documents.zipped import unpacked

MAIN = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
LINKS = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
# The Strict form of the format has the same elements in other namespaces.
_STRICT = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": MAIN[1:-1].encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": LINKS[1:-1].encode(),
}


class Link(NamedTuple):
    # Such as `styles` or `footer`.
    kind: str
    part: str


class Package:
    def __init__(self, file: Path | IO[bytes]) -> None:
        self._archive = zipfile.ZipFile(unpacked(file))
        self._names = {name.replace("\\", "/").lower(): name for name in self._archive.namelist()}
        mains = (link.part for link in self._links("").values() if link.kind == "officeDocument")
        self.main = next(mains, "word/document.xml")
        # Those of the main part, by their ids.
        self.links = self._links(self.main)

    def content(self, part: str) -> bytes | None:
        """None if it is missing, which Word forgives."""
        name = self._names.get(part.lower()) or self._names.get(unquote(part).lower())
        return None if name is None else self._archive.read(name)

    def root(self, part: str) -> Any:
        from lxml import etree

        if not (content := self.content(part)):
            return None
        for strict, usual in _STRICT.items():
            content = content.replace(strict, usual)
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        return etree.fromstring(content, parser)

    def roots(self, kind: str) -> list[Any]:
        found = (self.root(link.part) for link in self.links.values() if link.kind == kind)
        return [root for root in found if root is not None]

    def elements(self, kind: str) -> list[Any]:
        """The children of those parts' roots."""
        return [element for root in self.roots(kind) for element in root]

    def _links(self, part: str) -> dict[str, Link]:
        folder, name = posixpath.split(part)
        root = self.root(posixpath.join(folder, "_rels", f"{name}.rels"))
        return {
            link.get("Id"): Link(
                link.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/"),
            )
            for link in (() if root is None else root)
            if link.get("TargetMode") != "External"
        }


def name_of(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def find(element: Any, path: str) -> Any:
    return element.find(MAIN + path.replace("/", f"/{MAIN}"))


def value(element: Any, path: str) -> str | None:
    """A property with no value is on."""
    found = find(element, path)
    return None if found is None else found.get(f"{MAIN}val", "1")


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off")


def integer(setting: str | None, default: int) -> int:
    return int(setting) if setting and setting.removeprefix("-").isdecimal() else default
