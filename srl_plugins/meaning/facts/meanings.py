"""Reads a sentence by the rules, and finds what each of its predicates means."""

from srl_plugins.core.annotation import Annotation, Meaning, Predicate
from srl_plugins.core.dependencies import ROOT
from srl_plugins.core.facts import REPORTED
from srl_plugins.languages.fact_words import GERUND, HOLDS, OPEN, SAYS, TO
from srl_plugins.meaning.facts.clauses import Clause, Scope, read_clauses
from srl_plugins.meaning.facts.parse import AUXILIARY, NOUN, Parse, function_of
from srl_plugins.meaning.facts.parts import particle_of
from srl_plugins.meaning.facts.polarity import is_negated, negative_start, read_polarity
from srl_plugins.meaning.facts.scope import Scopes, step
from srl_plugins.meaning.facts.signs import Sign


class Reading:
    def __init__(self, annotation: Annotation) -> None:
        self.parse = parse = Parse(annotation)
        self.clauses = read_clauses(parse)
        for clause in self.clauses.values():
            read_polarity(parse, clause)
        self.scopes = Scopes(parse, self.clauses)

    def clause_of(self, predicate: Predicate) -> Clause | None:
        """Returns the clause whose meaning it has. An auxiliary has its verb's, and so does the
        noun of a light verb.
        """
        parse, word = self.parse, predicate.index
        if parse.kinds[word] in ("aux", "cop") or predicate.kind == AUXILIARY:
            return self.clauses.get(word) or self.clauses.get(parse.parents[word])
        for role in predicate.arguments:
            if function_of(role.role) == "LVB" and role.start in self.clauses:
                return self.clauses[role.start]
        is_listed = parse.kinds[word] == "conj" and parse.tags[word] == "ADJ"
        return self.clauses.get(word) or (
            self.clauses.get(parse.parents[word]) if is_listed else None
        )

    def scope_of(self, predicate: Predicate, clause: Clause | None) -> Scope:
        """A noun's event is asserted only if nothing around it doubts that it took place."""
        if clause:
            return clause.scope
        parse, word = self.parse, predicate.index
        scope, known, parent = self.scopes.words[word], parse.known, parse.parents[word]
        if scope.stance != REPORTED and parse.quote_at(word):
            scope = step(scope, Sign(SAYS))
        for modifier in parse.dependents(word, "amod", "advmod"):
            if stance := known.hedges.get(parse.lower[modifier]):
                return step(scope, Sign(SAYS if stance == REPORTED else OPEN, (modifier,)))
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
        return step(scope, Sign(OPEN if is_doubted else HOLDS, (parent,)))

    def meanings(self) -> list[Meaning]:
        """Returns one for each predicate."""
        parents = _parents(self.parse.annotation)
        return [self._meaning(found, parents.get(at)) for at, found in self.parse.frames.items()]

    def _meaning(self, predicate: Predicate, parent: int | None) -> Meaning:
        parse, clause = self.parse, self.clause_of(predicate)
        scope = self.scope_of(predicate, clause)
        cue = self.words_of(scope.cue)
        if clause is None:
            negators = [
                role.start for role in predicate.arguments if function_of(role.role) == "NEG"
            ]
            negator = negative_start(parse, predicate.index)
            cues = tuple(negators or ([] if negator is None else [negator]))
            return Meaning(None, bool(cues), None, scope.stance, cue, parent, cues)
        places = {*clause.negators, *map(parse.opening, clause.conditions)}
        places.update(() if clause.modal is None or not clause.modality else (clause.modal,))
        particle = particle_of(parse, clause) if clause.frame is predicate else None
        return Meaning(
            None if particle is None else parse.words[particle],
            is_negated(parse, clause.negators),
            clause.modality,
            scope.stance,
            cue,
            parent,
            tuple(sorted(places)),
        )

    def words_of(self, cue: tuple[int, ...]) -> str | None:
        words = self.parse.words
        # `n't` cannot stand alone.
        cue = (cue[0] - 1, *cue) if cue and self.parse.lower[cue[0]] == "n't" else cue
        return (
            " ".join([words[at] for at in cue]).replace(" n't", "n't").replace(" n’t", "n’t")
            if cue
            else None
        )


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
