"""Divides a statement's words into its relation and its other parts.

Each dependent of a verb is a part, so no word is lost and no phrase is cut. The roles say what each
part is for. They also move a boundary, but only to where a phrase ends.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from srl_plugins.core.annotation import Role
from srl_plugins.meaning.facts.reconcile import phrases
from srl_plugins.meaning.facts.reconcile.appositions import name_before
from srl_plugins.meaning.facts.reconcile.graph import (
    ADVERBIAL,
    BESIDE,
    CONTENT,
    MAIN,
    RELATIVE,
    Clause,
    Graph,
)
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.phrases import Phrase
from srl_plugins.meaning.facts.reconcile.relations import is_stranded, relation_of
from srl_plugins.meaning.facts.reconcile.sharing import shared_with_list
from srl_plugins.meaning.facts.reconcile.subjects import is_reporter, subject_of
from srl_plugins.meaning.facts.reconcile.tree import (
    NOMINAL,
    NOUN,
    RELATIVE_PRONOUN,
    function_of,
)

# The function of a part that has no role, by its relation. Any other such part is a modifier.
_CORE = {"obj": "1", "iobj": "2"} | dict.fromkeys(("xcomp", "ccomp", "csubj", "nsubj"), "C")
_NO_PART = frozenset("punct cc mark parataxis discourse vocative list reparandum aux cop".split())
# With these, a noun or an adjective is one phrase.
_OF_PREDICATE = "det amod compound nummod nmod case flat fixed goeswith clf acl appos conj".split()
# The confidence in a part that the tree alone has, and the least in one that the roles have too.
_UNSURE, _AGREED = 0.45, 0.6


@dataclass(slots=True, eq=False)
class Part:
    """`function` is as `function_of` gives it. `C` and `S` are arguments with no number."""

    function: str
    words: Phrase
    head: int
    confidence: float = _UNSURE
    has_role: bool = False

    @property
    def is_core(self) -> bool:
        return len(self.function) == 1


class Statement(NamedTuple):
    # Its clauses, from the outermost in.
    chain: Sequence[Clause]
    relation: Phrase
    # None if it is in doubt. It has no words if it is unsaid, as in a command.
    subject: Part | None
    # The other parts, in the sentence's order.
    parts: list[Part]


def statement_of(graph: Graph, clause: Clause) -> Statement:
    """Returns the statement that a clause ends."""
    parse, chain = graph.parse, clause.chain
    relation = relation_of(parse, chain)
    roles = [role for member in reversed(chain) for role in _roles(parse, member)]
    roles = [role for role in roles if not role.start <= clause.verb <= role.end]
    parts = [part for member in chain for part in _dependents(graph, member, chain, relation)]
    head = subject_of(graph, chain[0])
    if head is not None and not any(head in part.words for part in parts):
        parts.append(Part("S", phrases.antecedent(parse, head, chain[0]), head, _AGREED))
    for word in shared_with_list(graph, chain, roles):
        words = parse.subtree(word)
        if word in relation or clause.verb in words or is_stranded(parse, word):
            continue
        function = _CORE.get(parse.kinds[word], "ADV")
        is_open = is_stranded(parse, relation[-1]) and not any(
            at.head > clause.verb for at in parts
        )
        if is_open and parse.kinds[word] == "obl" and word > clause.verb:
            # In `has heard of and read about it`, each verb has its own preposition.
            function, words = "2", [at for at in words if at not in parse.dependents(word, "case")]
        if not any(word in part.words for part in parts):
            parts.append(Part(function, words, word))
    parts = [part for part in parts if part.words]
    for role in roles:
        parts = _with_role(parse, role, parts, chain, relation)
    parts += _told(graph, clause, parts, head)
    parts = [part for part in parts if _says_something(parse, part, chain[0])]
    parts = [part for part in parts if not _is_stray(parse, part, chain, head)]
    parts.sort(key=lambda part: part.head)
    for part in parts:
        part.words = phrases.trimmed(parse, part.words)
    subject = next((part for part in parts if head in part.words), None)
    subject = subject or _unsaid_subject(parse, chain[0], parts)
    if subject and subject.function in ("C", "S") and parse.kinds[subject.head] != "expl":
        used = {part.function for part in parts}
        free = "12" if clause.is_passive or clause.is_copular else "012"
        subject.function = next((name for name in free if name not in used), "S")
    if subject and subject.words[1:] and parse.lower[subject.words[-1]] in parse.known.performing:
        subject.words.pop()
    if subject and chain[0].place == RELATIVE and (name := name_before(parse, subject.head)):
        # In `Ann, a nurse who left`, it is Ann who left.
        subject.words, subject.head = name, parse.parents[subject.head]
    return Statement(chain, relation, subject, [part for part in parts if part is not subject])


def _told(graph: Graph, clause: Clause, parts: list[Part], subject: int | None) -> list[Part]:
    """Returns `It fell by half` for the `said` of `It fell, said Al, by half`, if no role has given
    that.
    """
    parse, above = graph.parse, clause.above
    if clause.place != BESIDE or not above or clause.sibling or not is_reporter(parse, clause):
        return []
    is_plain = above.is_finite and not (clause.is_passive or clause.modal)
    # Within the sentence, only a bare `Al said` is surely such an aside.
    is_last = parse.last[clause.head] >= parse.last[above.head] - 1
    others = [part for part in parts if subject not in part.words]
    if not is_plain or any(part.is_core or not is_last for part in others):
        return []
    start, end = parse.opening(clause.head), parse.last[clause.head]
    aside = range(start - (parse.lower[start - 1] == ","), end + 1 + (parse.lower[end + 1] == ","))
    words = [word for word in parse.subtree(above.head) if word not in aside]
    return [Part("1", words, above.head)] if above.head in words else []


def _roles(parse: Parse, clause: Clause) -> list[Role]:
    """PropBank gives the roles of `made a decision` to the noun. A fact needs them on the verb."""
    roles = list(clause.roles)
    for role in roles[:]:
        noun = parse.frames.get(role.start) if function_of(role.role) == "PRR" else None
        if noun and noun.kind == NOUN:
            roles += [lent for lent in noun.arguments if lent.start > noun.index]
    return [role for role in roles if function_of(role.role) not in ("R", "MOD", "LVB", "PRR")]


def _dependents(
    graph: Graph, clause: Clause, chain: Sequence[Clause], relation: Phrase
) -> Iterator[Part]:
    """Yields a part for each of a clause's dependents, and one for the predicate of a copula."""
    parse, head = graph.parse, clause.head
    predicate = [head] if head not in relation else []
    others = [member.head for member in graph.listed_with(clause) if member.head > head]
    inner = {member.anchor.head for member in chain}
    owners = {head, *(word for word in relation if graph.owners[word] is clause)}
    words = sorted(word for owner in owners for word in parse.children[owner])
    for word in words:
        kind = parse.kinds[word]
        is_apart = kind in _NO_PART or (kind == "dep" and not parse.is_parsed)
        if is_apart or word in relation or word in inner or word in others or word in clause.link:
            continue
        # `shortly` and `three days` belong to `before`.
        if clause.place == ADVERBIAL and clause.link and word + 1 == clause.link[0]:
            continue
        is_degree = clause.verb < word < head and word != clause.subject and kind != "advcl"
        is_fronted = word < clause.verb < head and kind == "nmod"
        if predicate and not is_fronted and (kind in _OF_PREDICATE or is_degree):
            predicate += parse.subtree(word)
        elif clause.place == CONTENT and kind == "obj" and parse.has(word, RELATIVE_PRONOUN):
            continue
        elif (pronoun := _relative_pronoun(parse, clause, word)) is not None:
            if word == pronoun != clause.subject and kind != "advmod":
                noun = parse.parents[clause.anchor.head]
                phrase = parse.dependents(word, "case") + phrases.antecedent(parse, noun, clause)
                yield Part(_CORE.get(kind, "ADV"), phrase, noun)
            elif word != pronoun:
                yield Part("R", parse.subtree(word), word)
        else:
            yield from _parts_under(parse, clause, word)
    if predicate := [at for at in predicate if at > clause.start or parse.kinds[at] != "mark"]:
        yield Part("2", phrases.filled(parse, sorted(predicate)), head)


