import json

import pytest

from srl_plugins import InputError
from srl_plugins.apps.commands.main import main
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.formats.documents.text import split_document
from srl_plugins.formats.language_check import in_language
from srl_plugins.formats.requests import from_document
from srl_plugins.formats.stream import InputReader
from srl_plugins.languages import ENGLISH, MANY, get_language
from srl_plugins.languages.telling import is_foreign, telling_words
from tests.tiny import ROOT

GERMAN = "Der Käufer darf die Ware nicht verkaufen."
ARABIC = "لا يجوز للمشتري أن يبيع البضاعة دون إذن من المالك في أي وقت."
HAUSA = "Mai saye ba zai iya sayar da kayan ba tare da izinin mai su ba."
DISHES = "We had coq au vin, foie gras, pommes frites and crème brûlée."
GLOSSES = "Samsung (삼성전자) sued Apple in Seoul (서울특별시)."
ENGLISH_SENTENCE = "Ann sold the van to a man from the next town."


def check(text, language=ENGLISH, **options):
    """Returns the sentences, and the warnings."""
    requests = [one.trimmed() for one in from_document(split_document(text, language=language))]
    said = []
    return list(in_language(requests, language, said.append, **options)), said


def labelled(requests):
    return [request.sentence.propositions is None for request in requests]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (GERMAN, "German"),
        ("Le locataire ne doit pas vendre les meubles de la maison.", "French"),
        ("El comprador no puede vender la mercancía sin permiso del dueño.", "Spanish"),
        ("EL COMPRADOR NO PUEDE VENDER LA MERCANCÍA SIN PERMISO.", "Spanish"),
        ("El Comprador No Puede Vender La Mercancía Sin Permiso Del Dueño.", "Spanish"),
        ("Hij was niet in de winkel.", "Dutch"),
        ("Он не врач.", "Russian"),
    ],
)
def test_another_language_is_refused_by_name(text, name):
    with pytest.raises(InputError, match=f"it is in {name}, .* `xx` knows {name}"):
        check(text)


@pytest.mark.parametrize("language", [ENGLISH, MANY])
@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("खरीदार मालिक की अनुमति के बिना सामान नहीं बेच सकता।", "Hindi"),
        ("வாங்குபவர் உரிமையாளரின் அனுமதியின்றி பொருட்களை விற்க முடியாது.", "Tamil"),
        ("ক্রেতা মালিকের অনুমতি ছাড়া পণ্য বিক্রি করতে পারবেন না।", "Bengali"),
        ("买方未经同意不得出售这些iPhone给任何其他人。", "Chinese"),
        ("KÖPAREN FÅR INTE SÄLJA VARORNA UTAN TILLSTÅND.", "Swedish"),
        ("Han skal have penge for at købe den nye bil.", "(Danish|another language)"),
        (HAUSA, "Hausa"),
        ("La aĉetanto ne rajtas vendi la varojn sen permeso de la posedanto.", "Esperanto"),
        # Maori, which the library lacks.
        ("Kāore te kaihoko e āhei ki te hoko i ngā taonga.", "another language"),
    ],
)
def test_a_language_that_no_model_knows_is_not_taken_for_the_nearest(text, name, language):
    with pytest.raises(InputError, match=f"it is in {name}, and the model knows only"):
        check(text, language)


@pytest.mark.parametrize("language", [ENGLISH, MANY])
@pytest.mark.parametrize(
    "text",
    [
        DISHES,
        GLOSSES,
        "Their phở bò tái, bánh mì thịt nướng and gỏi cuốn were great.",
        "The börek, köfte, lahmacun, çorba and künefe were amazing.",
        "Beijing 北京市人民政府办公厅 sued Apple.",
        "Wojciech Szczęsny, Grzegorz Krychowiak, Łukasz Piszczek and Jakub Błaszczykowski played.",
        "Wojciech Szczęsny, Grzegorz Krychowiak, Łukasz Piszczek, Jakub Błaszczykowski",
        "Lewandowski And Szczęsny Sign New Deals With Górnik Zabrze",
        "TNF-α, IL-1β, IFN-γ increased.",
        "Ludwig Mies van der Rohe",
    ],
)
def test_names_glosses_and_dishes_leave_a_sentence_english(text, language):
    requests, said = check(text, language)
    assert all(labelled(requests)) and not said
    assert {request.source.language for request in requests} <= {None, "en"}


