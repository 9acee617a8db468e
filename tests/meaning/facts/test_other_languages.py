"""The rules in other languages, on trees that are typed out."""

import pytest

from srl_plugins.core.annotation import Annotation, Predicate, Role
from srl_plugins.core.dependencies import DependencyTree
from srl_plugins.core.sentence import Span
from srl_plugins.meaning.facts.reading import describe, facts_of
from srl_plugins.meaning.facts.wording import Wording
from tests import frozen

_FEATURES = {
    "": "_",
    "fin": "Mood=Ind|Tense=Pres|VerbForm=Fin",
    "fut": "Mood=Ind|Tense=Fut|VerbForm=Fin",
    "cnd": "Mood=Cnd|VerbForm=Fin",
    "sub": "Mood=Sub|VerbForm=Fin",
    "inf": "VerbForm=Inf",
    "part": "VerbForm=Part",
    "past": "Tense=Past|VerbForm=Part",
}
_ROLES = {"nsubj": "ARG0", "obj": "ARG1", "ccomp": "ARG1", "xcomp": "ARG1"}


def facts(code, rows):
    """A row is `word/TAG.form/parent/relation`. Each verb has the roles that the tree implies."""
    words, tags, parents, relations = zip(*(row.split("/") for row in rows.split()), strict=True)
    tags, _, forms = zip(*(tag.partition(".") for tag in tags), strict=True)
    features = tuple(map(_FEATURES.get, forms))
    tree = DependencyTree(tuple(map(int, parents)), relations, tags, features)
    predicates = []
    for verb in (at for at, tag in enumerate(tags) if tag == "VERB"):
        own = [word for word in tree.children[verb] if relations[word] in _ROLES]
        roles = tuple(Role(_ROLES[relations[word]], *tree.layers[word][-1]) for word in own)
        spans = [Span("V", verb, verb), *(Span(*role[:3]) for role in roles)]
        spans.sort(key=lambda span: span.start)
        predicates.append(Predicate(verb, None, roles, tuple(spans), kind="verb"))
    annotation = Annotation(words, language=code, tree=tree, predicates=predicates)
    describe(annotation)
    return facts_of(annotation)


@pytest.mark.parametrize(
    ("code", "rows", "relation"),
    [
        ("es", "Nadie/PRON/2/nsubj no/ADV/2/advmod vino/VERB.fin/-1/root", "no vino"),
        (
            "fr",
            "Al/PROPN/2/nsubj ne/ADV/2/advmod dort/VERB.fin/-1/root pas/ADV/2/advmod",
            "ne dort pas",
        ),
        (
            "ru",
            "Никто/PRON/3/nsubj никогда/ADV/3/advmod не/PART/3/advmod спит/VERB.fin/-1/root",
            "никогда не спит",
        ),
        (
            "es",
            "Al/PROPN/2/nsubj no/ADV/2/advmod puede/VERB.fin/-1/root ver/VERB.inf/2/xcomp "
            "nada/PRON/3/obj",
            "no puede ver",
        ),
        (
            "nl",
            "Al/PROPN/1/nsubj heeft/VERB.fin/-1/root noch/CCONJ/3/cc:preconj geld/NOUN/1/obj",
            "heeft",
        ),
        ("cs", "Al/PROPN/1/nsubj nespí/VERB.fin/-1/root", "nespí"),
        ("fi", "Al/PROPN/2/nsubj ei/AUX.fin/2/aux nuku/VERB.fin/-1/root", "ei nuku"),
        (
            "de",
            "Al/PROPN/1/nsubj raucht/VERB.fin/-1/root nicht/PART/3/advmod mehr/ADV/1/advmod",
            "raucht nicht",
        ),
        (
            "nl",
            "Al/PROPN/1/nsubj heeft/VERB.fin/-1/root geen/DET/3/det hond/NOUN/1/obj",
            "heeft",
        ),
        (
            "vi",
            "Al/PROPN/3/nsubj không/ADV/3/advmod thể/X/1/goeswith ngủ/VERB/-1/root",
            "không thể ngủ",
        ),
    ],
)
def test_a_clause_is_negated_once_however_its_language_words_that(code, rows, relation):
    (fact,) = facts(code, rows)
    assert (fact.relation, fact.negated, fact.stance) == (relation, True, "asserted")


