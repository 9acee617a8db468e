"""A sentence's clauses: each one's verb, its auxiliaries, its list, and the word that holds it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from srl_plugins.core.annotation import Predicate
from srl_plugins.core.dependencies import ROOT
from srl_plugins.core.facts import ASSERTED, REPORTED
from srl_plugins.meaning.facts.parse import AUXILIARY, VERB, Parse, function_of

LIVE = (ASSERTED, REPORTED)
CLAUSAL = ("root", "ccomp", "xcomp", "csubj", "advcl", "acl", "parataxis")


class Scope(NamedTuple):
    """How the text presents some words. `source` is the head word of whoever says so."""

    stance: str = ASSERTED
    cue: tuple[int, ...] = ()
    source: int | None = None
    # The head words of the conditions that it rests on.
    conditions: tuple[int, ...] = ()
    # The nearest scope around it that is asserted or reported, if it is neither.
    ground: "Scope | None" = None
    # Whether a noun here need not exist, as under a negation or a modal.
    is_open: bool = False
    # Whether it is supposed only because it rests on a condition.
    rests: bool = False


@dataclass(slots=True, eq=False)
class Clause:
    """`head` is its highest word in the tree, and `verb` its copula if it has one, or its head."""

    head: int
    verb: int
    frame: Predicate | None
    # The first clause of its list, which may be itself, and the one just before it.
    anchor: "Clause" = field(init=False)
    sibling: "Clause | None" = None
    conjunction: str | None = None
    # Its auxiliaries and the negators among them, in order, with those that its list shares.
    group: list[int] = field(default_factory=list)
    # Its own subject, or its list's.
    subject: int | None = None
    # The words that join it to what holds it, such as `if` or `to`.
    link: tuple[int, ...] = ()
    # The clause whose complement it is, and whether the two are one statement: `failed to pay`.
    governor: "Clause | None" = None
    is_joined: bool = False
    # The words that negate it. Two may cancel out.
    negators: list[int] = field(default_factory=list)
    modal: int | None = None
    modality: str | None = None
    conditions: list[int] = field(default_factory=list)
    scope: Scope = Scope()  # noqa: RUF009

    @property
    def start(self) -> int:
        """The first word of its verb's group."""
        return min(self.group[0], self.verb) if self.group else self.verb


def read_clauses(parse: Parse) -> dict[int, Clause]:
    """Returns them by their head words. A clause comes after any that holds it."""
    heads = {
        parse.parents[word]
        for word, kind in enumerate(parse.kinds)
        if kind in ("nsubj", "csubj", "cop", "aux")
    }
    clauses: dict[int, Clause] = {}
    for word in parse.order:
        kind, frame = parse.kinds[word], parse.frames.get(word)
        is_verb = parse.tags[word] == "VERB" or (frame and frame.kind in (VERB, None))
        in_list = kind == "conj" and parse.parents[word] in clauses and parse.tags[word] == "AUX"
        if word in heads or kind in CLAUSAL or in_list or (is_verb and kind not in ("aux", "cop")):
            clauses[word] = _clause(parse, word, clauses)
    return clauses


def _clause(parse: Parse, head: int, clauses: dict[int, Clause]) -> Clause:
    copulas = parse.dependents(head, "cop")
    # In `The problem is that Al left`, the copula is another clause's.
    is_outer = any(parse.relations[word].endswith(":outer") for word in parse.children[head])
    copulas = copulas[is_outer:]
    verb = copulas[-1] if copulas and parse.tags[head] != "VERB" else head
    frame = parse.frames.get(verb)
    clause = Clause(head, verb, frame if frame and frame.kind != AUXILIARY else None)
    clause.anchor = clause
    subjects = [
        word
        for word in parse.dependents(head, "expl", "nsubj", "csubj")
        if not parse.relations[word].endswith(":outer")
    ]
    clause.subject = subjects[0] if subjects else None
    helpers = [word for word in (*parse.dependents(head, "aux"), *copulas) if word != verb]
    negators = [
        word
        for owner in (head, *helpers, *copulas)
        for word in parse.dependents(owner, "advmod")
        if parse.lower[word] in parse.known.negators or parse.has(word, "Polarity=Neg")
    ]
    # In `will not at any time sell`, the tree may hang `not` from `time`.
    negators += [
        word + 1
        for word in helpers
        if word < verb and parse.lower[word + 1] in parse.known.negators
    ]
    clause.group = sorted({*helpers, *negators})
    clause.link = _link(parse, head)
    first = clauses.get(parse.parents[head]) if parse.kinds[head] == "conj" else None
    if first:
        _join_list(parse, clause, first, clauses)
    _lend_modal(parse, clause)
    _set_governor(parse, clause, clauses)
    return clause


def _link(parse: Parse, head: int) -> tuple[int, ...]:
    words = [
        word
        for word in parse.children[head]
        if word < head
        and (
            parse.kinds[word] == "mark"
            or (parse.kinds[word] == "case" and parse.tags[head] == "VERB")
            or (parse.kinds[word] == "cc" and parse.phrase_at(word, parse.known.negative_links))
            or (parse.kinds[word] == "advmod" and parse.lower[word] in parse.known.time_links)
        )
    ]
    fixed = [word for marker in words for word in parse.dependents(marker, "fixed")]
    return tuple(sorted(words + fixed))


