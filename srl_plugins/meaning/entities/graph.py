"""Entities as nodes and facts as edges, over many documents."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from srl_plugins.core.documents import Source
from srl_plugins.core.entities import PERSON, Entity, Mention
from srl_plugins.core.facts import Fact
from srl_plugins.meaning.entities.listing import list_entities

# The type of a node that stands for an object's words, where they name no entity.
TEXT = "text"
_OF_FACT = """sentence subject relation object stance negated modality norm date time location
    attributed_to attributed_name roleset confidence factuality file row line page""".split()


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


def build_graph(sentences: Iterable[Said], stances: Collection[str]) -> Graph:
    """Only facts of these `stances` whose subject is an entity become edges."""
    graph = Graph()
    for number, document in enumerate(_documents(sentences), 1):
        mentions = (mention for sentence in document for mention in sentence.mentions)
        entities = {entity.number: entity for entity in list_entities(mentions)}
        counted: set[int] = set()
        for fact in (fact for sentence in document for fact in sentence.facts):
            if fact.stance not in stances or fact.entities.get("subject") not in entities:
                continue
            ends = []
            for part in ("subject", "object"):
                if entity := entities.get(fact.entities.get(part, -1)):
                    ends.append(_add_entity(graph, entity, number, entity.number not in counted))
                    counted.add(entity.number)
            if len(ends) == 1 and fact.object:
                ends.append(f"{TEXT}:{len(graph.edges)}")
                graph.nodes[ends[1]] = {
                    "name": fact.object,
                    "type": TEXT,
                    "mentions": 1,
                    "documents": 1,
                }
            graph.edges.append((ends[0], ends[-1], _attributes(fact)))
    return graph


def _documents(sentences: Iterable[Said]) -> Iterator[list[Said]]:
    document: list[Said] = []
    for sentence in sentences:
        if document and sentence.source.opens_document:
            yield document
            document = []
        document.append(sentence)
    yield document


def is_shared(entity: Entity) -> bool:
    """Whether its name means the same in any document. A description or a bare surname does not."""
    return entity.proper and (entity.type != PERSON or len(entity.name.split()) > 1)


def _add_entity(graph: Graph, entity: Entity, document: int, is_new: bool) -> str:
    name = " ".join(entity.name.casefold().split())
    key = (
        f"{entity.type}:{name}"
        if is_shared(entity)
        else f"{entity.type}:{document}.{entity.number}"
    )
    blank = {"name": entity.name, "type": entity.type, "mentions": 0, "documents": 0}
    node = graph.nodes.setdefault(key, blank)
    if is_new:
        node["mentions"] += len(entity.mentions)
        node["documents"] += 1
    return key


def _attributes(fact: Fact) -> dict[str, Any]:
    """An edge's `label` holds its negation, since that may be in a word that its nodes lack."""
    words = set(fact.places["relation"])
    is_shown = not fact.negated or bool(words.intersection(fact.places.get("negation", ())))
    label = fact.relation if is_shown else f"not: {fact.relation}"
    values = {key: getattr(fact, key) for key in _OF_FACT} | {
        "modifiers": " | ".join(fact.modifiers)
    }
    return {"label": label} | {
        key: value for key, value in values.items() if value not in (None, "")
    }
