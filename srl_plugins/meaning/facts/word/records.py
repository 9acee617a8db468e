"""Turns a sentence's triples into facts, with their words as text and their names."""

from collections.abc import Iterator, Sequence
from typing import Any

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.entities import Mention
from srl_plugins.core.facts import ASSERTED, REPORTED
from srl_plugins.meaning.facts.factuality import bounded
from srl_plugins.meaning.facts.judge.predicates import cue_of
from srl_plugins.meaning.facts.judge.scope import Verdicts
from srl_plugins.meaning.facts.reconcile import phrases
from srl_plugins.meaning.facts.reconcile.phrases import Phrase
from srl_plugins.meaning.facts.word.triples import Triple, triples
from srl_plugins.meaning.facts.wording import Wording

# The factuality of a statement that has no frame, such as an apposition.
_PLAIN = 1.0


class Writer:
    """Gives the fields of each fact. If `seen` is of a restatement, `sentence` is what that was
    made from, and `origins` has the index there of each of its words.
    """

    def __init__(self, seen: Verdicts, sentence: Annotation, origins: Sequence[int | None]) -> None:
        self._seen, self._parse, self._known = seen, seen.parse, seen.parse.known
        self._annotation, self._quoted_from = seen.parse.annotation, sentence.source.quoted_from
        self._text = Wording(self._annotation.words, self._annotation.text)
        by_head = {mention.head: mention for mention in sentence.mentions or ()}
        self._mentions = {at: by_head[word] for at, word in enumerate(origins) if word in by_head}
        self._pronouns = {
            mention.head for at, mention in self._mentions.items() if seen.parse.tags[at] == "PRON"
        }

    def facts(self) -> Iterator[dict[str, Any]]:
        for triple in triples(self._seen):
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
        is_quoted = quote or self._quoted_from is not None
        stance = REPORTED if is_quoted and scope.stance == ASSERTED else scope.stance
        source, name = None, self._name("attributed", None)
        if scope.source is not None:
            words = phrases.source_phrase(parse, scope.source)
            source, name = self._text(words), self._name("attributed", self._mention(words))
        elif quote:
            source = quote.speaker
            name = {"attributed_name": quote.name, "attributed_name_confidence": quote.confidence}
        elif source := self._quoted_from or None:
            name["attributed_name"] = source
        frame = triple.clause and triple.clause.frame
        judged = any(predicate.factuality is not None for predicate in self._annotation.predicates)
        factuality = frame.factuality if frame else _PLAIN if judged else None
        return {
            "stance": stance,
            "stance_cue": cue_of(parse, scope),
            "factuality": bounded(factuality, stance, bool(triple.negation)),
            "attributed_to": source,
            **name,
        }

    def _of_apposition(self, triple: Triple) -> dict[str, Any]:
        assert self._known.apposition
        singular, plural, roleset = self._known.apposition
        return {"relation": plural if triple.plural else singular, "roleset": roleset}

    def _of_statement(self, triple: Triple) -> dict[str, Any]:
        parse, clause = self._parse, triple.clause
        assert clause
        frame = clause.frame
        roles = {role.start: role.role for role in frame.arguments} if frame else {}
        found: dict[str, list[Phrase]] = {"TMP": [], "LOC": []}
        # A time or a place may have become the object: `lives in | Rome`.
        linked = [word for word in triple.relation if word > clause.verb] + triple.object
        for start in linked[: len(linked) - len(triple.object) + 1]:
            if (function := roles.get(start, "").rpartition("-")[2]) in found and triple.object:
                found[function].append(linked[linked.index(start) :])
        for part in triple.modifiers:
            found.get(part.function, []).append(part.words)
        conditions = [
            phrases.trimmed(parse, parse.subtree(head))
            for head in dict.fromkeys(triple.scope.conditions)
        ]
        agent, patient = self._mention(triple.agent), self._mention(triple.patient)
        return {
            "relation": self._text(triple.relation),
            "modifiers": tuple([self._text(part.words) for part in triple.modifiers]),
            "negated": bool(triple.negation),
            "modality": self._seen.of[clause].modality,
            "norm": triple.norm,
            "party": self._party(triple),
            "agent": self._participant(triple.agent, marked=True),
            "patient": self._participant(triple.patient, marked=True),
            **self._name("agent", agent),
            **self._name("patient", patient),
            "time": self._joined(found["TMP"]),
            "location": self._joined(found["LOC"]),
            "condition": self._joined(conditions),
            "roleset": frame and frame.roleset,
            "predicate_index": clause.verb,
        }

    def _party(self, triple: Triple) -> str | None:
        if triple.party is None:
            return None
        name = self._name("party", self._mention(triple.party))["party_name"]
        return name or self._participant(triple.party) or self._known.addressee

    def _name(self, part: str, mention: Mention | None) -> dict[str, Any]:
        """Returns a part's name, and how sure that is. Only a pronoun is named by a description."""
        if mention is None or not (mention.proper or mention.head in self._pronouns):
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
