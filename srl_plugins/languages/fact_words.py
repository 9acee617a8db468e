"""The words that the rules of `facts` look for. A language with none gets what the roles give."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

Words = frozenset[str]
# How a clause hangs from the word above it: with a tense of its own, as an infinitive, as an
# infinitive after an object, or as a gerund. After a passive, the first two have links of their
# own.
THAT, TO, OBJECT_TO, GERUND = "that", "to", "object to", "ing"
PASSIVE_THAT, PASSIVE_TO = "passive that", "passive to"
# What a word implies for its clause: it holds, it fails, or it is left open; or the word's subject
# says that it holds, or that it fails. A signature is two signs: if the word holds, and if not.
HOLDS, FAILS, OPEN, SAYS, DENIES = "+-?~!"


class Force(NamedTuple):
    """What a word such as `required` lays on its clause. `forbidden` also negates it."""

    modality: str
    negates: bool = False


@dataclass(frozen=True)
class Grammar:
    """A language's habits. The defaults suit most of those that the model of many reads."""

    # Whether its model was trained for it alone, so that its rolesets and features can be trusted.
    has_own_model: bool = False
    # Whether a subject comes before its verb, and an auxiliary too.
    has_fixed_order: bool = False
    # Whether a quotation mark may face either way, so that only its place says if it opens.
    turns_quotes: bool = True
    # Whether a comma comes before every relative clause, and so does not show an aside.
    sets_off_all_clauses: bool = False
    # Whether a statement such as `he is a doctor` needs no verb.
    drops_copulas: bool = False
    # With no lists, a denial would go unseen, so nothing is asserted.
    is_known: bool = True
    # Whether several negative words in a clause negate it once, as in `no vino nadie`.
    has_concord: bool = False
    # Even then, these cancel an earlier clause's negation, as in `no puede no venir`.
    plain_negators: Words = frozenset()
    # Whether a clause may leave its subject unsaid.
    drops_subjects: bool = False
    has_tenses: bool = True
    # Whether its treebanks call the plain past tense a participle.
    has_participle_past: bool = False
    # It negates the verb that starts with it, unless that verb is one of `not_prefixed`.
    negative_prefix: str | None = None
    not_prefixed: Words = frozenset()
    # After a verb, they make its lone negator mean `only`, as in French `ne vend que`.
    restrictors: Words = frozenset()
    # Beside the negators, these show that it is not alone, as in `ne vend plus`.
    completers: Words = frozenset()
    # The pronouns that open a relative clause.
    relatives: Words = frozenset()
    # Pronouns that belong to their verb, as in `se vendió`.
    reflexives: Words = frozenset()
    # Subjects that stand for no one, as in `es regnet`.
    dummies: Words = frozenset()
    # They come after the source that they name.
    later_sources: Words = frozenset()


