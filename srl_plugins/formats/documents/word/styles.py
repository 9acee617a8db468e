"""How a paragraph or a run is set, by its own properties and those of its styles."""

from typing import Any, NamedTuple

from srl_plugins.formats.documents.inline import Height
from srl_plugins.formats.documents.package import MAIN, find, integer, is_on, name_of, value

_HEIGHTS = {"superscript": Height.RAISED, "subscript": Height.LOWERED}
_TOGGLES = {"vanish": "hidden", "strike": "struck out", "dstrike": "struck out"}
# In half points. Text that is moved up by less is only nudged.
_RAISED = 6


class Look(NamedTuple):
    # Its height, or why it is left out.
    kind: Height | str
    font: str | None
    # By its own properties, and not by a style's.
    bold: bool


class Styles:
    def __init__(self, elements: list[Any]) -> None:
        self._styles = {element.get(f"{MAIN}styleId"): element for element in elements}
        self._chains: dict[str | None, list[Any]] = {None: []}
        self._settings: dict[str | None, dict[str, str]] = {}

    def chain(self, identity: str | None) -> list[Any]:
        """A style, and those that it is based on."""
        if identity not in self._chains:
            chain: list[Any] = []
            style = self._styles.get(identity)
            while style is not None and style not in chain:
                chain.append(style)
                style = self._styles.get(value(style, "basedOn") or "")
            self._chains[identity] = chain
        return self._chains[identity]

    def inherited(self, paragraph: Any, path: str) -> str | None:
        holders = paragraph, *self.chain(value(paragraph, "pPr/pStyle"))
        settings = (value(holder, f"pPr/{path}") for holder in holders)
        return next((setting for setting in settings if setting is not None), None)

    def look(self, run: Any, paragraph_style: str | None) -> Look:
        direct = _settings(run)
        outer, inner = self._of_style(paragraph_style), self._of_style(direct.get("rStyle"))
        settings = outer | inner | direct
        height = _HEIGHTS.get(settings.get("vertAlign", ""), Height.LEVEL)
        kind: Height | str = (
            Height.RAISED if integer(settings.get("position"), 0) >= _RAISED else height
        )
        for name in _TOGGLES.keys() & settings.keys():
            # Where the styles of both the paragraph and the run set one, they cancel out.
            by_style = is_on(outer.get(name)) != is_on(inner.get(name))
            if (is_on(direct[name]) if name in direct else by_style) and kind != "hidden":
                kind = _TOGGLES[name]
        return Look(kind, settings.get("rFonts"), is_on(direct.get("b")))

    def _of_style(self, identity: str | None) -> dict[str, str]:
        if identity not in self._settings:
            self._settings[identity] = {
                name: setting
                for style in reversed(self.chain(identity))
                for name, setting in _settings(style).items()
            }
        return self._settings[identity]


def _settings(holder: Any) -> dict[str, str]:
    """Its properties for text. That of `rFonts` is the font of Latin letters."""
    properties = find(holder, "rPr")
    return {
        name_of(found): found.get(f"{MAIN}val") or found.get(f"{MAIN}ascii", "1")
        for found in (() if properties is None else properties)
    }
