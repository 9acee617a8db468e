"""Words each clause as facts: a subject, a relation, an object and modifiers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any

from srl_plugins.core.results import Argument
from srl_plugins.facts import participants, phrases
from srl_plugins.facts.clauses import NOUN, VERB, Clause, Text, function_of
from srl_plugins.facts.phrases import Phrase
from srl_plugins.facts.syntax import Syntax
from srl_plugins.facts.wording import Wording

# A clause whose lists would give more facts than this keeps them whole.
_MOST_FACTS = 32
# These are in the relation, or say nothing of the event.
_NOT_PARTS = frozenset(("R", "MOD", "NEG", "DIS", "LVB", "PRR"))
# The confidence that is left by a subject from another clause, by a verb with no tense of its own,
# by a missing object, and by each list that is split.
_BORROWED, _TENSELESS, _NO_OBJECT, _SPLIT = 0.8, 0.6, 0.6, 0.8
# And by a clause within another, which less often stands alone.
_NESTED = 0.7


@dataclass(slots=True)
class Part:
    """An argument with its continuations."""

    function: str
    words: Phrase
    confidence: float
    start: int


class Triples:
    """Gives the fields of each fact of one sentence."""

    def __init__(self, text: Text, syntax: Syntax | None, wording: Wording) -> None:
        self._text, self._syntax, self._wording = text, syntax, wording

    def of_clause(self, clause: Clause, others: Sequence[Clause]) -> Iterator[dict[str, Any]]:
        if clause.helps or clause.kind not in (VERB, NOUN):
            return
        text, frame = self._text, clause.frame
        parts = self._parts(clause, others)
        subject, confidence = self._subject(clause, parts)
        if subject is None:
            return
        subject.words = self._without_owner_mark(subject.words)
        rest = [part for part in parts if part.start != subject.start and not self._is_opener(part)]
        relation = self._relation(clause, rest)
        target = self._object(clause, rest)
        if clause.kind == NOUN and not participants.is_full_noun(text, clause):
            return
        modifiers = [part for part in rest if part is not target]
        objects: list[Phrase] = [[]]
        subjects = self._items(clause, subject, target, parts)
        if target:
            objects = self._items(clause, target, target, parts)
            confidence *= target.confidence**0.5
        else:
            confidence *= _NO_OBJECT
        if len(subjects) * len(objects) > _MOST_FACTS:
            subjects, objects = [subject.words], [target.words if target else []]
        confidence *= prod(_SPLIT for items in (subjects, objects) if len(items) > 1)
        confidence *= frame.confidence**0.5 * subject.confidence**0.5
        if not participants.is_tensed(text, self._syntax, clause):
            confidence *= _TENSELESS
        conditions = [phrases.trimmed(text, part.start, part.end) for part in clause.conditions]
        conditions += participants.outer_conditions(text, clause)
        speaker = participants.speaker(text, clause)
        confidence *= 1 if frame.parent is None else _NESTED
        shared = {
            "modifiers": tuple([self._wording(part.words) for part in modifiers]),
            "negated": frame.negated,
            "modality": frame.modality,
            "factuality": frame.factuality,
            "time": self._joined([part.words for part in rest if part.function == "TMP"]),
            "location": self._joined([part.words for part in rest if part.function == "LOC"]),
            "condition": self._joined(conditions),
            "attributed_to": speaker and self._wording(self._noun(speaker)),
            "roleset": frame.roleset,
            "confidence": round(confidence, 3),
        }
        doer, undergoer = participants.agent_and_patient(
            clause, [subject.function, *(part.function for part in rest)]
        )
        is_after = target and target.start > clause.index
        is_quoted = target and text.lower[target.words[0] - 1] in phrases.SPEECH_MARKS
        for subject_words, object_words in product(subjects, objects):
            roles = {part.function: part.words for part in modifiers}
            roles[subject.function] = subject_words
            if target:
                roles[target.function] = object_words
            linking = self._linking(object_words) if is_after and not is_quoted else 0
            linked, object_words = relation + object_words[:linking], object_words[linking:]
            yield shared | {
                "subject": self._name(subject_words),
                "relation": self._wording(linked),
                "object": self._wording(object_words) if object_words else None,
                "agent": self._participant(roles.get(doer)),
                "patient": self._participant(roles.get(undergoer)),
                "places": {
                    "subject": tuple(subject_words),
                    "relation": tuple(linked),
                    "object": tuple(object_words),
                    "modifiers": tuple([word for part in modifiers for word in part.words]),
                },
            }

    def of_appositions(self) -> Iterator[dict[str, Any]]:
        """An apposition is taken for granted, whatever is said around it."""
        if not (self._syntax and self._text.known.apposition):
            return
        singular, plural, roleset = self._text.known.apposition
        for name, description, is_plural, confidence in phrases.appositions(
            self._text, self._syntax
        ):
            yield {
                "subject": self._wording(name),
                "relation": plural if is_plural else singular,
                "object": self._wording(description),
                "factuality": 1.0,
                "roleset": roleset,
                "confidence": confidence,
                "places": {
                    "subject": tuple(name),
                    "relation": (),
                    "object": tuple(description),
                    "modifiers": (),
                },
            }

    def _parts(self, clause: Clause, others: Sequence[Clause]) -> list[Part]:
        """In the sentence's order, with those of the verbs that help it and of its light noun."""
        text, arguments = self._text, clause.arguments
        taken = {argument.start for _, argument in arguments}
        for other in others:
            if other.helps is clause:
                arguments = arguments + [
                    (function, argument)
                    for function, argument in other.arguments
                    if not (function.isdigit() or function == "C" or argument.start in taken)
                    and not argument.start <= clause.index <= argument.end
                ]
                taken.update(argument.start for _, argument in arguments)
            elif other.parent is clause and other.holder and other.argument("LVB"):
                arguments = participants.with_light_noun(text, clause, other)
        parts: list[Part] = []
        bases: dict[str, Part] = {}
        for function, argument in sorted(arguments, key=lambda pair: pair[1].start):
            if function in _NOT_PARTS or argument.start in clause.group:
                continue
            words = phrases.trimmed(text, argument.start, argument.end)
            if function == "C":
                function = function_of(argument.role[2:])
                base = bases.get(function)
                # Raising, as in `Al seems to sleep`, parts a subject from its object.
                if base and (
                    argument.start < clause.index
                    or base.start > clause.index
                    or clause.argument("0")
                ):
                    base.words = base.words + words
                    continue
                function = "C"
            elif function.isdigit() and self._syntax and len(words) > 2:
                words = phrases.without_asides(text, self._syntax, words)
            bases[function] = Part(function, words, argument.confidence, argument.start)
            parts.append(bases[function])
        return parts

    def _subject(self, clause: Clause, parts: list[Part]) -> tuple[Part | None, float]:
        """And the confidence that finding it leaves."""
        argument, is_borrowed = participants.subject_of(self._text, clause)
        if argument is None:
            if lent := [part for part in parts if part.function == "LENT"]:
                return lent[0], 1.0
            is_command = participants.is_command(self._text, self._syntax, clause)
            return (Part("you", [], 1.0, -1) if is_command else None), _TENSELESS
        for part in parts:
            if part.start == argument.start:
                return part, 1.0
        functions = {part.function for part in parts}
        is_passive = participants.is_passive(self._text, clause)
        function = next(name for name in ("012" + "S")[is_passive:] if name not in functions)
        part = Part(function, self._noun(argument), argument.confidence, argument.start)
        return part, _BORROWED if is_borrowed else 1.0

    def _noun(self, argument: Argument) -> Phrase:
        words = phrases.trimmed(self._text, argument.start, argument.end)
        if len(words) > 1 and self._text.lower[words[0]] in self._text.known.prepositions:
            words = words[1:]
        return phrases.without_asides(self._text, self._syntax, words) if self._syntax else words

    def _relation(self, clause: Clause, parts: list[Part]) -> Phrase:
        """It takes from `parts` the words that belong with the verb."""
        text, frame = self._text, clause.frame
        words = {*participants.governing_words(text, clause), *clause.group, clause.index}
        for role, start, end in frame.spans:
            if role in ("V", "C-V") and start >= clause.index - 2:
                words.update(range(start, end + 1))
        for function, argument in clause.arguments:
            is_modal = function == "MOD" and not any(
                text.lower[at] in text.known.modals for at in words
            )
            if is_modal or (function == "NEG" and frame.negated):
                words.update(range(argument.start, argument.end + 1))
        particle = participants.particle_of(text, self._syntax, clause)
        if particle is not None:
            words.add(particle)
        for part in parts[:]:
            is_inner = min(words) < part.start < clause.index and len(part.words) == 1
            is_negation = part.start == clause.negator and len(part.words) <= 2
            is_modifier = not part.function.isdigit() and part.function != "C"
            if is_modifier and (is_negation or (is_inner and part.function != "TMP")):
                words.update(part.words)
            part.words = [word for word in part.words if word not in words]
            if not part.words:
                parts.remove(part)
        if text.lower[min(words)] in text.known.infinitive_markers and min(words) < clause.index:
            words.remove(min(words))
        negator = clause.negator
        if negator is not None and negator < clause.index:
            length = text.phrase_at(negator, text.known.negative_links)
            is_loose = text.lower[negator] in text.known.negators and not (
                clause.subject and clause.subject.start <= negator <= clause.subject.end
            )
            words.update(range(negator, negator + (length or is_loose)))
        # `not only` joins two statements, and is part of neither.
        for at in [at for at in words if text.phrase_at(at, text.known.false_negatives)]:
            words -= {at, at + 1} - {clause.index}
        return sorted(words)

    def _object(self, clause: Clause, parts: list[Part]) -> Part | None:
        """The first numbered argument after the verb, or one that was moved before it, or else the
        first modifier after the verb that has a preposition.
        """
        text = self._text
        core = [part for part in parts if participants.is_core(part.function)]
        for part in core:
            if part.start < clause.index and text.lower[part.start] not in text.known.prepositions:
                return part
        for part in core:
            if part.start > clause.index:
                return part
        conditions = [argument.start for argument in clause.conditions]
        for part in parts:
            if part.start > clause.index and part.start not in conditions:
                return part if self._linking(part.words) else None
        return None

    def _linking(self, words: Phrase) -> int:
        """How many of an object's first words go to the relation: `to`, `out of`, `afraid of`."""
        known, lower, syntax = self._text.known, self._text.lower, self._syntax
        count = 0
        if syntax and len(words) > 2 and syntax.tags[words[0]] == "ADJ":
            count = int(
                lower[words[1]] in known.prepositions and syntax.parents[words[0]] not in words
            )
        while count < min(len(words) - 1, 2) and lower[words[count]] in known.prepositions:
            # `about` is no preposition in `cost about $5`.
            if syntax and syntax.relations[words[count]] in ("advmod", "fixed"):
                break
            count += 1
        return count

    def _items(
        self, clause: Clause, part: Part, target: Part | None, parts: list[Part]
    ) -> list[Phrase]:
        if not self._syntax or len(part.words) < 3:
            return [part.words]
        items = phrases.conjuncts(self._text, self._syntax, part.words, clause.frame.negated)
        if len(items) == 1:
            return items
        words = [word for other in parts for word in other.words]
        others = target.words if target and part is not target else None
        is_joint = participants.is_joint(
            self._text, self._syntax, clause, part is target, others, words
        )
        return [part.words] if is_joint else items

    def _name(self, words: Phrase) -> str:
        known = self._text.known
        if not words:
            return known.addressee or ""
        if len(words) == 1 and (full := known.full_forms.get(self._text.lower[words[0]])):
            return full
        return self._wording(words)

    def _participant(self, words: Phrase | None) -> str | None:
        if not words:
            return None
        marked = len(words) > 1 and self._text.lower[words[0]] in self._text.known.agent_markers
        return self._name(self._without_owner_mark(words[marked:]))

    def _without_owner_mark(self, words: Phrase) -> Phrase:
        """`Rome`, of `Rome's destruction of Carthage`."""
        owns = len(words) > 1 and self._text.lower[words[-1]] in self._text.known.full_forms
        return words[:-1] if owns else words

    def _is_opener(self, part: Part) -> bool:
        """A lone `when` or `where` only joins the clause to another."""
        return len(part.words) == 1 and self._text.lower[part.words[0]] in self._text.known.joiners

    def _joined(self, found: Sequence[Phrase]) -> str | None:
        return " | ".join(map(self._wording, found)) if found else None