def _parts_under(parse: Parse, clause: Clause, head: int) -> Iterator[Part]:
    """Yields a dependent's part. Words under it that stand elsewhere are a modifier."""
    kind, subject = parse.kinds[head], clause.subject
    is_spare = kind == "nsubj" and subject not in (None, head) and parse.kinds[subject] != "expl"
    function = "S" if kind == "expl" else "ADV" if is_spare else _CORE.get(kind, "ADV")
    for run in phrases.runs(parse, parse.subtree(head)):
        if head in run or any(parse.kinds[word] != "punct" for word in run):
            top = head if head in run else parse.head_of(run[0], run[-1])
            yield Part(function if head in run else "ADV", run, top)


def _relative_pronoun(parse: Parse, clause: Clause, head: int) -> int | None:
    """Returns the `who` or `whose` of a relative clause's dependent, before its verb."""
    if clause.place != RELATIVE or head > clause.verb:
        return None
    near = (head, *parse.dependents(head, "nmod", "det"))
    is_clause = parse.is_clause(head)
    return next((at for at in near if parse.has(at, RELATIVE_PRONOUN) and not is_clause), None)


def _with_role(
    parse: Parse, role: Role, parts: list[Part], chain: Sequence[Clause], relation: Phrase
) -> list[Part]:
    """Returns the parts, with a role's function and bounds where the tree allows them."""
    function = function_of(role.role.removeprefix("C-")).replace("NEG", "ADV")
    taken = {*relation, *chain[0].link}
    words = [word for word in range(role.start, role.end + 1) if word not in taken]
    within = [part for part in parts if role.start <= part.head <= role.end]
    if not words or any(part.has_role or part.function == "R" for part in within):
        return parts
    found = Part(
        function, words, parse.head_of(words[0], words[-1]), max(role.confidence, _AGREED), True
    )
    # The roles join what the tree has apart or takes for an exclamation, or give a subject more of
    # its words.
    is_wider = any(part.head == chain[0].subject for part in within) or len(within) > 1
    is_wider = is_wider or (bool(within) and parse.kinds[words[-1]] in ("discourse", "vocative"))
    if is_wider and phrases.is_whole(parse, words):
        found.words = sorted({*words, *(word for part in within for word in part.words)})
        found.head = min((part.head for part in within), key=parse.depths.__getitem__)
        return [found, *(part for part in parts if part not in within)]
    for part in within:
        is_same = part.words[0] >= role.start - 2 and part.words[-1] <= role.end + 2
        part.function, part.has_role = function, True
        part.confidence = found.confidence if is_same else _UNSURE
    if within or not phrases.is_whole(parse, words):
        return parts
    holder = next((part for part in parts if found.head in part.words), None)
    if holder is None:
        return [*parts, found] if _is_missing(parse, chain, parts, found, role) else parts
    # The tree hangs a time or a place from the object, and the roles from the verb.
    is_last = all(word <= role.end or parse.kinds[word] == "punct" for word in holder.words)
    if is_last and chain[-1].verb < holder.head < role.start and parse.kinds[found.head] != "conj":
        holder.words = [word for word in holder.words if word < role.start]
        holder.confidence = max(holder.confidence, _AGREED)
        return [*parts, found]
    return parts


