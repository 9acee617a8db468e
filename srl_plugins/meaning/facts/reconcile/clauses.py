"""Builds a sentence's graph: each clause's verb, its auxiliaries, its list, and its place."""

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.dependencies import ROOT
from srl_plugins.languages.markers import marker_at
from srl_plugins.meaning.facts.reconcile import graph as places
from srl_plugins.meaning.facts.reconcile.graph import Clause, Graph
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.polarity import is_negating, mark_polarity
from srl_plugins.meaning.facts.reconcile.tree import (
    AUXILIARY,
    FINITE,
    INFINITIVE,
    NOMINAL,
    PARTICIPLE,
    RELATIVE_PRONOUN,
    VERB,
    function_of,
)

_PLACES = {
    "root": places.MAIN,
    "acl": places.RELATIVE,
    "advcl": places.ADVERBIAL,
    "parataxis": places.BESIDE,
    **dict.fromkeys(("ccomp", "xcomp", "csubj"), places.COMPLEMENT),
}
_OPENING_QUOTES = frozenset("“‘")
_PARTING = ("obl", "xcomp", "ccomp", "advcl")
_ATTRIBUTIVE = ("amod", "compound", "flat", "fixed", "goeswith", "case", "mark", "discourse")


def graph_of(annotation: Annotation) -> Graph:
    """It is made once for a sentence, and kept with it."""
    annotation.graph = annotation.graph or _reconcile(annotation)
    return annotation.graph


def _reconcile(annotation: Annotation) -> Graph:
    parse = Parse(annotation)
    graph = Graph(parse, {}, [None] * (len(parse.words) + 1))
    heads = {
        parse.parents[word]
        for word, kind in enumerate(parse.kinds)
        if kind in ("nsubj", "csubj", "cop", "aux")
    }
    for word in parse.depths:
        kind, frame, parent = parse.kinds[word], parse.frames.get(word), parse.parents[word]
        is_verb = parse.tags[word] == "VERB" or (frame and frame.kind in (VERB, None))
        in_list = kind == "conj" and parent in graph.clauses and parse.tags[word] == "AUX"
        is_placed = kind in _PLACES or parent == ROOT
        if word in heads or is_placed or in_list or (is_verb and kind not in ("aux", "cop")):
            graph.clauses[word] = _clause(graph, word)
        graph.owners[word] = graph.clauses.get(word) or graph.owners[parent]
    for clause in graph.clauses.values():
        mark_polarity(graph, clause)
        _mark_disputes(graph, clause)
    return graph


def _clause(graph: Graph, head: int) -> Clause:
    parse = graph.parse
    copulas = parse.dependents(head, "cop")
    verb = copulas[-1] if copulas and parse.tags[head] != "VERB" else head
    frame = parse.frames.get(verb)
    frame = frame if frame and frame.kind != AUXILIARY else None
    subject = _subject(parse, head, verb)
    target = parse.dependent(head, "obj", "iobj")
    group, link = _group(parse, head, verb), _link(parse, head, verb)
    clause = Clause(head, verb, frame, group, subject, target, link)
    clause.anchor = clause
    _mark_tense(parse, clause)
    if parse.kinds[head] == "conj" and (first := graph.clauses.get(parse.parents[head])):
        _join_list(graph, clause, first)
    _lend_modal(parse, clause)
    _mark_tense(parse, clause)
    _mark_place(graph, clause)
    clause.is_command = _is_command(parse, clause)
    return clause


def _subject(parse: Parse, head: int, verb: int) -> int | None:
    """Returns a filler such as `there`, or else the nearest subject before the verb."""
    found = parse.dependents(head, "expl") or parse.dependents(head, "nsubj", "csubj")
    return max((word for word in found if word < verb), default=next(iter(found), None))


def _group(parse: Parse, head: int, verb: int) -> list[int]:
    """Returns the auxiliaries, the negators, and any adverb that a negator bears on. `did not
    knowingly sell it` does not say that it was not sold.
    """
    helpers = parse.dependents(head, "aux", "cop")
    adverbs = [word for owner in (head, *helpers) for word in parse.dependents(owner, "advmod")]
    group = [word for word in helpers if word != verb]
    after_negator = False
    for word in sorted(adverbs):
        is_weak = parse.lower[word] in parse.known.weak_negators
        if is_negating(parse, word) or ((is_weak or after_negator) and word < verb):
            group += [at for at in parse.subtree(word) if parse.kinds[at] != "punct"]
            after_negator = True
    return sorted(set(group))


