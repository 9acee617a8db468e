"""What the rules of every place ask about a clause and the scope around it."""

from srl_plugins.core.annotation import AGREEMENT
from srl_plugins.core.facts import DENIED
from srl_plugins.languages.fact_words import Words
from srl_plugins.meaning.facts.judge.scope import LIVE, Scope, Verdicts
from srl_plugins.meaning.facts.reconcile.graph import Clause
from srl_plugins.meaning.facts.reconcile.parse import Parse


def opens_with(parse: Parse, clause: Clause, links: Words) -> bool:
    return bool(clause.link and parse.phrase_at(clause.link[0], links))


def parent_of(seen: Verdicts, clause: Clause) -> int:
    return seen.parse.parents[clause.anchor.head]


def above_of(seen: Verdicts, clause: Clause) -> tuple[Clause, Scope]:
    assert clause.above
    return clause.above, seen.of[clause.above].scope


def is_plain(seen: Verdicts, clause: Clause) -> bool:
    return not (clause.negators or seen.of[clause].modality)


def lets_through(seen: Verdicts, scope: Scope) -> bool:
    """Whether what is taken for granted within a scope is its speaker's own belief. Within a
    denial or a contract it may be supposed with the rest.
    """
    is_doubted = scope.stance == DENIED or seen.parse.annotation.genre == AGREEMENT
    return not is_doubted and (scope.stance in LIVE or scope.ground is not None)


def is_conditional(seen: Verdicts, scope: Scope) -> bool:
    """Whether it lies within a condition or rests on one, also that of `anyone who`."""
    parse, known = seen.parse, seen.parse.known
    return any(
        parse.phrase_at(word, known.conditions) or parse.lower[word] in known.quantifiers
        for word in scope.cue[:1]
    )
