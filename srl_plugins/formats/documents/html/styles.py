"""The few CSS properties that change which words a page shows, from the page's own styles."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from srl_plugins.formats.documents.html.selectors import members, weight

# Each property that matters, with the name that it is kept under.
_PROPERTIES = {
    name: name
    for name in "display visibility text-decoration vertical-align white-space list-style".split()
} | {"text-decoration-line": "text-decoration", "list-style-type": "list-style"}
_PROPERTIES |= {"mso-list": "mso-list"}
_MENTIONED = re.compile("|".join(_PROPERTIES), re.IGNORECASE)
_ALWAYS = re.compile(r"(?i)\s*((only\s+)?(all|screen)\s*(,.*)?|.*,\s*(all|screen)\s*)?")
_HIDES = re.compile("none|hidden|collapse|line-through")
_CONDITIONS = ("media", "supports", "layer", "container")
# A selector of a part of an element, which has no text of the page.
_PART = re.compile("::|:(before|after|first-l)")
_NAME = re.compile(r"[.#]([\w-]+)")
# Whether it is important, the property and its value.
_Setting = tuple[bool, str, str]


def page_styles(tree: Any) -> dict[int, dict[str, str]]:
    """For each element's `mem_id`, the properties that are set on it, once the cascade is done."""
    import tinycss2
    from selectolax.lexbor import SelectolaxError

    # Whether it is important, its weight, the element, the property and its value.
    found: list[tuple[bool, tuple[int, ...], int, str, str]] = []
    sheets = [sheet for sheet in tree.css("style") if _MENTIONED.search(sheet.text())]
    names = {
        name
        for node in (tree.css("[class], [id]") if sheets else ())
        for name in f"{node.attrs.get('class') or ''} {node.id or ''}".split()
    }
    for sheet in sheets:
        rules = tinycss2.parse_stylesheet(sheet.text(), skip_comments=True, skip_whitespace=True)
        for tokens, settings in _rules(rules, sheet.attrs.get("media") or "", True):
            selector = tinycss2.serialize(tokens).strip()
            if names.issuperset(_NAME.findall(re.split(r"[(\[\\]", selector)[0])):
                rank = (0, *weight(tokens))
                with suppress(SelectolaxError):
                    found += [
                        (important, rank, node.mem_id, name, value)
                        for node in tree.css(selector)
                        for important, name, value in settings
                    ]
    for node in tree.css("[style]"):
        if _MENTIONED.search(style := node.attrs["style"] or ""):
            for important, name, value in _settings(tinycss2.parse_blocks_contents(style)):
                found.append((important, (1,), node.mem_id, name, value))
    styles: dict[int, dict[str, str]] = {}
    for _, _, identity, name, value in sorted(found, key=lambda setting: setting[:2]):
        styles.setdefault(identity, {})[name] = value
    return styles


def _rules(
    rules: Iterable[Any], media: str, always: bool, outer: str = ""
) -> Iterator[tuple[list[Any], list[_Setting]]]:
    """Yields each selector's tokens and its settings. One that holds only on some screens may
    show, and not hide. `outer` has the selectors of the rule that these are nested in.
    """
    import tinycss2

    if media.strip().lower() == "print":
        return
    always = always and _ALWAYS.fullmatch(media) is not None
    for rule in rules:
        if rule.type == "at-rule" and rule.lower_at_keyword in _CONDITIONS:
            inner = tinycss2.parse_blocks_contents(rule.content or [], True, True)
            condition = tinycss2.serialize(rule.prelude).strip() or rule.lower_at_keyword
            yield from _rules(inner, condition, always, outer)
        elif rule.type == "qualified-rule" and _MENTIONED.search(tinycss2.serialize(rule.content)):
            inner = tinycss2.parse_blocks_contents(rule.content, True, True)
            selectors = (tinycss2.serialize(tokens) for tokens in members(rule.prelude))
            listed = ",".join(
                _nested(selector, outer) for selector in selectors if not _PART.search(selector)
            )
            yield from _rules(inner, "", always, listed) if listed else ()
        elif settings := [found for found in _settings([rule]) if always or _shows(found)]:
            for tokens in members(tinycss2.parse_component_value_list(outer, True)):
                yield tokens, settings


def _nested(selector: str, outer: str) -> str:
    """Returns a selector that is written within another rule, as it would be written outside."""
    if not outer:
        return selector
    return (selector if "&" in selector else f"& {selector}").replace("&", f":is({outer})")


def _shows(setting: _Setting) -> bool:
    return not _HIDES.search(setting[2])


def _settings(declarations: Iterable[Any]) -> list[_Setting]:
    return [
        (
            found.important,
            _PROPERTIES[found.lower_name],
            " ".join(token.lower_value for token in found.value if token.type == "ident"),
        )
        for found in declarations
        if found.type == "declaration" and found.lower_name in _PROPERTIES
    ]
