"""Gives each word its stance, from the root of the tree down.

A clause is asserted only if every step down to it keeps the writer's commitment. A step that no
rule knows leaves it supposed.
"""

from srl_plugins.core.annotation import AGREEMENT
from srl_plugins.core.dependencies import ROOT
from srl_plugins.core.facts import ASKED, ASSERTED, DENIED, REPORTED, SUPPOSED
from srl_plugins.languages.fact_words import DENIES, FAILS, HOLDS, OPEN, SAYS, THAT
from srl_plugins.meaning.facts import signs
from srl_plugins.meaning.facts.clauses import LIVE, Clause, Scope, is_finite
from srl_plugins.meaning.facts.hedges import hedge_of
from srl_plugins.meaning.facts.parse import VERB, Parse, function_of
from srl_plugins.meaning.facts.polarity import force_of, is_condition
from srl_plugins.meaning.facts.signs import GRANTED, Sign

_STANCES = {SAYS: REPORTED, FAILS: DENIED, DENIES: DENIED, OPEN: SUPPOSED}


def step(scope: Scope, found: Sign) -> Scope:
    """Returns the scope of what lies under a sign."""
    sign, cue, source = found
    if sign == HOLDS and scope.stance != DENIED:
        return scope
    if sign == GRANTED and scope.stance in LIVE:
        return scope._replace(is_open=False)
    if scope.stance == DENIED:
        stance = DENIED if sign == HOLDS and not cue else SUPPOSED
        return scope._replace(stance=stance)
    if scope.stance not in LIVE:
        return scope._replace(stance=SUPPOSED, rests=False)
    stance = _STANCES[sign]
    if sign in SAYS + DENIES and source is not None:
        scope = scope._replace(source=source) if stance == REPORTED else scope
    ground = None if stance in LIVE else scope
    source = scope.source if source is None else source
    return Scope(stance, cue, source, scope.conditions, ground)


def _granted(scope: Scope) -> Scope:
    """Returns the nearest scope around it that is asserted or reported."""
    return (scope.ground or scope)._replace(is_open=False, conditions=())