@pytest.mark.parametrize(
    "text",
    [
        "Guten Tag",
        "lol ok thx c u l8r",
        "Dan asked.",
        "Szczęsny\n\nKrychowiak\n\nBłaszczykowski",
        "José María de la Cruz y Borbón met Juan del Río de los Santos.",
    ],
)
def test_what_shows_no_language_is_labelled(text):
    assert all(labelled(check(text)[0]))


def test_no_sentence_of_the_sample_is_foreign():
    corpus = read_corpus(ROOT / "sample" / "train.jsonl")
    assert not check("\n\n".join(" ".join(sentence.words) for sentence in corpus))[1]


def test_a_model_of_a_language_with_no_folder_takes_its_own():
    texts = ["Köparen får inte sälja varorna utan tillstånd.", GERMAN]
    assert [is_foreign(telling_words(text), get_language("sv")) for text in texts] == [False, True]


@pytest.mark.parametrize("language", [ENGLISH, MANY])
def test_a_foreign_sentence_is_named_and_its_paragraph_is_labelled(language):
    requests, (said,) = check(f"Ann sold the van. {ARABIC} Bo didn't leave.", language)
    assert labelled(requests) == [True, False, True]
    assert said.startswith("a sentence in Arabic got no frames") and ARABIC[:20] in said
    assert requests[2].sentence.words == ("Bo", "did", "n't", "leave", ".")


def test_a_sentence_is_read_by_its_own_languages_rules_or_not_at_all():
    text = f"{GERMAN} " * 6 + "The man from the town didn't buy it."
    requests, said = check(text, MANY)
    assert [request.source.language for request in requests] == ["de"] * 6 + ["en"]
    assert "n't" in requests[-1].sentence.words and not said
    assert labelled(check(text, MANY, keeps_words=True)[0]) == [True] * 6 + [False]


def test_a_document_is_judged_whole_and_not_by_its_start():
    requests, said = check("\n\n".join([GERMAN] * 500 + [ENGLISH_SENTENCE] * 501))
    assert labelled(requests) == [False] * 500 + [True] * 501
    assert len(said) == 21 and said[-1].startswith("in all, 500 sentences")
    with pytest.raises(InputError, match="German"):
        check("\n\n".join([ENGLISH_SENTENCE] * 5 + [GERMAN] * 20))


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl", "live.txt"])
def test_a_foreign_row_is_named_and_stops_nothing(tmp_path, name):
    texts, said = [GERMAN, DISHES, GLOSSES], []
    lines = {
        "a.csv": ["text", *(f'"{text}"' for text in texts)],
        "a.jsonl": [json.dumps({"sentence": text}) for text in texts],
    }.get(name, texts)
    (file := tmp_path / name).write_text("\n".join(lines), encoding="utf-8")
    column = "text" if name == "a.csv" else None
    reader = InputReader(
        text_column=column, live=name == "live.txt", report=said.append, checks_language=True
    )
    assert labelled(reader.read(file)) == [False, True, True]
    (message,) = said
    assert message.startswith(f"{file}, row " if column else f"{file}, line 1: ")
    assert message.endswith(f"it is in German, which got no frames: {GERMAN!r}")


def test_a_foreign_sentence_keeps_its_text_and_gets_no_frames(english):
    with pytest.warns(UserWarning, match="a sentence in German"):
        result = english.label(f"{ENGLISH_SENTENCE} {GERMAN} Bo left.")
    assert [bool(sentence.frames) for sentence in result.sentences] == [True, False, True]
    assert result.sentences[1].text == GERMAN
    with pytest.raises(InputError, match=r"it is in German.*any_language=True"):
        english.label(GERMAN)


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
