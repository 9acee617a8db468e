"""Words each statement as facts: a subject, a relation, an object and modifiers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from srl_plugins.core.facts import DENIED
from srl_plugins.meaning.facts import phrases
from srl_plugins.meaning.facts.appositions import appositions
from srl_plugins.meaning.facts.clauses import Clause, Scope, is_finite, is_passive, object_of
from srl_plugins.meaning.facts.free_order import is_misread, unsaid_subject
from srl_plugins.meaning.facts.hedges import choice_of
from srl_plugins.meaning.facts.norms import norm_of
from srl_plugins.meaning.facts.parse import VERB, Parse
from srl_plugins.meaning.facts.parts import MODIFIERS, UNSURE, Part, parts_of, relation_of
from srl_plugins.meaning.facts.phrases import Phrase
from srl_plugins.meaning.facts.polarity import is_negated
from srl_plugins.meaning.facts.scope import Scopes
from srl_plugins.meaning.facts.scraps import is_garbled, is_lead_in, is_scrap
from srl_plugins.meaning.facts.signs import is_content
from srl_plugins.meaning.facts.subjects import is_command, roles_allow, subject_of

# A statement whose lists would give more facts than this keeps them whole.
_MOST_FACTS = 32
# The confidence that is left by a subject from another clause, by a verb with no tense, by a
# missing object, by each list that is split, by a clause within another, and by a part on which the
# tree and the roles disagree.
_BORROWED, _TENSELESS, _NO_OBJECT, _SPLIT, _NESTED, _DISPUTED = 0.8, 0.7, 0.6, 0.8, 0.8, 0.75
# Most facts under the first are wrong, so they are not given. In a sentence of more than `_SHORT`
# words, a third of those under the second are, and only one with a norm is worth that. So is a
# negated one in another language, where the model is less sure of everything.
_WITHHELD, _DOUBTFUL, _SHORT = 0.26, 0.32, 15
# A verb that hangs so is part of a name or of a preposition.
_NO_STATEMENT = "amod compound flat fixed goeswith case mark nmod discourse aux".split()


@dataclass(slots=True)
class Triple:
    """A fact, as positions. An empty `subject` is unsaid, or the one whom a command is for."""

    subject: Phrase
    relation: Phrase
    object: Phrase
    scope: Scope
    confidence: float
    # Its innermost clause, or None for an apposition, whose relation is `is` or, if `plural`,
    # `are`.
    clause: Clause | None = None
    plural: bool = False
    modifiers: list[Part] = field(default_factory=list)
    negated: bool = False
    # The words that negate it.
    negation: Sequence[int] = ()
    norm: str | None = None
    agent: Phrase | None = None
    patient: Phrase | None = None


class Triples:
    def __init__(self, parse: Parse, clauses: dict[int, Clause], scopes: Scopes) -> None:
        self._parse, self._clauses, self._scopes = parse, clauses, scopes
        self._owners: list[Clause | None] = [None] * (len(parse.words) + 1)
        for word in parse.order:
            self._owners[word] = clauses.get(word) or self._owners[parse.parents[word]]

    def __iter__(self) -> Iterator[Triple]:
        parse, shown = self._parse, self._parse.annotation.shown
        # A word within another's verb, as in `reverse engineer`, is no verb of its own.
        inner = {
            word
            for frame in parse.frames.values()
            for role, start, end in frame.spans
            if role == "V"
            for word in range(start, end + 1)
            if word > frame.index
        }
        joined = {
            clause.governor
            for clause in self._clauses.values()
            if clause.is_joined and clause.verb not in inner
        }
        for clause in sorted(self._clauses.values(), key=lambda clause: clause.verb):
            is_verb = (
                clause.frame and clause.frame.kind in (VERB, None) and clause.verb not in inner
            )
            if not is_verb or clause in joined or parse.kinds[clause.anchor.head] in _NO_STATEMENT:
                continue
            chain = [clause]
            while chain[0].is_joined and chain[0].governor:
                chain.insert(0, chain[0].governor)
            if shown is None or any(member.verb in shown for member in chain):
                yield from self._of_statement(chain)
        for found in appositions(parse) if parse.known.apposition else ():
            if not (found.name and found.description):
                continue
            scope = self._scopes.of_description(found.noun, found.aside)
            yield Triple(
                found.name, [], found.description, scope, found.confidence, None, found.plural
            )

    def _of_statement(self, chain: Sequence[Clause]) -> Iterator[Triple]:
        """`chain` has its clauses from the outermost in: `failed`, then `pay`."""
        parse, top, last = self._parse, chain[0], chain[-1]
        others = self._alternatives(last)
        if others is None:
            return
        relation = relation_of(parse, chain)
        parts = parts_of(parse, chain, relation, self._owners)
        if is_content(parse, top) and top.subject is not None:
            parts = [part for part in parts if part.head > parse.parents[top.anchor.head]]
        subject, confidence = self._subject(chain, parts)
        if subject is None:
            return
        rest = [part for part in parts if part is not subject and not self._is_opener(part, top)]
        if others:
            relation, rest = self._with_choice(chain, others, relation, rest)
        target = self._object(last, rest)
        modifiers = [part for part in rest if part is not target]
        if is_lead_in(parse, target, rest) or is_scrap(parse, chain, rest):
            return
        if is_garbled(parse, chain, relation, subject, rest):
            return
        if subject.words:
            subject.words = phrases.split_off(parse, subject.words, subject.head)[0]
        for part in [part for part in rest if part.function.isdigit()]:
            part.words, trailing = phrases.split_off(parse, part.words, part.head, part is target)
            modifiers += [Part("ADV", trailing, trailing[0], 1.0)] if trailing else []
        modifiers.sort(key=lambda part: part.head)

        outer = top.scope
        # A fact that holds the whole choice is as sure as the sentence is.
        if others and outer.cue and parse.kinds[outer.cue[0]] == "cc":
            outer = outer.ground or outer
        scope, negators = self._as_worded(chain, outer)
        negators = negators or self._missed_negators(subject, relation, modifiers)
        if parse.known.grammar:
            owned = [word for word, owner in enumerate(self._owners) if owner in chain]
            if is_misread(parse, chain, [subject, *rest], relation, owned, bool(negators)):
                return
        in_relation = any(word in relation for word in negators)
        subjects = self._items(chain, subject, target, rest, in_relation)
        objects = self._items(chain, target, target, rest, in_relation) if target else [[]]
        if len(subjects) * len(objects) > _MOST_FACTS:
            subjects, objects = [subject.words], [target.words if target else []]
        confidence *= self._confidence(chain, subject, target)
        confidence *= _SPLIT ** ((len(subjects) > 1) + (len(objects) > 1))

        for part in modifiers:
            part.words = phrases.closed(parse, part.words)
        for subject_words, object_words in product(subjects, objects):
            lists = [(subject, subject_words, subjects), (target, object_words, objects)]
            negated = self._is_negated(negators, lists)
            norm = norm_of(parse, chain, outer, negated, subject.head)
            is_worth = norm or (negated and parse.known.grammar) or len(parse.words) <= _SHORT
            if confidence < (_WITHHELD if is_worth else _DOUBTFUL):
                continue
            roles = {part.function: part.words for part in modifiers}
            roles |= {target.function: object_words} if target else {}
            roles[subject.function] = subject_words
            linking = self._linking(target, object_words) if target else 0
            yield Triple(
                subject_words,
                relation + object_words[:linking],
                phrases.closed(parse, phrases.trimmed(parse, object_words[linking:])),
                outer if norm else scope,
                confidence,
                last,
                modifiers=modifiers,
                negated=negated,
                negation=negators if negated else (),
                norm=norm,
                agent=roles.get("0"),
                patient=roles.get("1") if last.verb == last.head else None,
            )

    def _as_worded(self, chain: Sequence[Clause], outer: Scope) -> tuple[Scope, list[int]]:
        """Returns a statement's scope, and the words that negate it. `failed to pay` is asserted
        and negated, as `did not pay` is.
        """
        scope, negators = chain[-1].scope, chain[-1].negators
        if scope == chain[0].scope:
            return outer, negators
        if scope.stance == DENIED and scope.source == chain[0].scope.source:
            return chain[0].scope, [*scope.cue[:1], *negators]
        return scope, list(dict.fromkeys(word for clause in chain for word in clause.negators))

    def _missed_negators(self, subject: Part, relation: Phrase, modifiers: list[Part]) -> list[int]:
        """Its words may hold `none of them`, `in no event` or `rather than`, where the tree has no
        negation.
        """
        parse, known = self._parse, self._parse.known
        starts = [at for at in subject.words[:1] if parse.lower[at] in known.negative_starts]
        starts = [at for at in starts if not parse.lower[at + 1].isdigit()]
        firsts = (part.words[0] for part in modifiers)
        starts += [at for at in firsts if parse.phrase_at(at, known.negative_phrases) > 1]
        starts += [at for at in relation[:1] if parse.phrase_at(at, known.negative_links)]
        return [at for at in starts if not parse.phrase_at(at, known.false_negatives)][:1]

    def _is_negated(
        self, negators: list[int], lists: Sequence[tuple[Part | None, Phrase, list[Phrase]]]
    ) -> bool:
        """In `no fraud and two errors`, each item has its own polarity."""
        parse = self._parse
        for part, item, items in lists:
            if part and len(items) > 1:
                negators = [word for word in negators if word not in part.words]
                first = next((word for word in item if parse.kinds[word] != "case"), item[0])
                is_negative = parse.lower[first] in parse.known.negative_starts
                negators += [first] if is_negative else []
        return is_negated(parse, negators)

    def _alternatives(self, clause: Clause) -> list[Clause] | None:
        """Returns the other verbs of a choice that it opens, as `return or destroy` is one. Returns
        None if it is one of those others.
        """
        parse, first = self._parse, clause.anchor
        members = [self._clauses.get(word) for word in parse.dependents(first.head, "conj")]
        others = [
            member
            for member in members
            if member and member.subject == first.subject and member.conjunction == "or"
        ]
        if (
            not others
            or len(others) < len(members)
            or choice_of(parse, first, self._clauses) is None
        ):
            return []
        return others if clause is first else None

    def _with_choice(
        self, chain: Sequence[Clause], others: list[Clause], relation: Phrase, rest: list[Part]
    ) -> tuple[Phrase, list[Part]]:
        parse, last = self._parse, others[-1]
        start = parse.first[others[0].head]
        if start == relation[-1] + 1 and last.verb - start < 3 * len(others):
            relation = relation + list(range(start, last.verb + 1))
            parts = parts_of(parse, [last], relation, self._owners)
            heads = {part.head for part in rest}
            return relation, rest + [p for p in parts if p.head > last.verb and p.head not in heads]
        words = list(range(start, parse.last[last.head] + 1))
        words = words[parse.kinds[start] == "punct" :]
        rest = [part for part in rest if part.head not in words]
        return relation, [*rest, Part("ADV", words, last.head, 1.0)]

    def _subject(self, chain: Sequence[Clause], parts: list[Part]) -> tuple[Part | None, float]:
        """Returns the subject, and the confidence that is left by how it was found."""
        parse, top, last = self._parse, chain[0], chain[-1]
        head = subject_of(parse, top, self._clauses)
        core = [part for part in parts if part.function not in MODIFIERS]
        if head is None:
            if is_command(parse, top) and parse.known.addressee:
                has_one = parse.lower[top.verb + 1] in parse.known.full_forms
                return (None if has_one else Part("0", [], -1, 1.0)), _TENSELESS
            if parse.known.grammar:
                return unsaid_subject(parse, top, core), 1.0
            # Only the roles name one.
            named = [part for part in core if part.head < top.verb or not parse.known.modals]
            is_free = top.subject is None and is_finite(parse, top)
            return (named[-1] if named and is_free else None), _DISPUTED
        is_borrowed = top.subject is None
        if is_borrowed and not roles_allow(parse, top, head):
            is_object = top.governor and parse.kinds[head] in ("obj", "iobj")
            if not (is_object or (parse.kinds[top.anchor.head] == "advcl" and self._goes_on(top))):
                return None, 0.0
            parts[:] = [part for part in parts if part not in core or part.head > top.verb]
        # A subject from a list or through `which` is in doubt if the roles name another.
        is_distant = not is_borrowed and parse.parents[head] != top.head
        if is_distant and not roles_allow(parse, top, head):
            return None, 0.0
        for part in parts:
            if head in part.words and (part in core or part.head == head):
                return part, _BORROWED if is_borrowed else 1.0
        # The roles have another subject, just before the verb.
        for part in core:
            if not is_borrowed and head < part.head and part.words[-1] + 1 == top.start:
                return part, _DISPUTED
        is_clause = parse.kinds[head] == "csubj"
        words = (
            phrases.subtree(parse, head) if is_clause else phrases.noun_phrase(parse, head, "conj")
        )
        if head < top.start:
            is_antecedent = parse.parents[top.anchor.head] == head
            end = parse.first[top.anchor.head] if is_antecedent else top.start
            words = [word for word in words if word < end]
        used = {part.function for part in core}
        is_undergoer = is_passive(parse, last) or last.verb != last.head
        function = next((name for name in "012"[is_undergoer:] if name not in used), "S")
        function = "S" if parse.kinds[head] == "expl" else function
        parts[:] = [part for part in parts if part.head not in words]
        if not words:
            return None, 0.0
        return Part(function, phrases.trimmed(parse, words), head, UNSURE), _BORROWED

    def _goes_on(self, clause: Clause) -> bool:
        above = self._clauses.get(self._parse.parents[clause.anchor.head])
        return bool(above and self._scopes.content_before(above))

    def _object(self, clause: Clause, parts: list[Part]) -> Part | None:
        """Returns a numbered argument that was moved before the verb, or the first after it, or
        else the first modifier after the verb if that has a preposition.
        """
        parse = self._parse
        core = [part for part in parts if part.function not in MODIFIERS]
        # `"It fell," Al told reporters`, and `click Cancel`.
        head = object_of(parse, clause)
        direct = [part for part in parts if part.head == head]
        if direct and (not core or parse.kinds[core[0].head] == "ccomp"):
            return direct[0]
        for part in core:
            if part.head > clause.verb or parse.kinds[part.words[0]] != "case":
                return part
        for part in parts:
            if part.head > clause.verb and part.head not in clause.conditions:
                return part if self._linking(part, part.words) else None
        return core[0] if core else None

    def _linking(self, part: Part, words: Phrase) -> int:
        """Returns how many of an object's first words go to the relation: `to`, `afraid of`."""
        parse, count = self._parse, 0
        if len(words) > 2 and words[0] == part.head and parse.tags[part.head] == "ADJ":
            count = int(parse.kinds[words[1]] == "case")
        while count < len(words) - 1 and parse.kinds[words[count]] in ("case", "fixed"):
            # A clause may open with a phrase of its own: `said, In May it fell`.
            owner = parse.parents[words[count]]
            is_own = owner == part.head or parse.parents[owner] == part.head == words[0]
            if parse.lower[words[count] + 1] == "-":
                break
            is_moved = words[count] > words[count + 1]
            if not (is_own or is_moved or (count and owner in words[:count])):
                break
            count += 1
        return count

    def _items(
        self,
        chain: Sequence[Clause],
        part: Part,
        target: Part | None,
        rest: list[Part],
        negated: bool,
    ) -> list[Phrase]:
        """`A and B` says so of each, and so does `not A or B`."""
        parse, known, clause = self._parse, self._parse.known, chain[-1]
        if len(part.words) < 3 or not parse.is_parsed:
            return [part.words]
        items = phrases.items_of(
            parse, part.words, part.head, ("or", "nor") if negated else ("and",)
        )
        if len(items) == 1:
            return items
        words = [*part.words, *(word for other in rest for word in other.words)]
        if any(parse.phrase_at(word, known.collective_words) for word in words):
            return [part.words]
        if parse.is_one_of(clause.head, known.collective_acts):
            # `Al met Ann and Bo` is two meetings.
            is_mutual = part is target and parse.is_one_of(clause.head, known.mutual_acts)
            return items if is_mutual else [part.words]
        if part is target or negated:
            return items
        # `Ann and Bo are friends`, `Ann and Bo paid $10`, and `Bed and breakfast is cheap`.
        start = chain[0].start
        is_singular = parse.has(start, "Number=Sing") and parse.has(start, "Tense=Pres")
        is_class = clause.verb != clause.head and parse.tags[clause.head] == "NOUN"
        is_amount = target and "NUM" in [parse.tags[word] for word in target.words[:3]]
        return [part.words] if is_singular or is_class or is_amount else items

    def _confidence(self, chain: Sequence[Clause], subject: Part, target: Part | None) -> float:
        parse, top, last = self._parse, chain[0], chain[-1]
        assert last.frame
        confidence = (last.frame.confidence * subject.confidence) ** 0.5
        confidence *= target.confidence**0.5 if target else _NO_OBJECT
        confidence *= 1 if is_finite(parse, top) else _TENSELESS
        confidence *= 1 if parse.kinds[top.anchor.head] == "root" else _NESTED
        if target and parse.is_parsed and target.head > last.verb:
            owner = self._owners[parse.parents[target.head]]
            is_agreed = target.head == last.head or (owner and owner.anchor is last.anchor)
            confidence *= 1 if is_agreed else _DISPUTED
        return confidence * (1 if parse.tags[last.verb] in ("VERB", "AUX") else _DISPUTED)

    def _is_opener(self, part: Part, clause: Clause) -> bool:
        """A lone `when` or `where` only joins the clause to another."""
        return len(part.words) == 1 and (
            part.head in clause.link or self._parse.has(part.head, "PronType=Rel")
        )
