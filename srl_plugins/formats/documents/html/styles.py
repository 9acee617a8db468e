"""The few CSS properties that change which words a page shows, from the page's own styles."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

# Each property that matters, with the name that it is kept under.
_PROPERTIES = {
    name: name
    for name in "display visibility text-decoration vertical-align white-space list-style".split()
} | {"text-decoration-line": "text-decoration", "list-style-type": "list-style"}
_PROPERTIES |= {"mso-list": "mso-list"}
_MENTIONED = re.compile("|".join(_PROPERTIES), re.IGNORECASE)
_ALWAYS = re.compile(r"(?i)\s*((only\s+)?(all|screen)\s*(,.*)?|.*,\s*(all|screen)\s*)?")
_HIDES = re.compile("none|hidden|collapse|line-through")
_NAME = re.compile(r"[.#]([\w-]+)")
# What a selector's weight counts: ids; classes, attributes and states; and elements.
_WEIGHED = [
    re.compile(part) for part in (r"#", r"[.\[]|:(?!not|is|where)", r"(^|[\s>+~(])[a-zA-Z]")
]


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
        for selector, settings in _rules(rules, sheet.attrs.get("media") or "", True):
            if names.issuperset(_NAME.findall(re.split(r"[(\[\\]", selector)[0])):
                weight = (0, *(len(part.findall(selector)) for part in _WEIGHED))
                with suppress(SelectolaxError):
                    found += [
                        (important, weight, node.mem_id, name, value)
                        for node in tree.css(selector)
                        for important, name, value in settings
                    ]
    for node in tree.css("[style]"):
        if _MENTIONED.search(style := node.attrs["style"] or ""):
            for important, name, value in _settings(style):
                found.append((important, (1,), node.mem_id, name, value))
    styles: dict[int, dict[str, str]] = {}
    for _, _, identity, name, value in sorted(found, key=lambda setting: setting[:2]):
        styles.setdefault(identity, {})[name] = value
    return styles


def _rules(
    rules: Iterable[Any], media: str, always: bool
) -> Iterator[tuple[str, list[tuple[bool, str, str]]]]:
    """Each selector and its settings. One that holds only on some screens may show, and
    not hide.
    """
    import tinycss2

    if media.strip().lower() == "print":
        return
    always = always and _ALWAYS.fullmatch(media) is not None
    for rule in rules:
        if rule.type == "at-rule" and rule.lower_at_keyword in ("media", "supports", "layer"):
            inner = tinycss2.parse_rule_list(rule.content or [], True, True)
            yield from _rules(inner, tinycss2.serialize(rule.prelude), always)
        elif rule.type == "qualified-rule":
            settings = [
                found for found in _settings(rule.content) if always or not _HIDES.search(found[2])
            ]
            selectors = tinycss2.serialize(rule.prelude) if settings else ""
            for selector in filter(str.strip, re.split(r",(?![^(\[]*[)\]])", selectors)):
                if not re.search("::|:(before|after|first-l)", selector):
                    yield selector.strip(), settings


def _settings(content: Any) -> list[tuple[bool, str, str]]:
    import tinycss2

    return [
        (
            found.important,
            _PROPERTIES[found.lower_name],
            " ".join(token.lower_value for token in found.value if token.type == "ident"),
        )
        for found in tinycss2.parse_blocks_contents(content, True, True)
        if found.type == "declaration" and found.lower_name in _PROPERTIES
    ]
