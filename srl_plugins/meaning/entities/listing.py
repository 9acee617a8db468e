"""Gathers a document's mentions into its entities."""

from collections.abc import Iterable

from srl_plugins.core.entities import Entity, Mention


def list_entities(mentions: Iterable[Mention]) -> tuple[Entity, ...]:
    """Each has the name and the type of its last mention, which knew the most."""
    groups: dict[int, list[Mention]] = {}
    for mention in mentions:
        groups.setdefault(mention.entity, []).append(mention)
    return tuple(
        Entity(number, group[-1].name, group[-1].type, group[-1].proper, tuple(group))
        for number, group in groups.items()
    )
