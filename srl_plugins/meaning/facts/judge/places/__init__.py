"""The stance that a clause gets from its place: a table of named rules for each.

The first rule that gives a scope decides. A clause is asserted only if every step down to it keeps
the writer's commitment, so each table ends with a rule that leaves it supposed.
"""

from srl_plugins.core.facts import SUPPOSED
from srl_plugins.languages.fact_words import OPEN, SAYS
from srl_plugins.meaning.facts.judge import signs
from srl_plugins.meaning.facts.judge.places import adverbials, complements, nouns
from srl_plugins.meaning.facts.judge.places.around import parent_of
from srl_plugins.meaning.facts.judge.scope import Scope, Verdicts
from srl_plugins.meaning.facts.reconcile.graph import (
    ADVERBIAL,
    ATTRIBUTE,
    BESIDE,
    COMPLEMENT,
    CONTENT,
    LOOSE,
    MAIN,
    RELATIVE,
    Clause,
)
from srl_plugins.meaning.facts.reconcile.subjects import says_things


def item_of_list(seen: Verdicts, clause: Clause) -> Scope | None:
    first = seen.graph.clauses[seen.parse.parents[clause.head]] if clause.sibling else None
    is_alike = first and (clause.link == first.link or clause.place == MAIN)
    return seen.reported[first] if first and is_alike else None


def more_of_report(seen: Verdicts, clause: Clause) -> Scope | None:
    """In `Al said it fell and Bo left`, Al said both, whichever way the tree has it. After
    `said that`, a second `that` would show it.
    """
    parse, teller = seen.parse, clause.sibling
    if not teller or None in (clause.subject, teller.subject) or clause.subject == teller.subject:
        return None
    said = [at for at in parse.dependents(teller.head, "ccomp") if teller.head < at < clause.head]
    if not said or parse.quote_at(parse.last[said[0]] - 1) or says_things(parse, clause.head):
        return None
    found = signs.governed(seen.graph, signs.signature_of(parse, clause, teller), teller)
    is_bare = not seen.graph.clauses[said[0]].link
    return seen.of[teller].scope.under(*found) if found.sign == SAYS and is_bare else None


def lone_condition(seen: Verdicts, clause: Clause) -> Scope | None:
    """The tree may take the first half of `If Al left, Bo will` for the main clause, and
    `Whether Al left` may stand alone.
    """
    start = seen.parse.opening(clause.head)
    is_own = seen.graph.owners[start] is clause and not clause.conditions
    known = seen.parse.known
    is_asked = seen.parse.kinds[start] == "mark" and seen.parse.lower[start] in known.question_links
    is_lone = is_own and (is_asked or seen.parse.phrase_at(start, known.conditions))
    return Scope().under(OPEN, (start,)) if is_lone else None


def main_clause(seen: Verdicts, clause: Clause) -> Scope:
    return Scope() if seen.parse.known.grammar.is_known else Scope(SUPPOSED)


def unknown_step(seen: Verdicts, clause: Clause) -> Scope:
    parent = parent_of(seen, clause)
    cue = clause.link if clause.place == ADVERBIAL else ()
    return seen.words[parent].under(OPEN, cue or (parent,))


RULES = {
    MAIN: (more_of_report, item_of_list, lone_condition, main_clause),
    COMPLEMENT: (
        item_of_list,
        complements.under_modal_word,
        complements.term_agreed,
        complements.reminder,
        complements.quoted_words,
        complements.indirect_question,
        complements.taken_for_granted,
        complements.equated,
        complements.listed_governor,
        complements.unlisted_governor,
    ),
    CONTENT: (item_of_list, complements.taken_for_granted, nouns.content_of_noun),
    RELATIVE: (
        item_of_list,
        nouns.aside,
        nouns.singled_out,
        nouns.any_such_thing,
        nouns.thing_that_is_wanted,
        nouns.likely_aside,
        nouns.thing_that_exists,
        nouns.known_thing,
        nouns.thing_in_doubt,
    ),
    ADVERBIAL: (
        item_of_list,
        adverbials.condition,
        adverbials.reporter,
        adverbials.cause_or_contrast,
        adverbials.result,
        adverbials.time_that_came,
        adverbials.participle,
        adverbials.second_statement,
        unknown_step,
    ),
    BESIDE: (
        item_of_list,
        adverbials.reporter,
        adverbials.introduced,
        adverbials.second_statement,
        unknown_step,
    ),
    ATTRIBUTE: (nouns.attribute, unknown_step),
    LOOSE: (item_of_list, adverbials.second_statement, unknown_step),
}
