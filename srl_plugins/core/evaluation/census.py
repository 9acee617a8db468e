"""Counts what a corpus holds."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import combinations

from srl_plugins.core.roles import arguments
from srl_plugins.core.sentence import Sentence

_ALIKE = 0.85
# Names are compared in pairs, so only so many of them.
_MOST_ROLES = 300


class Census:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.roles: Counter[str] = Counter()

    def add(self, sentence: Sentence) -> None:
        frames = (sentence.propositions or ()) if sentence.labelled else ()
        self.counts.update(
            sentences=1,
            words=len(sentence.words),
            labelled=sentence.labelled,
            trees=sentence.parse_spans is not None,
            frames=len(frames),
            partial=sum(each.partial for each in frames),
            rolesets=sum(each.roleset is not None for each in frames),
        )
        self.roles.update(span.role for each in frames for span in arguments(each.spans))

    def summary(self) -> list[str]:
        roles = ", ".join(f"{role} {count:,}" for role, count in self.roles.most_common())
        return [
            "Sentences: {sentences:,}, of {words:,} words. Labelled: {labelled:,}. "
            "With a tree: {trees:,}".format_map(self.counts),
            "Frames: {frames:,}. Partial: {partial:,}. With a roleset: {rolesets:,}".format_map(
                self.counts
            ),
            f"Arguments: {self.roles.total():,}. {roles}".rstrip(),
        ]

    def alike_roles(self) -> Iterator[str]:
        for (common, _), (rare, count) in combinations(self.roles.most_common(_MOST_ROLES), 2):
            if _are_alike(common, rare):
                yield f"the role {rare}, used {count:,} times, may be a slip for {common}"


def _are_alike(first: str, second: str) -> bool:
    keys = ["".join(filter(str.isalnum, each.casefold())) for each in (first, second)]
    if keys[0] == keys[1]:
        return True
    # PropBank's names, those with a number and `C-` forms differ by a letter on purpose.
    for name in (first, second):
        if name.startswith(("ARG", "AM-", "C-", "R-")) or any(map(str.isdigit, name)):
            return False
    return SequenceMatcher(None, keys[0], keys[1]).ratio() >= _ALIKE
