"""The words that the rules of `facts` look for. A language with none gets what the roles give."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Words = frozenset[str]


@dataclass(frozen=True)
class FactWords:
    """Each is in lower case, with straight apostrophes. A phrase has one space between words."""

    # -- The verb's group
    # Each auxiliary's form, and the form of verb that follows it: `base` or `participle`.
    auxiliaries: Mapping[str, str] = field(default_factory=dict)
    # Each modal's modality.
    modals: Mapping[str, str] = field(default_factory=dict)
    # The modality of a word that comes before an infinitive, as in `has to`.
    semi_modals: Mapping[str, str | None] = field(default_factory=dict)
    # Those of them that need no copula, and those that mean `not`.
    bare_semi_modals: Words = frozenset()
    negative_semi_modals: Words = frozenset()
    # Negated, these lift a duty and do not forbid: `need not`.
    waivers: Words = frozenset()
    infinitive_markers: Words = frozenset()
    copulas: Words = frozenset()
    perfects: Words = frozenset()
    adverbs: Words = frozenset()
    particles: Words = frozenset()
    adverb_endings: tuple[str, ...] = ()
    gerund_endings: tuple[str, ...] = ()
    past_endings: tuple[str, ...] = ()
    present_endings: tuple[str, ...] = ()
    irregular_pasts: Words = frozenset()

    # -- Modals that have several meanings
    # A duty, or the speaker's own future.
    promising_modals: Words = frozenset()
    # A permission, or a possibility.
    permitting_modals: Words = frozenset()
    # Each one's modality when it is negated, and when it is in reported speech.
    negated_modals: Mapping[str, str] = field(default_factory=dict)
    reported_modals: Mapping[str, str] = field(default_factory=dict)
    first_persons: Words = frozenset()
    # Nouns and pronouns for those whom a rule binds.
    parties: Words = frozenset()
    # Lemmas of what is done by right, and of what no one decides to do.
    licensed_acts: Words = frozenset()
    involuntary_acts: Words = frozenset()

    # -- Negation
    negators: Words = frozenset()
    # They start an argument that negates its verb: `nobody`, `no party`.
    negative_starts: Words = frozenset()
    # Modifiers that do: `in no event`.
    negative_phrases: Words = frozenset()
    # They come just before the verb: `without paying`.
    negative_links: Words = frozenset()
    # These start with a negative word, and negate nothing: `not only`.
    false_negatives: Words = frozenset()

    # -- Lists
    # Each one's sense: `and`, `or`, `nor` or `but`.
    conjunctions: Mapping[str, str] = field(default_factory=dict)
    # They come before a list's first item: `both`.
    list_openers: Words = frozenset()
    # With one of these in it, a statement is about a group as a whole.
    collective_words: Words = frozenset()
    collective_acts: Words = frozenset()
    # Those of them whose object can be a list of separate things: `met Ann and Bo`.
    mutual_acts: Words = frozenset()
    fixed_pairs: Words = frozenset()
    singular_verbs: Words = frozenset()
    name_endings: Words = frozenset()
    # In a lead-in, these stand for the items, if one is a pointer: `any of the following`.
    placeholders: Words = frozenset()
    pointers: Words = frozenset()

    # -- Arguments
    prepositions: Words = frozenset()
    verbal_prepositions: Words = frozenset()
    # They are no part of an agent or a patient.
    agent_markers: Words = frozenset()
    determiners: Words = frozenset()
    indefinite_articles: Words = frozenset()
    relatives: Words = frozenset()
    # A clause's time or place that says nothing by itself.
    joiners: Words = frozenset()
    complementizers: Words = frozenset()
    expletives: Words = frozenset()
    conditions: Words = frozenset()
    # They open a clause that is not asserted: `whether`, `before`.
    open_links: Words = frozenset()
    # They name a source: `according to`.
    source_phrases: Words = frozenset()
    titles: Words = frozenset()
    # A word that cannot stand alone, and its full form.
    full_forms: Mapping[str, str] = field(default_factory=dict)
    # The subject of a command.
    addressee: str | None = None
    # An apposition's relation in the singular and the plural, and its roleset.
    apposition: tuple[str, str, str] | None = None

    # -- Verbs that take a clause, by lemma
    reporting: Words = frozenset()
    # What follows for the clause if the verb holds, then if it does not: `+`, `-` or `?`. A key may
    # add the clause's first word, as `forget to`.
    implications: Mapping[str, str] = field(default_factory=dict)
    # Their subject does what the clause says, even if they have an object.
    subject_control: Words = frozenset()
    # With no object, they leave open who does it: `recommend closing`.
    open_control: Words = frozenset()
