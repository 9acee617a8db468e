"""A sentence's facts as users get them: what the rules found, with dates and statements."""

from dataclasses import replace

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.facts import Fact
from srl_plugins.meaning.dates.resolving import date_of
from srl_plugins.meaning.facts.reading import facts_of
from srl_plugins.meaning.faults import contained
from srl_plugins.meaning.statements.writing import Statements


def whole_facts(annotation: Annotation, least: float = 0.0) -> list[Fact]:
    """Returns those whose confidence is at least `least`."""
    facts = [fact for fact in facts_of(annotation) if fact.confidence >= least]

    def completed(sentence: Annotation) -> list[Fact]:
        statement_of = Statements(sentence)
        return [
            replace(fact, date=date_of(fact, sentence), statement=statement_of(fact))
            for fact in facts
        ]

    return contained(completed, annotation, facts) if facts else facts
