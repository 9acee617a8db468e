import pytest

from srl_plugins import InputError
from srl_plugins.apps.commands.main import main
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.languages import ENGLISH
from srl_plugins.languages.telling import foreign_language
from tests.tiny import ROOT

GERMAN = "Der Käufer darf die Ware nicht verkaufen."


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (GERMAN, "German"),
        ("Le locataire ne doit pas vendre les meubles de la maison.", "French"),
        ("El comprador no puede vender la mercancía sin permiso del dueño.", "Spanish"),
        ("Покупатель не может продать этот товар без согласия.", "Russian"),
        ("买方未经同意不得出售这些货物给任何其他人。", "Chinese"),
    ],
)
def test_another_language_is_refused_by_name(english, text, name):
    with pytest.raises(InputError, match=f"it is in {name}"):
        english.label(text)


@pytest.mark.parametrize(
    "text",
    [
        "Ludwig Mies van der Rohe",
        "Guten Tag",
        "José María Aznar met Jean-Claude Juncker in São Paulo.",
        "lol ok thx c u l8r",
    ],
)
def test_a_name_or_a_short_text_is_not(text):
    assert foreign_language(text.split(), ENGLISH) is None


def test_no_sentence_of_the_sample_is_foreign():
    sentences = list(read_corpus(ROOT / "sample" / "train.jsonl"))
    assert {foreign_language(sentence.words, ENGLISH) for sentence in sentences} == {None}


def test_a_foreign_paragraph_keeps_its_text_and_gets_no_frames(english):
    with pytest.warns(UserWarning, match="1 in German"):
        result = english.label(
            f"Ann sold the van to a man from the next town.\n\n{GERMAN}\n\nBo left."
        )
    assert [bool(sentence.frames) for sentence in result.sentences] == [True, False, True]


def test_given_words_are_not_checked_and_a_table_goes_on(english):
    assert english.label({"words": GERMAN.split(), "predicates": [6]}).frames
    table = pytest.importorskip("pandas").DataFrame({"text": [GERMAN, "Bo left."]})
    with pytest.warns(UserWarning, match="German"):
        assert english.label_table(table, "text").index.tolist() == [1]


def test_skip_bad_skips_a_foreign_file(english, tmp_path, capfd):
    (tmp_path / "a.txt").write_text(GERMAN, encoding="utf-8")
    (tmp_path / "b.txt").write_text("Bo left.")
    assert main(["label", "en", str(tmp_path), "--format", "text"]) == 1
    capfd.readouterr()
    main(["label", "en", str(tmp_path), "--format", "text", "--skip-bad"])
    output, messages = capfd.readouterr()
    assert "[V: left]" in output and "Käufer" not in output and "German" in messages
