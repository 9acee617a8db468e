import pytest

from srl_plugins.core.errors import InputError
from srl_plugins.core.limits import MAX_WORDS
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.formats.documents.text import split_document
from srl_plugins.formats.raw_text import word_offsets, words_at
from srl_plugins.languages import get_language
from srl_plugins.languages.lexicon import Lexicon
from srl_plugins.languages.spacy_rules import check_code

FINNISH = get_language("fi")


def split(text, code):
    document = split_document(text, language=get_language(code))
    return [" ".join(words_at(text, each)) for each in document.sentences]


def test_text_is_split_by_the_rules_of_its_language():
    text = 'Ostin esim. omenoita. "Miksi?" Hän lähti.'
    assert split(text, "fi") == ["Ostin esim. omenoita .", '" Miksi ? "', "Hän lähti ."]
    assert split("L'eau coule.", "fr") == ["L' eau coule ."]
    assert split("猫吃鱼。狗跑。", "zh") == ["猫 吃 鱼 。", "狗 跑 。"]


def test_a_long_text_loses_no_word_and_a_long_sentence_is_refused():
    text = "Kissa söi kalan. " * 2000
    assert words_at(text, word_offsets(text, FINNISH)) == ("Kissa", "söi", "kalan", ".") * 2000
    with pytest.raises(InputError, match="more than 5,000 words"):
        split("kala " * (MAX_WORDS + 1), "fi")


def test_an_unknown_language_is_refused():
    with pytest.raises(InputError, match="ISO 639 code"):
        get_language("os.path")
    with pytest.raises(InputError, match="no rules for the language 'qqq'"):
        check_code("qqq")


def test_rolesets_come_from_given_lemmas_and_no_english_ending():
    seen = [("alkoi", "alkaa.1"), ("alkaa", "alkaa.1"), ("alkaa", "alkaa.2"), ("sano", "sano.1")]
    lexicon = Lexicon({}, seen, language=FINNISH)

    def names(word, lemma=None):
        return [each.roleset for each in lexicon.candidates([word], 0, lemma)]

    assert names("alkavat", "alkaa") == names("alkoi") == ["alkaa.1", "alkaa.2"]
    assert names("alkavat") == names("sanos") == []
    assert names("söi", "syödä") == ["syödä.1"]
    translated = Lexicon({}, [("pensar", "think.01")], language=get_language("pt"))
    assert translated.candidates(["come"], 0, "comer") == ()


def test_universal_tags_give_the_kinds_of_predicate():
    own = (Proposition(0, (), "be.03"), Proposition(1), Proposition(2))
    kinds = FINNISH.predicate_kinds(
        Sentence(("a", "b", "c"), own, pos_tags=("VERB", "NOUN", "AUX"))
    )
    assert kinds == [PredicateKind.VERB, PredicateKind.NOUN, PredicateKind.AUXILIARY]