def _link(parse: Parse, head: int, verb: int) -> tuple[int, ...]:
    known, words = parse.known, []
    for word in (word for word in parse.children[head] if word < head):
        kind = parse.kinds[word]
        is_marker = kind == "mark" or (kind == "case" and parse.tags[head] == "VERB")
        is_negative = kind in ("cc", "advmod") and parse.phrase_at(word, known.negative_links)
        is_time = kind == "advmod" and word < verb and parse.lower[word] in known.time_links
        is_time = is_time or (kind == "advmod" and parse.phrase_at(word, known.granting_links) > 1)
        words += [word] if is_marker or is_negative or is_time else []
    fixed = [word for marker in words for word in parse.dependents(marker, "fixed")]
    return tuple(sorted(words + fixed))


def _mark_tense(parse: Parse, clause: Clause) -> None:
    verbs = [word for word in sorted([*clause.group, clause.verb]) if parse.has(word, "VerbForm=")]
    finite = [word for word in verbs if parse.has(word, FINITE)]
    clause.tensed = [*finite, *verbs, clause.verb][0]
    # Russian `он врач` needs no verb.
    is_bare = parse.known.grammar.drops_copulas and parse.tags[clause.verb] != "VERB"
    # `холодно` needs no subject either, but a noun alone is a heading or a name.
    is_stated = (
        parse.kinds[clause.head] in ("root", "ccomp") and parse.tags[clause.verb] not in NOMINAL
    )
    is_stated = is_stated or clause.subject is not None
    clause.is_finite = bool(finite) or (is_bare and is_stated)
    clause.is_passive = parse.has(clause.head, "Voice=Pass") or any(
        parse.relations[word] in ("aux:pass", "auxpass") for word in clause.group
    )


def _join_list(graph: Graph, clause: Clause, first: Clause) -> None:
    """In `shall not copy it or sell it`, `sell` gets the subject and the group of `copy`."""
    parse = graph.parse
    members = parse.dependents(first.head, "conj")
    earlier = [graph.clauses[at] for at in members if at < clause.head and at in graph.clauses]
    clause.anchor, clause.sibling = first.anchor, (sibling := earlier[-1] if earlier else first)
    links = (parse.dependent(word, "cc") for word in members if word >= clause.head)
    link = next((word for word in links if word is not None), None)
    clause.conjunction = None if link is None else parse.known.conjunctions.get(parse.lower[link])
    clause.link = clause.link or sibling.link
    if clause.subject is None and not _turns_to_reader(parse, clause, sibling):
        clause.subject = sibling.subject
        clause.group = _shared_group(parse, clause, sibling) + clause.group


def _turns_to_reader(parse: Parse, clause: Clause, sibling: Clause) -> bool:
    """In `It will not last, but remember its price`, no role gives `remember` that subject."""
    is_told = clause.conjunction == "but" and parse.has(clause.tensed, "Mood=Imp")
    return is_told and not any(role.end < sibling.verb for role in clause.roles)


def _shared_group(parse: Parse, clause: Clause, sibling: Clause) -> list[int]:
    tensed = clause.tensed
    lent = {role.start for role in clause.roles}
    is_bare = not clause.is_finite or parse.has(tensed, "Mood=Imp")
    # `does not include and expressly excludes`: no auxiliary goes with that ending.
    is_inflected = parse.has(tensed, "Number=Sing|Person=3|Tense=Pres")
    is_inflected = is_inflected or (
        tensed != clause.verb and not parse.known.grammar.has_fixed_order
    )
    if is_inflected or not (is_bare or (not clause.group and lent.intersection(sibling.group))):
        return []
    shared = [word for word in sibling.group if word < max(sibling.verb, sibling.head)]
    if sibling.is_copular and not (parse.has(tensed, INFINITIVE) or parse.has(tensed, "Mood=Imp")):
        shared = sorted({*shared, sibling.verb})
    # An infinitive follows only the first auxiliary: `must be paid or lapse`.
    if tensed != clause.verb or not parse.has(tensed, PARTICIPLE):
        later = [word for word in shared if parse.kinds[word] in ("aux", "cop")][1:]
        shared = [word for word in shared if not later or word < later[0]]
    if clause.conjunction == "but" or any(is_negating(parse, word) for word in clause.group):
        shared = [word for word in shared if parse.kinds[word] in ("aux", "cop")]
        shared = [word for word in shared if not parse.is_one_of(word, parse.known.dummy_verbs)]
    return shared


