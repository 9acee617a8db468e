"""Who does what a clause says, also when it has no subject of its own."""

from srl_plugins.core.dependencies import ROOT
from srl_plugins.languages.fact_words import DENIES, GERUND, OPEN, SAYS, THAT
from srl_plugins.meaning.facts.reconcile.graph import ADVERBIAL, RELATIVE, Clause, Graph
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.tree import RELATIVE_PRONOUN, Tree, function_of


def subject_of(graph: Graph, clause: Clause) -> int | None:
    """Returns the subject's head word, or None if the tree or the roles leave it in doubt."""
    parse, head = graph.parse, _from_tree(graph, clause)
    if head is None or parse.parents[head] == clause.head:
        return head
    if clause.subject is None and parse.kinds[head] in ("expl", "csubj"):
        return None
    named = [
        role for role in clause.roles if function_of(role.role).isdigit() and role.end < clause.verb
    ]
    is_agreed = any(role.start <= head <= role.end for role in named)
    is_agreed = is_agreed or not (named or _may_be_anyones(parse, clause, head))
    # The tree is the surer of the two on `fined Al for dumping`, and across `Al said`.
    is_sure = bool(named) and clause.governor is not None and head == clause.governor.object
    return head if is_agreed or is_sure or continued_report(graph, clause) else None


def _may_be_anyones(parse: Parse, clause: Clause, head: int) -> bool:
    """Whether the tree alone cannot say who is to do it: `Al wrote to Bo to stop it`, `Al has a day
    to go` and `It adds the need to carry it`.
    """
    above, kind = clause.above, parse.kinds[clause.anchor.head]
    if not above or clause.subject is not None or clause.is_joined or not clause.link:
        return False
    if kind == "acl":
        return parse.kinds[head] != "iobj"
    if parse.lower[clause.link[-1]] != parse.known.infinitive_marker:
        return False
    if head == above.object:
        return parse.is_one_of(above.head, parse.known.holdings)
    return any(above.head < word < clause.head for word in parse.dependents(above.head, "obl"))


def _from_tree(graph: Graph, clause: Clause) -> int | None:
    parse, passed = graph.parse, set()
    while clause not in passed:
        passed.add(clause)
        noun = parse.parents[clause.anchor.head]
        if clause.subject is not None:
            if not parse.has(clause.subject, RELATIVE_PRONOUN) or noun == ROOT:
                return clause.subject
            return noun if parse.kinds[clause.anchor.head] == "acl" else None
        # What is in brackets may be said of anything: `encrypt it (serve over SSL)`.
        is_bracketed = parse.lower[parse.opening(clause.anchor.head) - 1] == "("
        if clause.is_finite or (is_bracketed and not clause.is_passive):
            return None
        if clause.place == RELATIVE:
            return None if clause.link else noun
        found = _controller(parse, clause) if clause.governor else _doer_above(graph, clause)
        if not isinstance(found, Clause):
            return found
        clause = found
    return None


def _controller(parse: Parse, clause: Clause) -> Clause | int | None:
    """Returns a complement's subject, or the clause whose subject it shares."""
    known, governor, kind = parse.known, clause.above, parse.kinds[clause.anchor.head]
    assert governor
    # In `Walking cuts stress`, anyone may walk.
    if kind == "csubj" and clause.head < governor.head:
        return None
    holder = parse.dependent(governor.head, "iobj") if kind == "acl" else governor.object
    # Finnish `kertoi heille olevansa` has its hearer for an object, and is about the speaker.
    holder = holder if known.infinitive_marker or not says_things(parse, governor.head) else None
    if holder is not None and kind == "acl":
        return holder
    if holder is not None and not parse.is_one_of(governor.head, known.subject_control):
        # `thanked the man for helping`, but not `won a prize for helping`.
        is_listed = any((at, GERUND) in known.implications for at in parse.lemmas(governor.head))
        is_thing = kind == "advcl" and parse.tags[holder] == "NOUN"
        return None if is_thing and not (is_listed or clause.force) else holder
    is_open = parse.is_one_of(governor.head, known.open_control) and not governor.is_passive
    # In `The aim is to win`, the aim wins nothing.
    is_equated = parse.tags[governor.head] == "AUX"
    # In `It was used by Al to win`, it is Al who wins.
    if not clause.is_joined and parse.is_one_of(governor.head, known.subject_control):
        return agent_of(parse, governor) if governor.is_passive else governor
    return None if is_open or is_equated or kind == "csubj" else governor


