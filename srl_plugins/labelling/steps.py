"""The steps that fill in a batch of sentences, once it is encoded. Each says what it needs and
adds.

`labelling.discourse` has the steps that look at a whole document.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.sentence import Sentence
from srl_plugins.labelling.backend import Backend, Encoded
from srl_plugins.labelling.predicates import with_context, with_verbs
from srl_plugins.labelling.roles import Decode, label_batch
from srl_plugins.labelling.store.heads import Head
from srl_plugins.meaning.entities.candidates import Candidate, find_candidates
from srl_plugins.meaning.entities.linker import Found
from srl_plugins.meaning.entities.network import inputs_of
from srl_plugins.meaning.facts.factuality import Query, bounded
from srl_plugins.meaning.facts.judge.scope import Verdicts
from srl_plugins.meaning.facts.reading import describe, queries_of
from srl_plugins.meaning.faults import contained


@dataclass
class Batch:
    backend: Backend
    decoder: Decode
    # These kinds are not shown, unless the input names them.
    hidden: Collection[PredicateKind]
    sentences: Sequence[Sentence]
    encoded: Encoded
    annotations: Sequence[Annotation]
    # None for a sentence on which the rules failed.
    readings: list[Verdicts | None] = field(default_factory=list)


def _parse(batch: Batch) -> None:
    for annotation, tree in zip(batch.annotations, batch.encoded.trees(), strict=True):
        annotation.tree = tree


def _name(batch: Batch) -> None:
    for annotation, names in zip(batch.annotations, batch.encoded.names(), strict=True):
        annotation.names = names


def _label(batch: Batch) -> None:
    """What a predicate means rests on those around it, so they are labelled even if not shown."""
    encoded, hidden = batch.encoded, {kind.name.lower() for kind in batch.hidden}
    trees = [annotation.tree for annotation in batch.annotations]
    probabilities = list(map(with_verbs, encoded.predicate_probabilities(), trees))
    whole = with_context(batch.sentences, probabilities)
    unneeded = {PredicateKind.AUXILIARY}.intersection(batch.hidden)
    found = label_batch(
        encoded, whole, batch.decoder, batch.backend.assets, unneeded, probabilities, trees
    )
    for sentence, annotation, predicates in zip(
        batch.sentences, batch.annotations, found, strict=True
    ):
        annotation.predicates = predicates
        if sentence.propositions is not None:
            annotation.shown = tuple(given.predicate for given in sentence.propositions)
        elif hidden:
            annotation.shown = tuple(one.index for one in predicates if one.kind not in hidden)


def _find_clauses(batch: Batch) -> None:
    batch.readings = list(map(describe, batch.annotations))


def _judge(batch: Batch) -> None:
    queries: list[list[Query]] = [
        contained(partial(_queries, reading), annotation, [])
        for annotation, reading in zip(batch.annotations, batch.readings, strict=True)
    ]
    scores = iter(batch.encoded.factuality(queries) if any(queries) else ())
    for annotation, asked in zip(batch.annotations, queries, strict=True):
        for predicate in annotation.predicates if asked else ():
            meaning = predicate.meaning
            predicate.factuality = bounded(next(scores), meaning.stance, meaning.negated)


def _queries(reading: Verdicts | None, _: Annotation) -> list[Query]:
    return queries_of(reading) if reading else []


def _candidates(reading: Verdicts | None, _: Annotation) -> list[Candidate]:
    return find_candidates(reading.parse) if reading else []


def _find_mentions(batch: Batch) -> None:
    network, embed = batch.backend.linking, batch.backend.embed
    assert network
    for annotation, reading, vectors in zip(
        batch.annotations, batch.readings, batch.encoded.word_vectors(), strict=True
    ):
        candidates = contained(partial(_candidates, reading), annotation, list[Candidate]())
        states = vectors[:0]
        if candidates:
            states = network.states(
                inputs_of(candidates, annotation.words, vectors, embed), candidates
            )
        annotation.candidates = Found(network, candidates, states)


class Step(NamedTuple):
    name: str
    # Heads of the model, and what earlier steps add.
    needs: tuple[Head | str, ...]
    adds: str
    run: Callable[[Batch], None]


STEPS = (
    Step("parse", (Head.PARSER,), "tree", _parse),
    Step("name", (Head.NAMES,), "names", _name),
    Step("label", (Head.PREDICATES,), "predicates", _label),
    # With no tree, the rules have what the roles give.
    Step("clauses", ("predicates",), "meanings", _find_clauses),
    Step("judge", (Head.FACTUALITY, "meanings"), "factuality", _judge),
    Step("mention", (Head.LINKING, "tree", "meanings"), "candidates", _find_mentions),
)


def steps_for(heads: Collection[Head]) -> list[Step]:
    """Returns those that a model with these heads can run, in order."""
    known: set[Head | str] = set(heads)
    steps = []
    for step in STEPS:
        if known.issuperset(step.needs):
            steps.append(step)
            known.add(step.adds)
    return steps