def _join_list(parse: Parse, clause: Clause, first: Clause, clauses: dict[int, Clause]) -> None:
    """In `shall not copy it or sell it`, `sell` gets the subject and the group of `copy`."""
    members = parse.dependents(first.head, "conj")
    earlier = [clauses[word] for word in members if word < clause.head and word in clauses]
    clause.anchor, clause.sibling = first.anchor, (sibling := earlier[-1] if earlier else first)
    links = (parse.dependent(word, "cc") for word in members if word >= clause.head)
    link = next((word for word in links if word is not None), None)
    clause.conjunction = None if link is None else parse.known.conjunctions.get(parse.lower[link])
    clause.link = clause.link or sibling.link
    if clause.subject is not None:
        return
    clause.subject, start = sibling.subject, clause.start
    lent = {role.start for role in clause.frame.arguments} if clause.frame else set()
    is_bare = not is_finite(parse, clause) or parse.has(start, "Mood=Imp")
    # `does not include and expressly excludes`: no auxiliary goes with that ending.
    is_inflected = parse.has(start, "Number=Sing|Person=3|Tense=Pres")
    if is_inflected or not (is_bare or (start == clause.verb and lent.intersection(sibling.group))):
        return
    shared = [word for word in sibling.group if word < sibling.verb or word < sibling.head]
    if sibling.verb != sibling.head and not parse.has(start, "VerbForm=Inf"):
        shared = sorted({*shared, sibling.verb})
    # An infinitive follows only the first auxiliary: `must be paid or lapse`.
    if start != clause.verb or not parse.has(start, "VerbForm=Part"):
        later = [word for word in shared if parse.kinds[word] in ("aux", "cop")][1:]
        shared = [word for word in shared if not later or word < later[0]]
    if clause.conjunction == "but":
        shared = [word for word in shared if parse.lower[word] in parse.known.modals]
    clause.group = shared + clause.group


def _lend_modal(parse: Parse, clause: Clause) -> None:
    """The roles may reach a modal that the tree hangs elsewhere, as over a long list."""
    if not clause.frame or any(parse.lower[word] in parse.known.modals for word in clause.group):
        return
    for role in clause.frame.arguments:
        word = role.start
        if function_of(role.role) == "MOD" and parse.lower[word] in parse.known.modals:
            if word < clause.verb and not parse.has(clause.start, "Mood=Ind") and not clause.link:
                negates = parse.lower[word + 1] in parse.known.negators
                lent = [word, word + 1] if negates and clause.conjunction != "but" else [word]
                clause.group = sorted({*lent, *clause.group})
            return


def is_finite(parse: Parse, clause: Clause) -> bool:
    return parse.has(clause.start, "VerbForm=Fin") or any(
        parse.has(word, "VerbForm=Fin") for word in clause.group
    )


def is_passive(parse: Parse, clause: Clause) -> bool:
    if parse.has(clause.head, "Voice=Pass"):
        return True
    return any(parse.relations[word] in ("aux:pass", "auxpass") for word in clause.group)


def object_of(parse: Parse, clause: Clause) -> int | None:
    return parse.dependent(clause.head, "obj", "iobj")


def _set_governor(parse: Parse, clause: Clause, clauses: dict[int, Clause]) -> None:
    head, known = clause.anchor.head, parse.known
    parent, kind = parse.parents[head], parse.kinds[head]
    if parent == ROOT:
        return
    is_bare = clause.subject is None and not is_finite(parse, clause)
    if kind == "acl" and is_bare and parse.is_one_of(parent, known.semi_modals):
        # `has the right to`
        holder = parse.parents[parent] if parse.kinds[parent] == "obj" else parent
        clause.governor = governor = clauses.get(holder)
        clause.is_joined = bool(governor and parse.dependent(holder, "iobj") is None)
        return
    governor = clauses.get(parent)
    if not governor:
        return
    is_argument = kind == "advcl" and is_bare and _is_argument(parse, clause.anchor, governor)
    if kind in ("ccomp", "xcomp", "csubj") or is_argument:
        clause.governor = governor
        has_verb = parse.tags[clause.verb] in ("VERB", "AUX") and clause.frame is not None
        has_agent = "obl:agent" in (
            parse.relations[at] for at in parse.children[parent] if at < head
        )
        is_next = parent < head and object_of(parse, governor) is None and not has_agent
        is_own = governor.subject is None or parse.kinds[governor.subject] != "expl"
        clause.is_joined = has_verb and is_bare and is_next and is_own and kind != "csubj"


def _is_argument(parse: Parse, clause: Clause, governor: Clause) -> bool:
    """Whether a gerund completes its verb or adjective, as in `refrain from smoking`."""
    if not clause.link or parse.tags[clause.head] != "VERB" or parse.is_set_off(clause.head):
        return False
    if parse.lower[clause.link[0]] in parse.known.object_links or governor.verb != governor.head:
        return parse.lower[clause.link[0]] not in parse.known.time_links
    roles = governor.frame.arguments if governor.frame else ()
    return any(role.start == clause.link[0] and function_of(role.role).isdigit() for role in roles)