def _is_missing(
    parse: Parse, chain: Sequence[Clause], parts: list[Part], found: Part, role: Role
) -> bool:
    """Whether an argument that the tree does not give a statement is surely its own. So it is for
    `the key` in `the key Al gave you`, and for `It fell` in `It fell, Al said`.
    """
    top, words = chain[0], found.words
    if any(word in words for part in parts for word in part.words) or top.place == CONTENT:
        return False
    if not parse.is_parsed or not found.is_core:
        return not parse.is_parsed
    is_above = parse.parents[top.anchor.head] in words or role.role.startswith("C-")
    has_object = any(part.is_core and part.head > chain[-1].verb for part in parts)
    is_lost = top.subject is None and top.is_finite and words[-1] < top.verb
    return is_above or is_lost or (not has_object and words[0] > top.verb)


def _says_something(parse: Parse, part: Part, top: Clause) -> bool:
    """`However`, a lone `when`, and the `on how` of `a guide on how it works`, only join the clause
    to another.
    """
    known, lower = parse.known, parse.lower[part.head]
    is_told = top.place != MAIN and (top.subject is None or top.subject < top.start)
    if is_told and not part.is_core and lower in known.question_words:
        return part.head > top.verb or part.head != part.words[-1]
    if len(part.words) == 1 and not part.is_core:
        is_link = lower in known.complementizers | known.loose_links
        is_link = is_link or known.conjunctions.get(lower) in ("and", "or")
        if is_link or parse.has(part.head, RELATIVE_PRONOUN) or parse.kinds[part.head] == "nsubj":
            return part.function == "R"
    return bool(part.words) and (part.function != "DIS" or len(part.words) > 3)


