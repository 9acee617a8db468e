"""Thematic roles: one small set of names for every predicate, such as `agent` and `recipient`."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from srl_plugins.core.roles import number

# Roleset id, then role number, then the thematic role: {"buy.01": {"0": "agent"}}.
ThematicRoles = dict[str, dict[str, str]]

# The frame files also hold misspellings and editors' notes in place of these.
_VERBNET = frozenset(
    "agent asset attribute beneficiary cause co_agent co_patient co_theme destination duration "
    "experiencer extent goal initial_location initial_state instrument location manner material "
    "patient pivot precondition predicate product recipient result source stimulus theme time "
    "topic trajectory value".split()
)
_SYNONYMS = {"actor": "agent", "causer": "cause"}
# A numbered role's function tag, or the end of a modifier's name.
_FUNCTIONS = {
    "CAU": "cause",
    "COM": "companion",
    "DIR": "direction",
    "EXT": "extent",
    "GOL": "goal",
    "LOC": "location",
    "MNR": "manner",
    "PAG": "agent",
    "PNC": "purpose",
    "PPT": "theme",
    "PRD": "attribute",
    "PRP": "purpose",
    "SRC": "source",
    "TMP": "time",
}
# The frame files tag a role `DIR` whether it is where something goes or where it comes from.
_ORIGIN = re.compile(r"\b(start|source|from|origin|giver|seller)", re.IGNORECASE)


def best_class(lemma: str, classes: Mapping[str, Mapping[str, Sequence[str]]]) -> str | None:
    """The VerbNet class that fits a roleset best. `classes` has each one's links, by role number.

    A class that is named after the lemma comes first. Next is the one that gives most roles just
    one name, and then the one that agrees most with the others.
    """
    votes = Counter(
        (digit, name)
        for roles in classes.values()
        for digit, links in roles.items()
        for name in _names(links)
    )

    def fit(name: str) -> tuple[bool, int, int]:
        named = {digit: set(_names(links)) for digit, links in classes[name].items()}
        plain = [(digit, min(names)) for digit, names in named.items() if len(names) == 1]
        return name.partition("-")[0] == lemma, len(plain), sum(votes[pair] for pair in plain)

    return max(classes, key=fit, default=None)


def _names(links: Iterable[str]) -> list[str]:
    spelt = (link.strip().lower().replace("-", "_") for link in links)
    return [name for word in spelt if (name := _SYNONYMS.get(word, word)) in _VERBNET]


def choose_thematic_role(
    verbnet_links: Iterable[str], function_tag: str, description: str = ""
) -> str | None:
    """The commonest of a role's links to one VerbNet class, or else what its function tag says."""
    if counts := Counter(_names(verbnet_links)):
        return counts.most_common(1)[0][0]
    if function_tag.upper() == "DIR" and _ORIGIN.search(description):
        return "source"
    return _FUNCTIONS.get(function_tag.upper())


def thematic_role(role: str, roleset: str | None, known: ThematicRoles) -> str | None:
    """A `C-` or `R-` form has that of its base."""
    if digit := number(role):
        return known.get(roleset or "", {}).get(digit)
    kind, _, function = role.removeprefix("C-").removeprefix("R-").partition("-")
    return _FUNCTIONS.get(function) if kind in ("ARGM", "AM") else None