def _lend_modal(parse: Parse, clause: Clause) -> None:
    """The roles may reach a modal that the tree hangs elsewhere, as over a long list."""
    modals = parse.known.modals
    if not clause.frame or clause.link or any(parse.lower[at] in modals for at in clause.group):
        return
    # In `will help shape and drive it`, the modal is that of `help`.
    is_paired = clause.sibling is not None and clause.verb - clause.sibling.verb <= 2
    if is_paired and parse.kinds[clause.anchor.head] == "xcomp":
        return
    for role in clause.frame.arguments:
        word = role.start
        is_modal = function_of(role.role) == "MOD" and parse.lower[word] in modals
        if is_modal and word < clause.verb and not parse.has(clause.tensed, "Mood=Ind"):
            negates = parse.lower[word + 1] in parse.known.negators and clause.conjunction != "but"
            clause.group = sorted({word, word + negates, *clause.group})
            return


def _mark_place(graph: Graph, clause: Clause) -> None:
    parse, head = graph.parse, clause.anchor.head
    parent, kind = parse.parents[head], parse.kinds[head]
    clause.above = above = graph.clauses.get(parent)
    is_bare = clause.subject is None and not clause.is_finite
    holder = graph.clauses.get(parse.parents[parent]) if parse.kinds[parent] == "obj" else above
    if parent == ROOT:
        clause.place = places.MAIN
    elif kind == "acl" and is_bare and holder and parse.is_one_of(parent, parse.known.semi_modals):
        # `has the right to`
        clause.place, clause.above = places.COMPLEMENT, holder
        holding = parse.known.holdings
        is_held = not holding or parse.is_one_of(holder.verb, holding)
        clause.is_joined = is_held and parse.dependent(holder.head, "iobj") is None
    elif kind == "acl" or parse.relations[head] == "advcl:relcl":
        clause.place = places.CONTENT if _is_content(parse, clause) else places.RELATIVE
    elif above and kind in _PLACES:
        is_argument = kind == "advcl" and is_bare and _is_argument(parse, clause.anchor, above)
        clause.place = places.COMPLEMENT if is_argument else _PLACES[kind]
        is_next = clause.place == places.COMPLEMENT and kind != "csubj" and parent < head
        clause.is_joined = is_next and is_bare and _is_joined(parse, clause, above)
    elif kind in _ATTRIBUTIVE:
        clause.place = places.ATTRIBUTE


def _is_content(parse: Parse, clause: Clause) -> bool:
    known, head, subject = parse.known, clause.anchor.head, clause.subject
    # The tree may take a relative `that` for a link. The roles show that the noun takes part.
    noun, roles = parse.parents[head], clause.roles
    takes_part = any(at.start <= noun <= at.end and function_of(at.role).isdigit() for at in roles)
    if takes_part and clause.is_finite and not parse.is_one_of(noun, known.content_nouns):
        return False
    if clause.link and not parse.phrase_at(clause.link[0], known.time_links):
        return True
    if subject is None or parse.has(subject, RELATIVE_PRONOUN):
        return False
    is_handled = parse.is_one_of(clause.head, known.handlings)
    is_handled = is_handled and clause.object in (None, parse.opening(head))
    return parse.is_one_of(parse.parents[head], known.content_nouns) and not is_handled


def _is_argument(parse: Parse, clause: Clause, governor: Clause) -> bool:
    """Whether a gerund completes its verb or adjective, as in `refrain from smoking`."""
    if not clause.link or parse.tags[clause.head] != "VERB":
        return False
    # `by` gives a means, and `than` another case.
    if parse.lower[clause.link[0]] in parse.known.adjunct_links:
        return False
    if parse.is_set_off(clause.head):
        return parse.is_one_of(governor.head, parse.known.undertakings)
    if parse.lower[clause.link[0]] in parse.known.object_links or governor.is_copular:
        return not parse.phrase_at(clause.link[0], parse.known.time_links)
    return any(
        role.start == clause.link[0] and function_of(role.role).isdigit() for role in governor.roles
    )


