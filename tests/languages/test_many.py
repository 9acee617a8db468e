"""Splitting the languages that have a folder, and finding which one a text is in."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from srl_plugins import InputError
from srl_plugins.formats.documents.text import split_document
from srl_plugins.formats.raw_text import words_at
from srl_plugins.formats.stream import InputReader
from srl_plugins.languages import FOLDERS, MANY, get_language
from srl_plugins.languages.finding import chosen_language, find_language

SOLD = {
    "cs": "Soused včera neprodal své staré auto.",
    "de": "Der Nachbar hat sein altes Auto gestern nicht verkauft.",
    "en": "The neighbour did not sell his old car yesterday.",
    "es": "El vecino no vendió su coche viejo ayer.",
    "fi": "Naapuri ei myynyt vanhaa autoaan eilen.",
    "fr": "Le voisin n'a pas vendu sa vieille voiture hier.",
    "id": "Tetangga itu tidak menjual mobil tuanya kemarin.",
    "it": "Il vicino non ha venduto la sua vecchia macchina ieri.",
    "nl": "De buurman heeft zijn oude auto gisteren niet verkocht.",
    "pl": "Sąsiad nie sprzedał wczoraj swojego starego samochodu.",
    "pt": "O vizinho não vendeu o seu carro velho ontem.",
    "ru": "Сосед вчера не продал свою старую машину.",
    "vi": "Người hàng xóm không bán chiếc xe cũ.",
}
SWEDISH = "Grannen sålde inte sin gamla bil i går, eftersom köparen aldrig kom till gården."


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("de", "Am 3. Mai ging Dr. Ott z.B. zum Arzt.", "Am 3. Mai ging Dr. Ott z.B. zum Arzt ."),
        ("de", "Er gewann mit 3. Die Fans jubelten.", "Er gewann mit 3 .|Die Fans jubelten ."),
        (
            "de",
            "„Nein!“, rief er. „Nie.“ So war es.",
            "„ Nein ! “ , rief er .|„ Nie . “|So war es .",
        ),
        ("fr", "Qu'a-t-il dit aujourd'hui du prix ?", "Qu' a -t-il dit aujourd'hui du prix ?"),
        ("fr", "« Il pleut. » M. Roux part.", "« Il pleut . »|M. Roux part ."),
        ("it", "Dell'acqua, un po' di 3,5 litri.", "Dell' acqua , un po ' di 3,5 litri ."),
        ("es", "¿Vino del sur? Sí.", "¿ Vino del sur ?|Sí ."),
        ("cs", "Je-li čas, např. dnes.", "Je -li čas , např. dnes ."),
        ("fi", "EU:n raja-asema sulkeutui.", "EU:n raja-asema sulkeutui ."),
        ("ru", "В 1990 г. А. Попов ушёл. Всё.", "В 1990 г. А. Попов ушёл .|Всё ."),
    ],
)
def test_words_and_sentences(code, text, expected):
    document = split_document(text, language=get_language(code))
    assert "|".join(" ".join(words_at(text, one)) for one in document.sentences) == expected


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.sampled_from(list(FOLDERS)), st.text("al3é .-'«»\"!:@\u0301Z", max_size=30))
def test_every_character_but_space_is_in_one_word(code, text):
    language = get_language(code)
    sentences = language.sentences(text, language.word_offsets(text))
    assert "".join("".join(words_at(text, one)) for one in sentences) == "".join(text.split())


@pytest.mark.parametrize("code", SOLD)
def test_one_sentence_shows_its_language(code):
    assert find_language(SOLD[code]).code == code


def test_a_title_has_its_documents_language_and_a_foreign_paragraph_its_own():
    parts = ["Grand Prix", *[SOLD["de"]] * 6, SOLD["fr"], SWEDISH, "Ende"]
    document = split_document("\n\n".join(parts), language=MANY)
    assert [source.language for source in document.sources] == [*["de"] * 7, "fr", "mul", "de"]


def test_a_language_that_has_no_folder_is_refused(tmp_path):
    (file := tmp_path / "a.txt").write_text(SWEDISH, encoding="utf-8")
    with pytest.raises(InputError, match="it is in Swedish, and the model knows only Czech, Dutch"):
        list(InputReader(language=MANY, checks_language=True).read(file))
    with pytest.raises(InputError, match="does not know the language 'sv'"):
        chosen_language(MANY.code, "sv")
    with pytest.raises(InputError, match="`xx` knows it"):
        chosen_language("en", "de")


def test_the_text_before_a_fault_is_not_lost_while_the_language_is_sought(tmp_path):
    (file := tmp_path / "a.txt").write_bytes(SOLD["de"].encode() + b"\n\nGut.\n\n\xff\n")
    read = []
    with pytest.raises(InputError, match="line 5"):
        read += InputReader(language=MANY).read(file)
    assert [request.source.language for request in read] == ["de", "de"]
