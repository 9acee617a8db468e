"""What the rest of the package asks of the rules: each predicate's meaning, and a
sentence's facts.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from srl_plugins.core.annotation import Annotation, Meaning
from srl_plugins.core.entities import Mention
from srl_plugins.core.facts import ASSERTED, REPORTED, SOURCE_KEYS, SUPPOSED, Fact, Restated
from srl_plugins.meaning.facts import phrases
from srl_plugins.meaning.facts.factuality import Query, bounded, query_of
from srl_plugins.meaning.facts.meanings import Reading
from srl_plugins.meaning.facts.phrases import Phrase
from srl_plugins.meaning.facts.triples import Triple, Triples
from srl_plugins.meaning.facts.wording import Wording
from srl_plugins.meaning.faults import contained


def describe(annotation: Annotation) -> Reading | None:
    """Gives each predicate its meaning. If the rules fail, this returns None, and no predicate
    is asserted.
    """
    reading = contained(_describe, annotation, None)
    for predicate in annotation.predicates if reading is None else ():
        cues = tuple(role.start for role in predicate.arguments if role.role.endswith("-NEG"))
        predicate.meaning = Meaning(negated=bool(cues), stance=SUPPOSED, cues=cues)
        predicate.factuality = None
    return reading


def _describe(annotation: Annotation) -> Reading:
    """A predicate that a restatement has means what it does there."""
    reading = Reading(annotation)
    for predicate, meaning in zip(annotation.predicates, reading.meanings(), strict=True):
        predicate.meaning = meaning
    for restated, origins in reversed(annotation.restatements):
        restated.genre = restated.genre or annotation.genre
        describe(restated)
        for same in restated.predicates:
            if (at := origins[same.index]) is not None and (at in reading.parse.frames):
                predicate = reading.parse.frames[at]
                own = predicate.meaning
                predicate.meaning = same.meaning._replace(parent=own.parent, cues=own.cues)
                predicate.factuality = same.factuality
    for predicate in annotation.predicates:
        meaning = predicate.meaning
        predicate.factuality = bounded(predicate.factuality, meaning.stance, meaning.negated)
    return reading


def queries_of(reading: Reading) -> list[Query]:
    """Returns one for each predicate."""
    queries = []
    for predicate in reading.parse.annotation.predicates:
        clause = reading.clause_of(predicate)
        scope = reading.scope_of(predicate, clause)
        queries.append(query_of(reading.parse, predicate.index, clause, scope))
    return queries


def facts_of(annotation: Annotation) -> list[Fact]:
    """Returns none if the rules fail on the sentence."""
    return contained(_facts_of, annotation, [])


def _facts_of(annotation: Annotation) -> list[Fact]:
    shared = {key: getattr(annotation.source, key) for key in SOURCE_KEYS}
    shared["sentence"] = annotation.text or " ".join(annotation.words)
    found = _restated(annotation) if annotation.restatements else _Writer(annotation).facts()
    return [Fact(**fields, **shared) for fields in found] if annotation.words else []


def _restated(annotation: Annotation) -> Iterator[dict[str, Any]]:
    """Yields the facts that have a word of the sentence itself, with their indices counted
    in it.
    """
    seen = set()
    for number, (restated, origins) in enumerate(annotation.restatements):
        for fields in _Writer(restated).facts():
            places = {
                name: tuple(at for word in words if (at := origins[word]) is not None)
                for name, words in fields["places"].items()
            }
            key = tuple(fields[name] for name in ("subject", "relation", "object"))
            if any(places.values()) and key not in seen:
                seen.add(key)
                index = fields.get("predicate_index")
                index = None if index is None else origins[index]
                there = Restated(number, fields["places"])
                yield fields | {"places": places, "predicate_index": index, "restated": there}


class _Writer:
    """Turns a sentence's triples into the fields of facts."""

    def __init__(self, annotation: Annotation) -> None:
        self._annotation = annotation
        self._text = Wording(annotation.words, annotation.text)
        self._mentions = {mention.head: mention for mention in annotation.mentions or ()}

    def facts(self) -> Iterator[dict[str, Any]]:
        self._reading = reading = Reading(self._annotation)
        self._parse, self._known = reading.parse, reading.parse.known
        for triple in Triples(reading.parse, reading.clauses, reading.scopes):
            subject, target = self._mention(triple.subject), self._mention(triple.object)
            # In `Oslo is a city`, the object needs no name.
            if subject and target and target.entity == subject.entity and len(triple.object) > 1:
                target = None
            named = {"subject": subject, "object": target if triple.clause else None}
            yield {
                "subject": self._participant(triple.subject) or self._known.addressee or "",
                "object": self._text(triple.object) if triple.object else None,
                "confidence": round(triple.confidence, 3),
                **self._name("subject", subject),
                **self._name("object", named["object"]),
                "entities": {part: found.entity for part, found in named.items() if found},
                "places": {
                    "subject": tuple(triple.subject),
                    "relation": tuple(triple.relation),
                    "object": tuple(triple.object),
                    "modifiers": tuple([at for part in triple.modifiers for at in part.words]),
                    "negation": tuple(triple.negation),
                },
                **self._of_stance(triple),
                **(self._of_statement(triple) if triple.clause else self._of_apposition(triple)),
            }

    def _of_stance(self, triple: Triple) -> dict[str, Any]:
        parse, scope = self._parse, triple.scope
        quote = parse.quote_at(triple.clause.verb if triple.clause else triple.object[0])
        stance = REPORTED if quote and scope.stance == ASSERTED else scope.stance
        source, name = None, self._name("attributed", None)
        if scope.source is not None:
            words = phrases.source_phrase(parse, scope.source)
            source, name = self._text(words), self._name("attributed", self._mention(words))
        elif quote:
            source = quote.speaker
            name = {"attributed_name": quote.name, "attributed_name_confidence": quote.confidence}
        frame = triple.clause and triple.clause.frame
        judged = any(predicate.factuality is not None for predicate in self._annotation.predicates)
        factuality = frame.factuality if frame else 1.0 if judged else None
        return {
            "stance": stance,
            "stance_cue": self._reading.words_of(scope.cue),
            "factuality": bounded(factuality, stance, triple.negated),
            "attributed_to": source,
            **name,
        }

    def _of_apposition(self, triple: Triple) -> dict[str, Any]:
        assert self._known.apposition
        singular, plural, roleset = self._known.apposition
        return {"relation": plural if triple.plural else singular, "roleset": roleset}

    def _of_statement(self, triple: Triple) -> dict[str, Any]:
        parse, clause = self._parse, triple.clause
        assert clause and clause.frame
        roles = {role.start: role.role for role in clause.frame.arguments}
        found: dict[str, list[Phrase]] = {"TMP": [], "LOC": []}
        # A time or a place may have become the object: `lives in | Rome`.
        linked = [word for word in triple.relation if word > clause.verb] + triple.object
        for start in linked[: len(linked) - len(triple.object) + 1]:
            if (function := roles.get(start, "").rpartition("-")[2]) in found and triple.object:
                found[function].append(linked[linked.index(start) :])
        for part in triple.modifiers:
            found.get(part.function, []).append(part.words)
        conditions = [
            phrases.trimmed(parse, phrases.subtree(parse, head))
            for head in dict.fromkeys(triple.scope.conditions)
        ]
        agent, patient = self._mention(triple.agent), self._mention(triple.patient)
        return {
            "relation": self._text(triple.relation),
            "modifiers": tuple([self._text(part.words) for part in triple.modifiers]),
            "negated": triple.negated,
            "modality": clause.modality,
            "norm": triple.norm,
            "agent": self._participant(triple.agent, marked=True),
            "patient": self._participant(triple.patient, marked=True),
            **self._name("agent", agent),
            **self._name("patient", patient),
            "time": self._joined(found["TMP"]),
            "location": self._joined(found["LOC"]),
            "condition": self._joined(conditions),
            "roleset": clause.frame.roleset,
            "predicate_index": clause.verb,
        }

    def _name(self, part: str, mention: Mention | None) -> dict[str, Any]:
        """Returns a part's name, and how sure that is. Only a pronoun is named by a description."""
        if mention is None or not (mention.proper or self._parse.tags[mention.head] == "PRON"):
            return {f"{part}_name": None, f"{part}_name_confidence": None}
        return {f"{part}_name": mention.name, f"{part}_name_confidence": mention.confidence}

    def _mention(self, words: Phrase | None) -> Mention | None:
        """Returns what a part refers to. A list, and a negative such as `no one`, name no one."""
        if not (words and self._mentions):
            return None
        parse = self._parse
        heads = [word for word in words if parse.parents[word] not in words]
        head = min(heads or words, key=parse.depths.__getitem__)
        is_list = any(word in words for word in parse.dependents(head, "conj"))
        is_clause = any(word in words for word in parse.dependents(head, "cop", "nsubj"))
        return None if is_list or is_clause else self._mentions.get(head)

    def _participant(self, words: Phrase | None, marked: bool = False) -> str | None:
        if not words:
            return None
        lower = self._parse.lower
        if marked and len(words) > 1 and lower[words[0]] in self._known.agent_markers:
            words = words[1:]
        full = self._known.full_forms.get(lower[words[0]]) if len(words) == 1 else None
        return full or self._text(words)

    def _joined(self, found: Sequence[Phrase]) -> str | None:
        return " | ".join(map(self._text, found)) if found else None
