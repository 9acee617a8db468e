"""Entities as nodes and facts as edges, over many documents."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from srl_plugins.core.documents import Source
from srl_plugins.core.entities import Mention
from srl_plugins.core.facts import ASSERTED, Fact
from srl_plugins.languages import ENGLISH
from srl_plugins.meaning.entities.aliases import Aliases
from srl_plugins.meaning.entities.listing import list_entities
from srl_plugins.meaning.entities.merging import Merged, merge

# The type of a node that stands for an object's words, where they name no entity.
TEXT = "text"
# The columns of `entity_table`, with their types.
ENTITY_COLUMNS: dict[str, type] = {"name": str, "type": str, "proper": bool}
ENTITY_COLUMNS |= {"facts": int, "count": int, "documents": int, "names": list, "first_in": str}
_OF_FACT = """sentence statement subject relation object stance negated modality norm date time
    location attributed_to attributed_name roleset confidence factuality subject_name_confidence
    object_name_confidence file row line page""".split()


class Said(NamedTuple):
    """What the graph reads of one sentence."""

    source: Source
    mentions: Sequence[Mention]
    facts: Sequence[Fact]


@dataclass
class Graph:
    """Nodes have their attributes by their ids. An edge is two ids and its attributes."""

    nodes: dict[str, dict[str, Any]] = field(default_factory=dict)
    edges: list[tuple[str, str, dict[str, Any]]] = field(default_factory=list)


def build_graph(sentences: Iterable[Said], stances: Collection[str], aliases: Aliases) -> Graph:
    """Only facts of these `stances` whose subject is an entity become edges."""
    graph, ids = Graph(), dict[Merged, str]()

    def add_node(name: str, kind: str, proper: bool, mentions: int, documents: int) -> str:
        key = f"n{len(graph.nodes)}"
        graph.nodes[key] = {
            "name": name,
            "type": kind,
            "proper": proper,
            "mentions": mentions,
            "documents": documents,
        }
        return key

    for fact, ends in _joined(_documents(sentences), aliases):
        if fact.stance not in stances:
            continue
        for end in ends:
            if end not in ids:
                counts = end.names.total(), len(end.documents)
                ids[end] = add_node(end.name, end.type, end.proper, *counts)
        is_text = len(ends) == 1 and fact.object
        target = add_node(fact.object or "", TEXT, False, 1, 1) if is_text else ids[ends[-1]]
        graph.edges.append((ids[ends[0]], target, _attributes(fact, len(ends) > 1)))
    return graph


def entity_table(sentences: Iterable[Said], aliases: Aliases) -> Iterator[dict[str, Any]]:
    """Yields a row for each entity of the graph of all stances, those with the most facts first."""
    documents = _documents(sentences)
    counts = Counter(end for _, ends in _joined(documents, aliases) for end in dict.fromkeys(ends))
    for entity, facts in counts.most_common():
        yield {
            "name": entity.name,
            "type": entity.type,
            "proper": entity.proper,
            "facts": facts,
            "count": entity.names.total(),
            "documents": len(entity.documents),
            "names": [name for name, _ in entity.names.most_common()],
            "first_in": documents[min(entity.documents)][0].source.document or None,
        }


def _documents(sentences: Iterable[Said]) -> list[list[Said]]:
    documents: list[list[Said]] = []
    for sentence in sentences:
        if not documents or sentence.source.opens_document:
            documents.append([])
        documents[-1].append(sentence)
    return documents


def _joined(
    documents: Sequence[Sequence[Said]], aliases: Aliases
) -> Iterator[tuple[Fact, list[Merged]]]:
    """Yields each fact whose subject is an entity, with that and any entity that is its object."""
    entities = [
        list_entities(mention for sentence in document for mention in sentence.mentions)
        for document in documents
    ]
    # Only English is linked.
    merged = merge(entities, ENGLISH.entity_words, aliases)
    for document, own in zip(documents, merged, strict=True):
        for fact in (fact for sentence in document for fact in sentence.facts):
            subject, target = (own.get(fact.entities.get(key, -1)) for key in ("subject", "object"))
            if subject:
                yield fact, [subject, target] if target else [subject]


def _attributes(fact: Fact, is_to_entity: bool) -> dict[str, Any]:
    """An edge's `label` holds its negation and a passive's `by`, since those may be in words that
    its nodes lack, and any stance but the writer's own assertion.
    """
    words = set(fact.places["relation"])
    is_shown = not fact.negated or bool(words.intersection(fact.places.get("negation", ())))
    label = fact.relation if is_shown else f"not: {fact.relation}"
    first = (fact.object or "").partition(" ")[0]
    label += f" {first}" * (is_to_entity and first in ENGLISH.fact_words.agent_markers)
    label = label if fact.stance == ASSERTED else f"{fact.stance}: {label}"
    values = {key: getattr(fact, key) for key in _OF_FACT} | {
        "modifiers": " | ".join(fact.modifiers)
    }
    return {"label": label} | {
        key: value for key, value in values.items() if value not in (None, "")
    }