def _is_joined(parse: Parse, clause: Clause, governor: Clause) -> bool:
    """Whether two verbs read as one relation. Those of `rose 12% to reach $40m` do not."""
    known, word = parse.known, governor.head
    if parse.tags[clause.verb] not in ("VERB", "AUX") or governor.object is not None:
        return False
    if governor.subject is not None and parse.kinds[governor.subject] == "expl":
        return False
    # `knows how to do it`, and `offers "build your own" burgers`.
    opening = parse.lower[parse.first[clause.anchor.head] : clause.anchor.verb]
    if not (known.question_words | _OPENING_QUOTES).isdisjoint(opening):
        return False
    if clause.object is not None and _takes_its_noun(parse, governor, clause):
        return False
    is_parted = any(word < at < clause.anchor.head for at in parse.dependents(word, *_PARTING))
    # The tree may give the object of `use or sell the data to pay` to the last verb alone.
    after = max(governor.verb, governor.subject or 0)
    objects = (at for at in governor.roles if at.role.endswith("1") and at.start > after)
    is_parted = is_parted or any(at.end < parse.first[clause.anchor.head] for at in objects)
    binding = (known.impositions, known.undertakings, known.semi_modals)
    return not is_parted or any(parse.is_one_of(word, lemmas) for lemmas in binding)


def _takes_its_noun(parse: Parse, relative: Clause, inner: Clause) -> bool:
    """In `the tools that you need to do it`, the tools are what is needed."""
    subject, noun = relative.subject, parse.parents[relative.anchor.head]
    if relative.place != places.RELATIVE or subject is None or parse.has(subject, RELATIVE_PRONOUN):
        return False
    return any(
        (at.role.endswith("PRP") and at.start in inner.link)
        or (at.role.endswith("1") and at.start <= noun <= at.end)
        for at in relative.roles
    )


def is_imperative(parse: Parse, clause: Clause) -> bool:
    """`Thank you` and `Hope to see you` only leave out the writer's `I`."""
    is_felt = not clause.group and parse.is_one_of(clause.head, parse.known.feelings)
    return parse.has(clause.tensed, "Mood=Imp") and not is_felt


def _is_command(parse: Parse, clause: Clause) -> bool:
    """A list's item, such as `(b) copy it`, goes on from its lead-in, and is never a command."""
    first = clause.anchor
    if clause.subject is not None or first.is_passive or not is_imperative(parse, first):
        return False
    opening = parse.opening(first.head)
    is_item = any(marker_at(parse.words, at) for at in range(max(opening - 3, 0), opening + 1))
    is_item = is_item or parse.lower[opening - 1] == ";" or bool(parse.annotation.source.lead_in)
    is_inner = is_item and parse.words[first.start].islower()
    return not is_inner and parse.kinds[first.head] in ("root", "parataxis", "ccomp")


def _mark_disputes(graph: Graph, holder: Clause) -> None:
    """Marks each clause that tops an argument of this one's frame, but hangs elsewhere."""
    parse = graph.parse
    for role in holder.frame.arguments if holder.frame and holder.frame.kind == VERB else ():
        is_core = function_of(role.role.removeprefix("C-")).isdigit()
        if not (is_core or parse.phrase_at(role.start, parse.known.conditions)):
            continue
        for word in range(role.start, role.end + 1):
            clause = graph.clauses.get(word)
            if not clause or role.start <= parse.parents[word] <= role.end or clause is holder:
                continue
            is_within = holder.place == places.RELATIVE or parse.kinds[holder.head] == "csubj"
            is_own = is_within and parse.is_under(holder.head, word)
            # A noun that is predicated may be another verb's subject: `is the first to win`.
            is_own = is_own or not role.start <= clause.verb <= role.end
            if clause.governor is not holder and not is_own and role.end > role.start:
                clause.disputed_by = holder, role.start