class Scopes:
    """`words` has the scope of each word. Each clause's own is also set on it."""

    def __init__(self, parse: Parse, clauses: dict[int, Clause]) -> None:
        self._parse, self._clauses, self._known = parse, clauses, parse.known
        self.words: list[Scope] = [Scope()] * len(parse.words)
        # Each clause's scope before its own words narrow it, and after those that report it do.
        self._entries: dict[int, Scope] = {}
        self._reported: dict[int, Scope] = {}
        self._questions = self._find_questions()
        self._holders = self._find_holders()
        for word in parse.order:
            parent = parse.parents[word]
            if clause := clauses.get(word):
                self._enter(clause)
            elif parent != ROOT:
                self.words[word] = self.words[parent]

    def _enter(self, clause: Clause) -> None:
        head = clause.head
        scope = self._entries[head] = self._entry(clause)
        scope = self._reported[head] = self._by_frames(clause, self._by_reporters(clause, scope))
        scope = clause.scope = self._by_own_words(clause, scope)
        is_open = bool(clause.negators or clause.modality)
        self.words[head] = scope._replace(is_open=True) if is_open else scope

    # -- From the word above

    def _entry(self, clause: Clause) -> Scope:
        parse, anchor = self._parse, clause.anchor
        parent, kind = parse.parents[anchor.head], parse.kinds[anchor.head]
        if clause.sibling:
            first = self._clauses[parse.parents[clause.head]]
            # `claims that A and that B`, where the tree takes B for a second main clause.
            if (
                clause.link != first.link
                and self._is_link(clause, self._known.complementizers)
                and not self._is_link(anchor, self._known.complementizers)
            ):
                signature = signs.signature_of(parse, clause, first)
                return step(first.scope, signs.governed(parse, signature, first))
            if clause.link == first.link or parent == ROOT:
                return self._reported[first.head]
        if parent == ROOT:
            grammar = self._known.grammar
            return Scope(SUPPOSED) if grammar and not grammar.is_known else Scope()
        above, outer = self._clauses.get(parent), self.words[parent]
        if clause.governor:
            return self._complement(clause, clause.governor)
        if kind in ("amod", "case", "compound"):
            # `the ruling party`, and `including`, describe a thing and are taken for granted.
            is_lost = outer.stance == DENIED or parse.lower[anchor.head] in self._known.hedges
            return step(outer, Sign(OPEN, (parent,))) if is_lost else _granted(outer)
        # In `shall not for any reason raise it`, the tree may give the modal to `reason`.
        is_misled = above and parse.tags[parent] == "NOUN" and above.verb == parent
        if is_misled and above and clause.group and clause.group[0] in above.group:
            return self._entries[parent]
        if kind == "acl" or parse.relations[anchor.head] == "advcl:relcl":
            return self._describing(clause, parent)
        if above and kind == "advcl":
            return self._adverbial(clause, above)
        if above and kind == "parataxis":
            return self._beside(clause, above)
        if kind in ("conj", "appos") and not above and is_finite(parse, clause):
            return outer if outer.stance != DENIED else step(outer, Sign(OPEN))
        return step(outer, Sign(OPEN, (parent,)))

    def _is_link(self, clause: Clause, links: frozenset[str]) -> bool:
        return bool(clause.link and self._parse.phrase_at(clause.link[0], links))

    def _complement(self, clause: Clause, governor: Clause) -> Scope:
        parse, known, scope = self._parse, self._known, governor.scope
        if force := force_of(parse, clause):
            if clause.is_joined and clause.modality:
                return scope
            rests = scope.stance in LIVE or scope.rests
            return step(scope, Sign(OPEN, (force[0],)))._replace(rests=rests)
        is_quoted = parse.quote_at(clause.verb) and not parse.quote_at(governor.verb)
        if self._is_link(clause, known.question_links) or (
            parse.is_one_of(governor.head, known.asking)
            and is_finite(parse, clause)
            and not is_quoted
        ):
            scope = step(scope, Sign(OPEN, clause.link[:1] or (governor.head,)))
            is_asked = parse.is_one_of(governor.head, known.asking)
            return scope._replace(stance=ASKED) if is_asked else scope
        signature = signs.signature_of(parse, clause, governor)
        if is_quoted and is_finite(parse, clause) and (signature or OPEN)[0] != DENIES:
            signature = SAYS + OPEN
        if parse.tags[governor.head] == "NOUN" and is_finite(parse, clause) and not signature:
            signature = parse.look_up(governor.head, known.content_nouns)
        found = signs.governed(parse, signature, governor)
        is_unsure = governor.modality and not clause.is_joined and found.sign != GRANTED
        if is_unsure or len(governor.negators) > 1:
            found = Sign(OPEN, found.cue)
        if found.sign == GRANTED and scope.stance == ASKED and self._lets_through(scope):
            return _granted(scope)
        if clause.is_joined and found.sign == HOLDS:
            return scope if scope.stance != DENIED else step(scope, found)
        return step(scope._replace(rests=False), self._unless_writer(found))

    def _unless_writer(self, found: Sign) -> Sign:
        """`I` is the writer, or whoever is quoted."""
        source = found.source
        is_writer = source is not None and self._parse.lower[source] in self._known.first_persons
        return found._replace(source=None) if is_writer else found

    def _describing(self, clause: Clause, noun: int) -> Scope:
        """A relative clause, a participle after its noun, or a noun's content."""
        parse, outer, is_tensed = self._parse, self.words[noun], is_finite(self._parse, clause)
        if signs.is_content(parse, clause):
            holder = self._clauses.get(noun) or self._clauses.get(parse.parents[noun])
            found = signs.of_content(parse, noun, holder)
            if not is_tensed and parse.has(clause.start, "VerbForm=Inf") and found.sign != FAILS:
                found = Sign(OPEN, (noun,))
            return step(outer._replace(rests=False), self._unless_writer(found))
        is_past = parse.has(clause.start, "Tense=Past") and is_tensed
        is_told = not clause.modality and not parse.has(clause.start, "VerbForm=Inf")
        return self.of_description(noun, clause.anchor.head, is_past, is_told)

    def _lets_through(self, scope: Scope) -> bool:
        """Whether what is taken for granted within it is the writer's own belief. Within a
        condition, a denial or a contract it may be supposed with the rest.
        """
        parse = self._parse
        if scope.stance == DENIED or parse.annotation.genre == AGREEMENT:
            return False
        is_conditional = any(clause.conditions for clause in self._clauses.values())
        return not is_conditional and (scope.stance in LIVE or scope.ground is not None)

    def of_description(
        self, noun: int, head: int, is_past: bool = False, is_told: bool = False
    ) -> Scope:
        """Returns the scope of words that describe a noun. They hold if the noun is known
        to exist.
        """
        parse, outer = self._parse, self.words[noun]
        is_aside = parse.is_set_off(head) or parse.kinds[head] != "acl"
        if is_aside and (parse.tags[noun] == "PROPN" or outer.stance in LIVE):
            return _granted(outer)
        determiners = [noun, *parse.dependents(noun, "det")]
        for word in determiners:
            is_general = parse.lower[word] in self._known.quantifiers
            if is_general and (outer.is_open or not is_past):
                return step(outer, Sign(OPEN, (word,)))
        is_definite = any(parse.has(word, "Definite=Def") for word in determiners)
        if outer.stance in LIVE and (not outer.is_open or (is_definite and is_past)):
            return outer._replace(is_open=False)
        # `Return the key that Al gave you` takes for granted that he did.
        is_known = is_definite or parse.tags[noun] == "PROPN" or parse.dependent(noun, "nmod:poss")
        if is_known and is_told and self._lets_through(outer):
            return _granted(outer)
        holder = self._clauses.get(parse.parents[noun])
        cue = holder and (holder.negators or [holder.modal or holder.verb])
        return step(outer, Sign(OPEN, tuple(cue or ())[:1]))

    def _adverbial(self, clause: Clause, above: Clause) -> Scope:
        parse, known = self._parse, self._known
        scope, cue = above.scope, clause.link or (clause.start,)
        if is_condition(parse, clause.anchor.head):
            return step(self._reported[above.head], Sign(OPEN, cue))._replace(conditions=())
        if (
            signs.says_things(parse, clause.head)
            and not self._has_content(clause)
            and self._is_link(clause, known.time_links)
            and is_finite(parse, clause)
        ):
            scope = self._entries[above.head] if self._is_reporter(clause) else scope
        is_plain = not (above.modality or above.negators)
        if is_finite(parse, clause):
            is_general = not is_plain or self._is_link(clause, known.general_links)
            has_come = not is_general or parse.has(clause.start, "Tense=Past")
            holds = self._is_link(clause, known.granting_links)
            holds = holds or (has_come and self._is_link(clause, known.time_links))
            # `as if` is not `as`.
            holds = holds and parse.lower[clause.link[0] + 1] not in known.question_links
        elif parse.has(clause.start, "VerbForm=Inf"):
            holds = False
        else:
            links = known.manner_links | known.negative_links
            is_plain = is_plain and parse.annotation.genre != AGREEMENT
            holds = is_plain and (not clause.link or self._is_link(clause, links))
            if not clause.link and (said := self.content_before(above)):
                scope = scope if signs.says_things(parse, clause.head) else said
        found = Sign(HOLDS if holds else OPEN, cue)
        return step(scope._replace(rests=False), found)

    def content_before(self, above: Clause) -> Scope | None:
        """In `It fell, Al said, killing two`, the participle goes on with what Al said."""
        content = self._parse.dependent(above.head, "ccomp")
        if content is None or content > above.head or content not in self._clauses:
            return None
        return None if self._parse.quote_at(content) else self._clauses[content].scope

    def _has_content(self, clause: Clause) -> bool:
        return self._parse.dependent(clause.head, "ccomp", "obj", "xcomp") is not None

    def _is_reporter(self, clause: Clause) -> bool:
        """Whether it is such as `Al said` in `Prices, Al said, fell`."""
        parse = self._parse
        if self._has_content(clause) or clause.subject is None or parse.tags[clause.head] != "VERB":
            return False
        # `as Al said` reports its sentence, and `if Al agrees` does not.
        if clause.link and not self._is_link(clause, self._known.reporting_links):
            return False
        is_tag = parse.quote_at(parse.parents[clause.head]) and not parse.quote_at(clause.head)
        return bool(is_tag) or signs.says_things(parse, clause.head)

    def _beside(self, clause: Clause, above: Clause) -> Scope:
        parse = self._parse
        if self._is_reporter(clause):
            return self._entries[above.head]
        is_introduced = above.head < clause.head and not self._has_content(above)
        if is_introduced and above.verb == above.head and signs.says_things(parse, above.head):
            return self._complement(clause, above)
        scope = self._reported[above.head]
        return scope if scope.stance != DENIED else step(scope, Sign(OPEN))

    # -- From the words beside it

    def _by_reporters(self, clause: Clause, scope: Scope) -> Scope:
        parse, known = self._parse, self._known
        words = parse.dependents(clause.head, "parataxis", "advcl", "obl")
        # One that stands between a subject and its verb reports that verb, wherever it hangs.
        if clause.subject is not None and parse.lower[clause.start - 1] == ",":
            inner = range(parse.last[clause.subject] + 1, clause.start)
            words += [word for word in inner if word in self._clauses and word not in words]
        for word in words:
            start, other = parse.opening(word), self._clauses.get(word)
            if length := parse.phrase_at(start, known.source_phrases):
                source = parse.head_of(min(start + length, parse.last[word]), parse.last[word])
                cue = tuple(range(start, start + length))
                # `varies according to size` names no source.
                if word < clause.head or parse.is_set_off(word) or parse.tags[source] == "PROPN":
                    scope = step(scope, Sign(SAYS, cue, source))
                elif parse.annotation.genre != AGREEMENT:
                    scope = step(scope, Sign(OPEN, cue))
            elif known.grammar and parse.lower[parse.last[word]] in known.grammar.later_sources:
                scope = step(scope, Sign(SAYS, (parse.last[word],), word))
            elif (
                other
                and self._is_reporter(other)
                and is_finite(parse, other)
                and (parse.kinds[word] == "parataxis" or parse.is_set_off(word) or start == 0)
            ):
                scope = step(scope, self._unless_writer(self._saying(other)))
        return scope

    def _saying(self, reporter: Clause) -> Sign:
        table, parse = self._known.implications, self._parse
        found = (table.get((lemma, THAT), "") for lemma in parse.lemmas(reporter.head))
        signature = next((signs for signs in found if signs[:1] in (SAYS, DENIES)), SAYS + OPEN)
        return signs.governed(parse, signature, reporter)

    def _find_holders(self) -> dict[int, tuple[Clause, int, str]]:
        """Returns, for each clause that tops an argument of another's frame, that other clause, the
        argument's first word and its function. The narrowest argument counts.
        """
        parse, holders = self._parse, {}
        pairs = [
            (role, clause)
            for clause in self._clauses.values()
            if clause.frame and clause.frame.kind == VERB
            for role in clause.frame.arguments
            if role.end > role.start
        ]
        for role, clause in sorted(pairs, key=lambda pair: pair[0].start - pair[0].end):
            for word in range(role.start, role.end + 1):
                is_top = not role.start <= parse.parents[word] <= role.end
                if word in self._clauses and is_top and word != clause.head:
                    holders[word] = clause, role.start, function_of(role.role.removeprefix("C-"))
        return holders

    def _by_frames(self, clause: Clause, scope: Scope) -> Scope:
        """Where the roles put a clause under a word that the tree does not, it is not asserted."""
        parse = self._parse
        if clause.head not in self._holders or scope.stance not in LIVE:
            return scope
        holder, start, function = self._holders[clause.head]
        if parse.parents[clause.anchor.head] == holder.head and clause.governor:
            return scope
        if parse.phrase_at(start, self._known.conditions):
            return step(scope, Sign(OPEN, (start,)))
        is_own = parse.kinds[holder.anchor.head] == "acl" and parse.is_under(
            holder.head, clause.head
        )
        if not function.isdigit() or is_own or parse.tags[clause.verb] not in ("VERB", "AUX"):
            return scope
        if holder.head in scope.cue or not is_finite(parse, clause):
            return scope
        found = signs.governed(parse, signs.signature_of(parse, clause, holder), holder)
        is_said = found.sign == SAYS or (parse.quote_at(clause.verb) and found.sign != DENIES)
        found = self._saying(holder) if is_said else Sign(OPEN, found.cue)
        return step(scope, self._unless_writer(found))

    # -- From its own words

    def _find_questions(self) -> dict[int, int]:
        """Returns the question mark of each word that heads a question."""
        parse, questions = self._parse, {}
        for mark, word in enumerate(parse.words):
            if "?" in word and parse.tags[mark] == "PUNCT":
                quote = parse.quote_at(mark)
                head = parse.head_of(quote.start if quote else 0, mark)
                questions[head] = mark
                if not quote and parse.parents[mark] != ROOT:
                    questions[parse.parents[mark]] = mark
        return questions

    def _by_own_words(self, clause: Clause, scope: Scope) -> Scope:
        parse, known, head = self._parse, self._known, clause.head
        if scope.stance == ASSERTED and (quote := parse.quote_at(clause.verb)):
            marks = [at for at in (quote.start - 1, quote.end + 1) if 0 <= at < len(parse.words)]
            scope = step(scope, Sign(SAYS, tuple(marks[:1])))
        if (mark := self._question_mark(clause)) is not None:
            return step(scope, Sign(OPEN))._replace(stance=ASKED, cue=(mark,))
        if (found := hedge_of(parse, clause, scope, self._clauses)) is not None:
            scope = step(scope, found)
        conditions = [word for word in clause.conditions if is_condition(parse, word)]
        if conditions and (scope.stance in LIVE or scope.stance == DENIED):
            start = parse.opening(conditions[0])
            cue = tuple(range(start, start + max(1, parse.phrase_at(start, known.conditions))))
            scope = step(scope, Sign(OPEN, cue))._replace(rests=scope.stance in LIVE)
        if clause.conditions:
            scope = scope._replace(conditions=(*scope.conditions, *clause.conditions))
        if parse.dependent(head, "cop") is not None and clause.verb == head:
            scope = self._under_outer_subject(clause, scope)
        return scope

    def _under_outer_subject(self, clause: Clause, scope: Scope) -> Scope:
        """As in `The claim is that Al left`."""
        parse = self._parse
        for word in parse.children[clause.head]:
            if parse.relations[word].endswith(":outer"):
                return step(scope, self._unless_writer(signs.of_content(parse, word, None)))
        return scope

    def _question_mark(self, clause: Clause) -> int | None:
        parse = self._parse
        mark = self._questions.get(clause.head, self._questions.get(clause.anchor.head))
        if mark is not None or parse.kinds[clause.head] != "root" or clause.subject is None:
            return mark
        if self._known.grammar and self._known.grammar.drops_subjects:
            return None
        # With no mark, an auxiliary opens it: `Did Al go`.
        opens = parse.opening(clause.head) == clause.start < clause.subject
        return clause.start if opens and parse.tags[clause.start] == "AUX" else None
