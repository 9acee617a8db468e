"""The words that a language adds to a fact's own, or changes, to make a sentence of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class StatementWords:
    """With these defaults, a statement is a fact's words in their order, after its source."""

    # What comes before a reported fact.
    reported: str = "{source}: {statement}"
    # Whether the subject comes before the verb and the object after it. The rest needs that.
    is_ordered: bool = False
    # They only join a sentence to the one before.
    links: frozenset[str] = frozenset()
    # It opens a modifier that names the source, which `reported` has named already.
    source_marker: str = ""
    # With no name in their place, these pronouns tell nothing as a subject or a source.
    unknowns: frozenset[str] = frozenset()
    # Nor does a source that one of these opens: `his family`.
    owners: frozenset[str] = frozenset()
    # The first of each says nothing without the second: `not only` and `but`.
    pairs: Mapping[str, str] = field(default_factory=dict)
    # They stand apart from a list that they are about, and a fact of one item has no use for them.
    floaters: frozenset[str] = frozenset()
    # They point to something outside a statement, unless it is one of the `periods`: `this year`.
    pointers: frozenset[str] = frozenset()
    periods: frozenset[str] = frozenset()
    # They negate a list, so a fact of one item has `negator` after an auxiliary, or else `denial`.
    list_negators: frozenset[str] = frozenset()
    negator: str = ""
    denial: str = ""
    # What a clitic becomes apart from its word.
    full_forms: Mapping[str, str] = field(default_factory=dict)
    # The clitic that is `perfect` before an active participle, and its full form otherwise.
    perfect: Mapping[str, str] = field(default_factory=dict)
    # The auxiliary for a participle that has none: present, then past, each singular, then plural.
    be: tuple[str, ...] = ()
    # Pronouns for the speaker and the hearer, which mean nothing outside a quotation.
    speakers: frozenset[str] = frozenset()
    # From a name to its possessive, from a finite verb to its form after a singular name, and from
    # a present participle to the past tense.
    possessive: Callable[[str], str] = str
    singular: Callable[[str], str] = str
    past: Callable[[str], str] = str
    # From a noun's phrase to the same with an indefinite article.
    indefinite: Callable[[str], str] = str
    # Whether a word that opened a sentence keeps its capital within one.
    keeps_capital: Callable[[str], bool] = bool