@pytest.mark.parametrize(
    ("code", "rows"),
    [
        ("cs", "Al/PROPN/1/nsubj nechal/VERB.fin/-1/root psa/NOUN/1/obj"),
        (
            "fr",
            "Al/PROPN/2/nsubj ne/ADV/2/advmod boit/VERB.fin/-1/root que/ADV/5/advmod "
            "du/DET/5/det lait/NOUN/2/obj",
        ),
        (
            "fr",
            "Al/PROPN/2/nsubj ne/ADV/2/advmod fait/VERB.fin/-1/root que/SCONJ/4/mark "
            "dormir/VERB.inf/2/xcomp",
        ),
        ("fr", "Al/PROPN/2/nsubj ne/ADV/2/advmod parte/VERB.sub/-1/root"),
        ("vi", "Al/PROPN/1/nsubj ngủ/VERB/-1/root không/PART/1/advmod ?/PUNCT/1/punct"),
        (
            "es",
            "Al/PROPN/2/nsubj no/ADV/2/advmod puede/VERB.fin/-1/root no/ADV/4/advmod "
            "venir/VERB.inf/2/xcomp",
        ),
        ("pt", "Al/PROPN/1/nsubj mora/VERB.fin/-1/root no/ADP/3/case Rio/PROPN/1/obl"),
    ],
)
def test_what_only_looks_negative_is_not(code, rows):
    (fact,) = facts(code, rows)
    assert not fact.negated


@pytest.mark.parametrize(
    ("verb", "stance", "source"),
    [("sagte", "reported", "Al"), ("bestritt", "denied", "Al"), ("träumte", "supposed", None)],
)
def test_a_clause_under_an_unlisted_word_is_not_asserted(verb, stance, source):
    rows = f"Al/PROPN/1/nsubj {verb}/VERB.fin/-1/root dass/SCONJ/4/mark Bo/PROPN/4/nsubj "
    inner = facts("de", rows + "log/VERB.fin/1/ccomp")[-1]
    assert (inner.relation, inner.stance, inner.attributed_to) == ("log", stance, source)


@pytest.mark.parametrize(
    ("code", "rows"),
    [
        (
            "es",
            "Si/SCONJ/1/mark llueve/VERB.fin/3/advcl Al/PROPN/3/nsubj paga/VERB.fin/-1/root",
        ),
        (
            "cs",
            "Prší/VERB.fin/3/advcl -li/SCONJ/0/mark Al/PROPN/3/nsubj platí/VERB.fin/-1/root",
        ),
        ("fi", "Al/PROPN/2/nsubj tuskin/ADV/2/advmod maksaa/VERB.fin/-1/root"),
        ("it", "Al/PROPN/1/nsubj pagherebbe/VERB.cnd/-1/root"),
        ("mul", "Al/PROPN/1/nsubj betalar/VERB.fin/-1/root inte/PART/1/advmod"),
    ],
)
def test_a_condition_a_mood_or_an_unknown_language_asserts_nothing(code, rows):
    assert {fact.stance for fact in facts(code, rows)} == {"supposed"}


@pytest.mark.parametrize(
    ("code", "rows", "modality", "norm"),
    [
        (
            "de",
            "Al/PROPN/3/nsubj darf/AUX.fin/3/aux nicht/PART/3/advmod rauchen/VERB.inf/-1/root",
            "permission",
            "ban",
        ),
        (
            "de",
            "Al/PROPN/3/nsubj muss/AUX.fin/3/aux nicht/PART/3/advmod zahlen/VERB.inf/-1/root",
            "possibility",
            None,
        ),
        (
            "fr",
            "Al/PROPN/2/nsubj ne/ADV/2/advmod doit/VERB.fin/-1/root pas/ADV/2/advmod "
            "fumer/VERB.inf/2/xcomp",
            "obligation",
            "ban",
        ),
        ("de", "Al/PROPN/2/nsubj wird/AUX.fin/2/aux zahlen/VERB.inf/-1/root", "future", None),
        ("de", "Al/PROPN/2/nsubj wird/AUX.fin/2/aux:pass bezahlt/VERB.part/-1/root", None, None),
        ("es", "Al/PROPN/1/nsubj pagará/VERB.fut/-1/root", "future", None),
    ],
)
def test_a_modal_may_be_an_auxiliary_a_verb_or_an_ending(code, rows, modality, norm):
    (fact,) = facts(code, rows)
    assert (fact.modality, fact.norm) == (modality, norm)


def test_an_unsaid_subject_is_empty_and_a_reflexive_is_no_subject():
    (unsaid,) = facts("es", "Lo/PRON/1/obj vendió/VERB.fin/-1/root")
    assert (unsaid.subject, unsaid.relation, unsaid.object) == ("", "vendió", "Lo")
    (own,) = facts("es", "Se/PRON/1/expl fue/VERB.fin/-1/root Al/PROPN/1/nsubj")
    assert (own.subject, own.relation) == ("Al", "Se fue")