def _is_stray(parse: Parse, part: Part, chain: Sequence[Clause], subject: int | None) -> bool:
    """Whether the tree alone gives a statement these words, in a place where no part of it could
    stand: a heading before a colon, a second subject, or a piece of a phrase that lies elsewhere.
    """
    top, kind = chain[0], parse.kinds[part.head]
    if part.has_role or subject in part.words or not parse.known.grammar.has_fixed_order:
        return False
    if any(at in part.words for clause in chain for at in (*clause.negators, *clause.conditions)):
        return False
    if subject is not None and subject < top.verb and ":" in parse.lower[part.words[-1] : subject]:
        return kind not in ("obl", "advcl", "ccomp")
    items = parse.dependents(parse.parents[part.head], "conj")
    is_elsewhere = any(at <= part.head and _lacks_its_verb(parse, at) for at in items)
    is_piece = is_elsewhere or kind in ("case", "compound", "det", "amod")
    return not part.is_core and (is_piece or (kind == "nsubj" and part.head < top.verb))


def _lacks_its_verb(parse: Parse, item: int) -> bool:
    """`Bo` does in `Al left in May, and Bo in June`, and what follows it is said of Bo."""
    links = {parse.known.conjunctions.get(parse.lower[at]) for at in parse.dependents(item, "cc")}
    is_noun = parse.tags[item] in NOMINAL and not parse.is_clause(item)
    return is_noun and links <= {"and"} and not parse.dependents(item, "case")


def _unsaid_subject(parse: Parse, clause: Clause, parts: list[Part]) -> Part | None:
    """Returns the subject of a clause for which the tree has none, if it needs none or the roles
    name one.
    """
    if clause.is_command and parse.known.addressee:
        is_named = parse.lower[clause.verb + 1] in parse.known.full_forms
        return None if is_named else Part("0", [], -1, 1.0)
    # Where subjects may be unsaid, one that a list lent, and the roles refused, was not meant.
    is_lent = parse.known.grammar.drops_subjects and not parse.dependents(clause.head, "nsubj")
    is_lent = is_lent and clause.sibling is not None
    if (clause.subject is not None and not is_lent) or not clause.is_finite:
        return None
    named = [part for part in parts if part.is_core]
    if not parse.known.grammar.drops_subjects:
        named = [part for part in named if part.head < clause.verb or not parse.known.modals]
        return named[-1] if named and parse.known.grammar.has_own_model else None
    is_main = parse.kinds[clause.anchor.head] not in ("acl", "xcomp")
    has_doer = any(part.function == "0" for part in named)
    return Part("S", [], -1, 1.0) if is_main and not has_doer else None
