"""What the rest of the package asks of the rules: each predicate's meaning, and a
sentence's facts.
"""

from collections.abc import Iterator
from typing import Any

from srl_plugins.core.annotation import Annotation, Meaning
from srl_plugins.core.facts import SOURCE_KEYS, SUPPOSED, Fact, Restated
from srl_plugins.meaning.facts.factuality import Query, bounded, query_of
from srl_plugins.meaning.facts.judge.predicates import meanings
from srl_plugins.meaning.facts.judge.scope import Verdicts
from srl_plugins.meaning.facts.judge.stance import judge
from srl_plugins.meaning.facts.reconcile.clauses import graph_of
from srl_plugins.meaning.facts.word.records import Writer
from srl_plugins.meaning.faults import contained


def verdicts_of(annotation: Annotation) -> Verdicts:
    """A sentence is judged again only if its document has changed its genre or its quotations."""
    context = annotation.genre, [quote[:2] for quote in annotation.quotes]
    if annotation.verdicts is None or annotation.verdicts[0] != context:
        annotation.verdicts = context, judge(graph_of(annotation))
    return annotation.verdicts[1]


def describe(annotation: Annotation) -> Verdicts | None:
    """Gives each predicate its meaning. If the rules fail, this returns None, and no predicate
    is asserted.
    """
    seen = contained(_describe, annotation, None)
    for predicate in annotation.predicates if seen is None else ():
        cues = tuple(role.start for role in predicate.arguments if role.role.endswith("-NEG"))
        predicate.meaning = Meaning(negated=bool(cues), stance=SUPPOSED, cues=cues)
        predicate.factuality = None
    return seen


def _describe(annotation: Annotation) -> Verdicts:
    """A predicate that a restatement has means what it does there."""
    seen = verdicts_of(annotation)
    for predicate, meaning in zip(annotation.predicates, meanings(seen), strict=True):
        predicate.meaning = meaning
    for restated, origins in reversed(annotation.restatements):
        restated.genre = restated.genre or annotation.genre
        describe(restated)
        for same in restated.predicates:
            if (at := origins[same.index]) is not None and (at in seen.parse.frames):
                predicate = seen.parse.frames[at]
                own = predicate.meaning
                predicate.meaning = same.meaning._replace(parent=own.parent, cues=own.cues)
                predicate.factuality = same.factuality
    for predicate in annotation.predicates:
        meaning = predicate.meaning
        predicate.factuality = bounded(predicate.factuality, meaning.stance, meaning.negated)
    return seen


def queries_of(seen: Verdicts) -> list[Query]:
    """Returns one for each predicate."""
    return [query_of(seen, predicate) for predicate in seen.parse.annotation.predicates]


def facts_of(annotation: Annotation) -> list[Fact]:
    """Returns none if the rules fail on the sentence."""
    return contained(_facts_of, annotation, [])


def _facts_of(annotation: Annotation) -> list[Fact]:
    shared = {key: getattr(annotation.source, key) for key in SOURCE_KEYS}
    shared["sentence"] = annotation.text or " ".join(annotation.words)
    if not annotation.words:
        return []
    if annotation.restatements:
        return [Fact(**fields, **shared) for fields in _restated(annotation)]
    writer = Writer(verdicts_of(annotation), annotation, range(len(annotation.words)))
    return [Fact(**fields, **shared) for fields in writer.facts()]


def _restated(annotation: Annotation) -> Iterator[dict[str, Any]]:
    """Yields the facts that have a word of the sentence itself, with their indices counted
    in it.
    """
    seen = set()
    for number, (restated, origins) in enumerate(annotation.restatements):
        for fields in Writer(verdicts_of(restated), annotation, origins).facts():
            places = {
                name: tuple(at for word in words if (at := origins[word]) is not None)
                for name, words in fields["places"].items()
            }
            key = tuple(fields.get(name) for name in ("subject", "relation", "object", "negated"))
            if any(places.values()) and (key, places["modifiers"]) not in seen:
                seen.add((key, places["modifiers"]))
                index = fields.get("predicate_index")
                index = None if index is None else origins[index]
                there = Restated(number, fields["places"])
                yield fields | {"places": places, "predicate_index": index, "restated": there}
