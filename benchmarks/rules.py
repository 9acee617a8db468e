"""Counts how often each named rule of facts decides, on real text. The last line is JSON.

    python benchmarks/rules.py --words 17000 saved/*.jsonl

For each rule it gives the sentences in which it decided, and the share of those whose facts change
when it alone is taken out of its table. A rule that changes nothing can go. One that the later
rules rely on, such as a table's last, cannot be taken out, so it has no such share.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

import stored
from common import record

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.facts import Fact
from srl_plugins.meaning.facts.judge import norms, places, stance
from srl_plugins.meaning.facts.reading import facts_of
from srl_plugins.meaning.facts.reconcile import repairs
from srl_plugins.meaning.facts.word import plain_lists, scraps

Rule = Callable[..., Any]
# A rule is taken out for so many of its sentences at most.
TRIED = 60
_TABLES = (
    (stance, "OF_SOURCE"),
    (stance, "OF_OWN_WORDS"),
    (norms, "RULES"),
    (scraps, "RULES"),
    (plain_lists, "RULES"),
)
_NEEDED = {rules[-1] for rules in places.RULES.values()} | {norms.no_modal, scraps.no_sure_subject}


@contextmanager
def replaced(change: Callable[[Rule], Rule]) -> Iterator[None]:
    """Puts every rule of every table through `change`."""
    with ExitStack() as stack:
        for module, name in _TABLES:
            rules = tuple(map(change, getattr(module, name)))
            stack.enter_context(patch.object(module, name, rules))
        for tables in (places.RULES, repairs.BY_KIND):
            changed = {key: tuple(map(change, rules)) for key, rules in tables.items()}
            stack.enter_context(patch.dict(tables, changed))
        yield


def afresh(sentence: Annotation) -> list[Fact]:
    facts = facts_of(sentence)
    for annotation in (sentence, *(one.annotation for one in sentence.restatements)):
        annotation.graph = annotation.verdicts = None
    return facts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    stored.add_options(parser)
    options = parser.parse_args()
    decided: dict[Rule, dict[int, Annotation]] = defaultdict(dict)

    def counted(rule: Rule) -> Rule:
        def run(*case: Any) -> Any:
            if (found := rule(*case)) not in (None, False):
                decided[rule][id(sentence)] = sentence
            return found

        run.__name__, decided[rule] = rule.__name__, {}
        return run

    with replaced(counted):
        for sentence in stored.sentences(options):
            afresh(sentence)
    figures = {}
    for rule, found in sorted(decided.items(), key=lambda pair: -len(pair[1])):
        name = f"{rule.__module__.rpartition('.')[2]}.{rule.__name__}"
        figures[name] = {"sentences": len(found)}
        if found and rule not in _NEEDED:
            tried = list(found.values())[:: len(found) // TRIED + 1]
            with replaced(lambda one, rule=rule: (lambda *_: None) if one is rule else one):
                without = list(map(afresh, tried))
            changes = [facts != afresh(one) for facts, one in zip(without, tried, strict=True)]
            figures[name]["changed"] = sum(changes) / len(tried)
    record(figures, options.save, "rules")


if __name__ == "__main__":
    main()