@dataclass(frozen=True)
class FactWords:
    """Each is in lower case, with straight apostrophes. A phrase has one space between words."""

    grammar: Grammar = Grammar(has_own_model=True, has_fixed_order=True, turns_quotes=False)

    # -- Modality
    # Each modal's modality, and another that it has when it is negated.
    modals: Mapping[str, str] = field(default_factory=dict)
    negated_modals: Mapping[str, str] = field(default_factory=dict)
    # A duty, or the speaker's own future.
    promising_modals: Words = frozenset()
    # A permission, or a possibility.
    permitting_modals: Words = frozenset()
    # What would be: a future in reported speech, and otherwise only supposed.
    conditional_modals: Words = frozenset()
    # They advise, and bind only in an agreement.
    advising_modals: Words = frozenset()
    # With a perfect infinitive, they pass on what people say: German `soll … haben`.
    hearsay_modals: Words = frozenset()
    # Forms of verbs that mark another's words, which a parser takes for plain ones: German `sei`.
    reporting_forms: Words = frozenset()
    perfect_auxiliaries: Words = frozenset()
    # They only carry a tense or a negator: `did`.
    dummy_verbs: Words = frozenset()
    # The lemmas that are a modal for the clause under them, as in `has to` and `the right to`.
    semi_modals: Mapping[str, Force] = field(default_factory=dict)
    # They are no modal before one of these: `has to do with`.
    relatings: Words = frozenset()
    # If there are any, only these give their subject such a noun: `has`, `reserves`.
    holdings: Words = frozenset()
    # Those that are one for their object's clause, or in the passive: `requires Al to pay`.
    impositions: Mapping[str, Force] = field(default_factory=dict)
    # Those that bind their subject in the present tense: `agrees to`.
    undertakings: Words = frozenset()
    # Lemmas of what is done by right, of what no one decides to do, and of what lays no duty.
    licensed_acts: Words = frozenset()
    involuntary_acts: Words = frozenset()
    stipulations: Words = frozenset()
    # Those of what comes about, which `should` foretells.
    outcomes: Words = frozenset()
    # Predicates that bind their subject in an agreement: `is responsible for`.
    liabilities: Mapping[str, Force] = field(default_factory=dict)
    # Nouns for a duty, whose owner is its party, and stipulations that a party can also perform.
    duties: Words = frozenset()
    party_acts: Words = frozenset()
    # To have one of these, or to be so, is a right: `a right`, `entitled`.
    entitlements: Words = frozenset()
    # Nouns for a party to an agreement, for what is none, and for what a party bears.
    parties: Words = frozenset()
    things: Words = frozenset()
    costs: Words = frozenset()
    # Those for the other people whom a rule may be for: `visitor`.
    publics: Words = frozenset()
    # Pronouns that stand for people, and those of them that point back to someone.
    persons: Words = frozenset()
    third_persons: Words = frozenset()
    # They say that the words themselves do the deed, and belong to no subject: `hereby`.
    performing: Words = frozenset()
    # They lift a duty.
    reliefs: Words = frozenset()
    # What an agreement calls itself, and the words that point to it.
    agreements: Words = frozenset()
    demonstratives: Words = frozenset()
    # What it says that it does, and words that few other texts use.
    enactings: Words = frozenset()
    legalese: Words = frozenset()

    # -- Negation
    negators: Words = frozenset()
    # Those of them that are written as one with the word before: `n't`.
    clitics: Words = frozenset()
    # They nearly negate: `hardly`.
    weak_negators: Words = frozenset()
    # They start an argument that negates its verb: `nobody`, `no party`.
    negative_starts: Words = frozenset()
    # Modifiers and links that do: `in no event`, `without`.
    negative_phrases: Words = frozenset()
    negative_links: Words = frozenset()
    # They negate the infinitive after them: `has yet to`.
    pendings: Words = frozenset()
    # These start with a negative word, and negate nothing: `not only`.
    false_negatives: Words = frozenset()

    # -- Stance
    # The signature of each lemma, by its link to its clause.
    implications: Mapping[tuple[str, str], str] = field(default_factory=dict)
    # That of a noun for the clause that gives its content, and that of a word for such a noun.
    content_nouns: Mapping[str, str] = field(default_factory=dict)
    verdicts: Mapping[str, str] = field(default_factory=dict)
    # What is done with such content: `the claim that he made` is no claim that he made anything.
    handlings: Words = frozenset()
    # They report, but their subject is no source: `seems`.
    seemings: Words = frozenset()
    # The plainest verbs of saying, which may have the hearer as their object.
    tellings: Words = frozenset()
    # Nouns whose clause holds in `The trouble is that`.
    explanations: Words = frozenset()
    # After one of these verbs, `according to` names no source: `varies`.
    conforming: Words = frozenset()
    # As a command, they vouch for their clause: `Note that`.
    reminders: Words = frozenset()
    asking: Words = frozenset()
    # The stance that a modifier gives its word: `allegedly`, `perhaps`.
    hedges: Mapping[str, str] = field(default_factory=dict)
    # They name a source: `according to`.
    source_phrases: Words = frozenset()
    conditions: Words = frozenset()
    exceptions: Words = frozenset()
    # They open an exception after a negated modal: `shall not sell it without leave`.
    provisos: Words = frozenset()
    # The links that a parser takes apart, since they start with an adverb: `as soon as`.
    long_links: Words = frozenset()
    # They open a clause that the writer takes for granted: always, or if its time has come.
    granting_links: Words = frozenset()
    time_links: Words = frozenset()
    # Of those, the ones that in the present tense say what happens each time, if it ever does.
    general_links: Words = frozenset()
    # Those that give a reason or a contrast if a comma parts their clause from the other: `while`.
    loose_links: Words = frozenset()
    # After one of these, a clause gives a result: `so late that`.
    degrees: Words = frozenset()
    # So does one of the `arrivals` after one of the `changes`: `rose to reach $5`.
    changes: Words = frozenset()
    arrivals: Words = frozenset()
    # They open a clause that came later, unless one of the `forestalling` verbs prevented it.
    limit_links: Words = frozenset()
    forestalling: Words = frozenset()
    # They open a gerund that goes along with its verb: `by closing`.
    manner_links: Words = frozenset()
    # They open what something is compared with: `than`.
    comparing_links: Words = frozenset()
    # They may open a clause that names a source: `as Al said`.
    reporting_links: Words = frozenset()
    # They end a person's name, after a comma.
    name_suffixes: Words = frozenset()
    # What may give leave, beside a party and a text: `law`.
    authorities: Words = frozenset()
    # As a command, they only show the reader the way: `See clause 4`.
    directions: Words = frozenset()
    # A command with one of these is a request.
    courtesies: Words = frozenset()
    # Nouns for a text or its parts, on which no duty falls.
    texts: Words = frozenset()
    # Verbs by which one statement implies another: `That means that`.
    entailing: Words = frozenset()
    question_links: Words = frozenset()
    # A noun with one of these need not exist: `any`, `whoever`.
    quantifiers: Words = frozenset()
    # Nor need an indefinite one after one of these: `seek`, `look for`, `without`.
    wants: Words = frozenset()
    first_persons: Words = frozenset()

    # -- Lists
    # Each one's sense: `and`, `or`, `nor` or `but`.
    conjunctions: Mapping[str, str] = field(default_factory=dict)
    # They open a list that is negated: `neither`.
    list_openers: Words = frozenset()
    # With one of these in it, a statement is about a group as a whole.
    collective_words: Words = frozenset()
    collective_acts: Words = frozenset()
    # Those of them whose object can be a list of separate things: `met Ann and Bo`.
    mutual_acts: Words = frozenset()
    name_endings: Words = frozenset()
    # The names of places that have a conjunction, from the word before it.
    paired_names: Words = frozenset()
    # In a lead-in, these stand for the items, if one is a pointer: `any of the following`.
    placeholders: Words = frozenset()
    pointers: Words = frozenset()
    # They open words that go with every item: `in each case`.
    distributives: Words = frozenset()
    # In a list of verbs, these do not share the last one's object.
    intransitives: Words = frozenset()

    # -- Subjects and wording
    # Their subject does what their clause says, even if they have an object.
    subject_control: Words = frozenset()
    # With no object, they leave open who does it: `recommend closing`.
    open_control: Words = frozenset()
    # A gerund after one of these is done by the object: `fined Al for dumping`.
    object_links: Words = frozenset()
    # A gerund after one of these completes no word: `by closing`.
    adjunct_links: Words = frozenset()
    # Their participle is said of the whole event, or of nothing: `resulting in`, `including`.
    subjectless: Words = frozenset()
    # With no subject, they tell what the writer feels, and are no command: `thank`.
    feelings: Words = frozenset()
    complementizers: Words = frozenset()
    infinitive_marker: str | None = None
    # A verb with the adjective that is part of it: `hold harmless`.
    fused_verbs: Words = frozenset()
    # The clause after one of these is taken for granted: `how`.
    granting_questions: Words = frozenset()
    # Clauses that say nothing of their own: `it comes to`.
    fillers: Words = frozenset()
    # Modifiers whose noun names nothing: `at all`.
    set_phrases: Words = frozenset()
    # They open a question: `who`, `why`.
    question_words: Words = frozenset()
    # They open a clause that stands for a thing: `what Al found`.
    free_relatives: Words = frozenset()
    # They are no part of an agent or a patient.
    agent_markers: Words = frozenset()
    # Titles that are written with a capital, as a first name is.
    titles: Words = frozenset()
    # Titles that say nothing of their bearer: `Mr`.
    honorifics: Words = frozenset()
    # They open an aside that only gives an example: `especially`.
    exemplifiers: Words = frozenset()
    # A word that cannot stand alone, and its full form.
    full_forms: Mapping[str, str] = field(default_factory=dict)
    # The subject of a command.
    addressee: str | None = None
    # An apposition's relation in the singular and the plural, and its roleset.
    apposition: tuple[str, str, str] | None = None
    # Only a model with no parser needs these.
    auxiliaries: Words = frozenset()
    prepositions: Words = frozenset()