def _doer_above(graph: Graph, clause: Clause) -> Clause | int | None:
    """Returns an adverbial's subject, or the clause whose subject it shares."""
    parse, above = graph.parse, continued_report(graph, clause) or clause.above
    if clause.place != ADVERBIAL or not above:
        return None
    if not clause.link:
        # In `It was tested using dye`, whoever tested it used the dye.
        if above.is_passive and parse.is_one_of(clause.head, parse.known.subject_control):
            return agent_of(parse, above)
        return None if parse.is_one_of(clause.head, parse.known.subjectless) else above
    # In `more useful than being`, and `as simple as asking`, anyone may do it.
    if parse.lower[clause.link[0]] in parse.known.comparing_links:
        return None
    # `as needed` and `if required` are said of no one.
    if clause.is_passive:
        return above if clause.group else None
    # Whoever sold the mine meant to pay the debt, and not the mine.
    if above.is_passive and not parse.phrase_at(clause.link[0], parse.known.time_links):
        return agent_of(parse, above)
    # In `It was said by Al while facing trial`, either may be meant.
    return None if above.is_passive and agent_of(parse, above) is not None else above


def agent_of(parse: Parse, passive: Clause) -> int | None:
    """Returns the head word of a passive's doer, such as `Ann` in `was sold by Ann`."""
    for word in parse.dependents(passive.head, "obl"):
        is_marked = parse.lower[parse.opening(word)] in parse.known.agent_markers
        is_party = is_marked and parse.is_one_of(word, parse.known.parties)
        if is_party or (parse.relations[word] == "obl:agent" and not _is_means(parse, word)):
            return word
    return None


def _is_means(parse: Parse, noun: int) -> bool:
    """`by post` and `by May 1` name no one."""
    is_bare = parse.tags[noun] == "NOUN" and parse.has(noun, "Number=Sing")
    is_bare = is_bare and parse.words[noun].islower() and not parse.dependents(noun, "det", "nmod")
    return is_bare or any(word > noun for word in parse.dependents(noun, "nummod"))


def continued_report(graph: Graph, clause: Clause) -> Clause | None:
    """Returns what Al said, for the participle in `It fell, Al said, killing two`."""
    parse, above = graph.parse, clause.above
    if clause.place != ADVERBIAL or clause.link or not above or says_things(parse, clause.head):
        return None
    content = parse.dependent(above.head, "ccomp")
    if content is None or not content < above.head < clause.head or parse.quote_at(content):
        return None
    return graph.clauses[content]


def says_things(parse: Tree, word: int) -> bool:
    """Whether a verb reports a clause, or denies one."""
    table = parse.known.implications
    return any(table.get((lemma, THAT), OPEN)[0] in SAYS + DENIES for lemma in parse.lemmas(word))


def is_reporter(parse: Parse, clause: Clause) -> bool:
    """Whether it is such as `Al said` in `Prices, Al said, fell`."""
    has_content = parse.dependent(clause.head, "ccomp", "xcomp") is not None
    if has_content or clause.subject is None or parse.tags[clause.head] != "VERB":
        return False
    # `it was said` reports, and `a menu was found` does not.
    if clause.is_passive and parse.tags[clause.subject] != "PRON":
        return False
    # `as Al said` reports its sentence, and `if Al agrees` does not.
    if not clause.is_finite or (
        clause.link and not parse.phrase_at(clause.link[0], parse.known.reporting_links)
    ):
        return False
    if clause.object is not None and not parse.is_one_of(clause.head, parse.known.tellings):
        return False
    is_tag = parse.quote_at(parse.parents[clause.head]) and not parse.quote_at(clause.head)
    return bool(is_tag) or says_things(parse, clause.head)


def speaker_of(graph: Graph, clause: Clause) -> int | None:
    """Returns the head word of whoever says, believes or denies."""
    parse = graph.parse
    if parse.is_one_of(clause.head, parse.known.seemings):
        return None
    if clause.is_passive:
        return agent_of(parse, clause)
    if (head := subject_of(graph, clause.chain[0])) is not None:
        is_no_one = parse.lower[head] in parse.known.free_relatives
        return None if is_no_one or parse.kinds[head] in ("expl", "csubj") else head
    return next(
        (parse.head_of(at.start, at.end) for at in clause.roles if at.role[-2:] in ("G0", "A0")),
        None,
    )
