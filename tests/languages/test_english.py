import pytest

from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.formats.documents.text import split_sentences
from srl_plugins.formats.raw_text import word_offsets, words_at
from srl_plugins.languages.english.forms import irregular_forms
from srl_plugins.languages.english.styles import curly, headline, restyle
from srl_plugins.languages.lexicon import Lexicon


@pytest.mark.parametrize(
    "marked",
    [
        "Al co-founded the firm|. Bo re-elected Al|. Al e-mailed a well|-|known Bo|.",
        "I|’ve left|, Al did|n’t go|, and O'Neill|'s dog can|not|, or do|nt|.",
        "Mr. J. Li paid $|1,200.50 (|3|%|) at 5:30|pm on 01/02/2003|!!",
        "Write to a.b@c.org|, see http://c.org/a?b=1|, or ring 555-123-4567 :)",
        "“|AT&T|” --|and the U.S.|-|made 1/2 ones|...|Then|, 10|-|20 more",
        "It|s a shame that its door broke|. Let|s see if he|s in a|lot of A.DOC|, or plan B|.",
        "नमस्ते दुनिया|। 👩‍👧|👍🏽 猫|。",
    ],
)
def test_words_are_split_as_ewt_splits_them(marked):
    text = marked.replace("|", "")
    assert list(words_at(text, word_offsets(text))) == marked.replace("|", " ").split()


@pytest.mark.parametrize(
    "sentences",
    [
        ["See Fig. 2 for what Al found."],
        ["Al moved to the U.S.", "Then Bo left."],
        ["The U.S. Senate met Dr. Who, e.g. The Doctor."],
        ["Add 2 tbsp. oil and 1/2 tsp. salt."],
        ["Lena wanted . . . a quieter room."],
        ["Omar joined Mktg. & Sales."],
        ["Add 2 c. flour and 1 pt. milk and 1 gal. water."],
        ["Use 3 in. nails.", "Wait 10 min. before you paint.", "It weighs 4 oz.", "The end."],
        ["Al is from Boston, Mass. and works there."],
        ["He lives in Tacoma, Wash., with Sgt. Diaz."],
        ["See the Admin. and Fin. depts. for help."],
        ["The mill closed.[2]", "Workers left.[3][4]", "Prices fell."],
        ["Lena chose B.", "Then she left."],
        ["i got home.", "then i slept"],
        ["1. Bo said no.", "Al ate a fig.", "Thanks! :)", "Bye"],
    ],
)
def test_a_full_stop_may_or_may_not_end_a_sentence(sentences):
    text = " ".join(sentences)
    assert [text[own[0][0] : own[-1][1]] for own in split_sentences(text)] == sentences


def test_a_quote_may_open_a_sentence_with_no_space_before_it():
    text = 'They went home."We lost," Al said."Why?"'
    assert [text[words[0][0] : words[-1][1]] for words in split_sentences(text)] == [
        "They went home.",
        '"We lost," Al said.',
        '"Why?"',
    ]


@pytest.mark.parametrize(("form", "lemma"), {"Strove": "strive", "overthrew": "overthrow"}.items())
def test_an_irregular_form_that_training_never_saw_has_its_rolesets(form, lemma):
    lexicon = Lexicon({lemma: [f"{lemma}.01"], "throw": ["throw.01"]}, [], irregular_forms())
    assert [each.roleset for each in lexicon.candidates([form], 0)] == [f"{lemma}.01"]


def test_a_headline_has_no_articles_no_stop_and_no_past():
    words = ("The", "firm", "denied", "a", "tax", "claim", ".")
    tags = ("DT", "NN", "VBD", "DT", "NN", "NN", ".")
    made = headline(Sentence(words, (Proposition(2, (), "deny.01"),), True, pos_tags=tags))
    assert made == Sentence(("Firm", "denies", "tax", "claim"))
    assert headline(Sentence((*words[:-1], "?"))) is None


def test_curly_quotes_open_and_close():
    assert curly(('"', "Do", "n't", '"')) == ("“", "Do", "n’t", "”")


def test_restyling_keeps_one_word_for_each_and_prefixes_only_verbs():
    made = [restyle(("Kim", "'s", "painted", "fences", str(at)), [2]) for at in range(300)]
    assert {each[:2] for each in made} >= {("Kim", "'s"), ("Kim", "’s"), ("kim", "'s")}
    assert {each[2].rpartition("-")[2:] + each[3:4] for each in made} == {("painted", "fences")}
    assert 5 < sum("-" in each[2] for each in made) < 30