def test_a_source_may_come_before_its_word():
    rows = "Alin/PROPN/3/obl mukaan/ADP/0/case Bo/PROPN/3/nsubj lähti/VERB.fin/-1/root"
    (fact,) = facts("fi", rows)
    assert (fact.stance, fact.attributed_to) == ("reported", "Alin")


def test_a_source_keeps_all_of_its_syllables():
    rows = "Bộ/NOUN/2/nsubj trưởng/X/0/goeswith nói/VERB/-1/root Al/PROPN/4/nsubj ngủ/VERB/2/ccomp"
    assert facts("vi", rows)[-1].attributed_to == "Bộ trưởng"


def test_a_subject_is_not_lent_past_a_nearer_one():
    first = "Al/PROPN/1/nsubj vino/VERB.fin/-1/root "
    plain = facts("es", first + "y/CCONJ/3/cc pagó/VERB.fin/1/conj")
    assert [(fact.subject, fact.relation) for fact in plain] == [("Al", "vino"), ("Al", "pagó")]
    rest = "y/CCONJ/6/cc cuando/SCONJ/5/mark Bo/PROPN/5/nsubj pudo/VERB.fin/6/advcl "
    found = facts("es", first + rest + "pagó/VERB.fin/1/conj")
    assert [fact.relation for fact in found if fact.subject == "Al"] == ["vino"]


def test_a_czech_past_needs_no_subject():
    (fact,) = facts("cs", "Neprodal/VERB.past/-1/root psa/NOUN/0/obj")
    assert (fact.subject, fact.negated, fact.stance) == ("", True, "asserted")


@pytest.mark.parametrize(
    ("code", "negator", "only", "verb"),
    [("id", "bukan", "hanya", "menjual/VERB"), ("de", "nicht", "nur", "verkauft/VERB.fin")],
)
@pytest.mark.parametrize("parent", [2, 3])
def test_not_only_never_becomes_only(code, negator, only, verb, parent):
    rows = f"Al/PROPN/3/nsubj {negator}/PART/{parent}/advmod {only}/ADV/3/advmod {verb}/-1/root"
    for fact in facts(code, rows + " Bo/PROPN/3/obj"):
        words = " ".join([fact.relation, *fact.modifiers]).split()
        assert (only in words) == (negator in words) and not fact.negated


def test_a_pronoun_loses_what_joined_it_to_its_verb():
    wording = Wording(["dit", "-il", "a", "-t-elle", "-5"], "dit-il a-t-elle -5")
    assert [wording(at) for at in ([1], [3], [2, 3], [4])] == ["il", "elle", "a-t-elle", "-5"]


def test_a_verb_of_saying_at_the_end_has_what_was_said():
    facts = frozen.label("Osa ihmisistä kiipesi puihin, hän kertoo.", "fi").facts
    assert [fact.object for fact in facts if fact.relation == "kertoo"] == [
        "Osa ihmisistä kiipesi puihin"
    ]


def test_a_name_alone_is_no_statement_where_verbs_may_be_left_out():
    assert not facts("ru", "Анна/PROPN/-1/root Ли/PROPN/0/flat")
    assert facts("ru", "Анна/PROPN/1/nsubj врач/NOUN/-1/root")


@pytest.mark.parametrize(
    ("code", "text", "stance"),
    [
        ("fr", "Ce n'est pas Marie qui a vendu la voiture.", "supposed"),
        ("es", "No fue María quien vendió el coche.", "supposed"),
        ("pt", "Não foi a Ana que vendeu o carro.", "supposed"),
        ("de", "Wir suchen einen Arzt, der Russisch spricht.", "supposed"),
        ("de", "Der Fahrer habe die Ampel missachtet.", "reported"),
        ("de", "Die Lage sei ernst.", "reported"),
        ("de", "Ich habe die Ampel missachtet.", "asserted"),
    ],
)
def test_the_last_clause_is_asserted_only_if_the_writer_states_it(code, text, stance):
    assert frozen.label(text, code).facts[-1].stance == stance


def test_what_need_not_be_done_is_no_ban():
    (fact,) = frozen.label("De huurder hoeft de woning niet te schilderen.", "nl").facts
    assert (fact.negated, fact.norm) == (True, None)


def test_a_verb_that_comes_last_takes_no_object_from_the_one_before():
    facts = frozen.label("Anna hat das Haus verkauft und viel Geld verdient.", "de").facts
    assert [(fact.object, fact.modifiers) for fact in facts] == [
        ("das Haus", ()),
        ("viel Geld", ()),
    ]
