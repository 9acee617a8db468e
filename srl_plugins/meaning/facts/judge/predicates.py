"""Gives each predicate of a sentence its meaning, also one that heads no clause."""

from srl_plugins.core.annotation import Annotation, Meaning, Predicate
from srl_plugins.core.dependencies import ROOT
from srl_plugins.core.facts import REPORTED
from srl_plugins.languages.fact_words import GERUND, HOLDS, OPEN, SAYS, TO
from srl_plugins.meaning.facts.judge.scope import Scope, Verdicts
from srl_plugins.meaning.facts.judge.signs import hedged
from srl_plugins.meaning.facts.reconcile.graph import Clause, Graph
from srl_plugins.meaning.facts.reconcile.parse import Parse
from srl_plugins.meaning.facts.reconcile.polarity import is_negated, negative_start
from srl_plugins.meaning.facts.reconcile.relations import particle_of
from srl_plugins.meaning.facts.reconcile.tree import AUXILIARY, NOUN, function_of


def clause_of(graph: Graph, predicate: Predicate) -> Clause | None:
    """Returns the clause whose meaning it has. An auxiliary has its verb's, and so does the noun
    of a light verb.
    """
    parse, clauses, word = graph.parse, graph.clauses, predicate.index
    for role in predicate.arguments:
        if function_of(role.role) == "LVB" and role.start in clauses:
            return clauses[role.start]
    is_helper = parse.kinds[word] in ("aux", "cop") or predicate.kind == AUXILIARY
    is_listed = parse.kinds[word] == "conj" and parse.tags[word] == "ADJ"
    return clauses.get(word) or (
        clauses.get(parse.parents[word]) if is_helper or is_listed else None
    )


def scope_of(seen: Verdicts, predicate: Predicate, clause: Clause | None) -> Scope:
    """A noun's event is asserted only if nothing around it doubts that it took place."""
    if clause:
        return seen.of[clause].scope
    parse, word = seen.parse, predicate.index
    scope, known, parent = seen.words[word], parse.known, parse.parents[word]
    if scope.stance != REPORTED and parse.quote_at(word):
        scope = scope.under(SAYS)
    if found := hedged(parse, parse.dependents(word, "amod", "advmod"), scope):
        return found
    if parent == ROOT:
        return scope
    doubts = predicate.kind == NOUN and any(
        known.implications.get((lemma, link), HOLDS)[0] != HOLDS
        or known.content_nouns.get(lemma, HOLDS)[0] != HOLDS
        or lemma in known.verdicts
        for lemma in parse.lemmas(parent)
        for link in (TO, GERUND)
    )
    is_doubted = (doubts and parse.kinds[word] != "nsubj") or scope.is_open
    return scope.under(OPEN if is_doubted else HOLDS, (parent,))


def meanings(seen: Verdicts) -> list[Meaning]:
    """Returns one for each predicate."""
    parents = _parents(seen.parse.annotation)
    return [_meaning(seen, found, parents.get(at)) for at, found in seen.parse.frames.items()]


def _meaning(seen: Verdicts, predicate: Predicate, parent: int | None) -> Meaning:
    parse, clause = seen.parse, clause_of(seen.graph, predicate)
    scope = scope_of(seen, predicate, clause)
    cue = cue_of(parse, scope)
    if clause is None:
        negators = [role.start for role in predicate.arguments if function_of(role.role) == "NEG"]
        negator = negative_start(parse, predicate.index)
        cues = tuple(negators or ([] if negator is None else [negator]))
        return Meaning(None, bool(cues), None, scope.stance, cue, parent, cues)
    modality = seen.of[clause].modality
    places = {*clause.negators, *map(parse.opening, clause.conditions)}
    places.update(at.modal for at in clause.chain if modality and at.modal is not None)
    particle = particle_of(parse, clause) if clause.frame is predicate else None
    return Meaning(
        None if particle is None else parse.words[particle],
        is_negated(parse, clause.negators),
        modality,
        scope.stance,
        cue,
        parent,
        tuple(sorted(places)),
    )


def cue_of(parse: Parse, scope: Scope) -> str | None:
    """Returns the words that keep it from being asserted."""
    if not (cue := scope.cue):
        return None
    clitics = parse.known.clitics
    cue = (cue[0] - 1, *cue) if parse.lower[cue[0]] in clitics else cue
    spaced = (" " * (parse.lower[at] not in clitics) + parse.words[at] for at in cue)
    return "".join(spaced).lstrip()


def _parents(annotation: Annotation) -> dict[int, int]:
    """Returns, for each predicate, the one that holds it in the narrowest argument."""
    indices = {predicate.index for predicate in annotation.predicates}
    holders = sorted(
        (role.end - role.start, predicate.index, role.start, role.end)
        for predicate in annotation.predicates
        for role in predicate.arguments
        if function_of(role.role) != "LVB"
    )
    narrowest: dict[int, int] = {}
    for _, holder, start, end in holders:
        for word in indices.intersection(range(start, end + 1)):
            narrowest.setdefault(word, holder)
    parents: dict[int, int] = {}
    for word in sorted(narrowest):
        forebear: int | None = narrowest[word]
        while forebear is not None and forebear != word:
            forebear = parents.get(forebear)
        if forebear is None:
            parents[word] = narrowest[word]
    return parents
