"""The day of publication that a page states for itself."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from srl_plugins.meaning.dates.stated import stated_day

# The names of Open Graph, Dublin Core, Google Scholar and the like, in `meta` elements.
_PUBLISHED = frozenset(
    "article:published_time og:article:published_time og:published_time citation_publication_date "
    "dc.date.issued dcterms.issued pubdate publishdate publish-date publish_date parsely-pub-date "
    "datepublished".split()
)
_DATED = frozenset("date dc.date dcterms.date citation_date".split())


def published(tree: Any) -> str | None:
    """The surest kind of statement decides. If those disagree, as in a list of posts, none does."""
    marked = tree.css("[itemprop~=datePublished], time[pubdate], .dt-published, time.published")
    for statements in (
        _metas(tree, _PUBLISHED),
        _linked_data(tree),
        (node.attrs.get("content") or node.attrs.get("datetime") or node.text() for node in marked),
        _metas(tree, _DATED),
    ):
        if days := set(filter(None, map(stated_day, statements))):
            return days.pop() if len(days) == 1 else None
    return None


def _metas(tree: Any, names: frozenset[str]) -> Iterator[str]:
    for meta in tree.css("meta[content]"):
        if (meta.attrs.get("property") or meta.attrs.get("name") or "").lower() in names:
            yield meta.attrs["content"] or ""


def _linked_data(tree: Any) -> Iterator[str]:
    """Of JSON-LD's outermost things. A comment or a review within one has its own date."""
    for script in tree.css('script[type="application/ld+json"]'):
        with suppress(ValueError, RecursionError):
            data = json.loads(script.text(), strict=False)
            things = data.get("@graph", data) if isinstance(data, dict) else data
            for thing in things if isinstance(things, list) else [things]:
                if isinstance(thing, dict) and isinstance(day := thing.get("datePublished"), str):
                    yield day
