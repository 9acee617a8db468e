"""PDFs whose layout misleads."""

import pytest

import srl_plugins
from tests.formats.documents.conftest import HARD

LINE = "BT /F 12 Tf 72 700 Td (The tenant shall not pay the rent.) Tj ET"
STRIKE = "163.5 703.5 m 181 703.5 l"


def blocks(path):
    return srl_plugins.read_document(path).text.split("\n\n")


def drawn(folder, page, *forms):
    """A page may draw the forms `/X0` and so on, each given as its matrix and its content."""
    names = "".join(f"/X{at} {5 + at} 0 R" for at in range(len(forms)))
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"
    resources = f"/Resources<</Font<</F {font}>>/XObject<<{names}>>>>"

    def stream(keys, content):
        return f"<<{keys}/Length {len(content)}>>stream\n{content}\nendstream"

    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R{resources}>>",
        stream("", page),
        *(
            stream(f"/Subtype/Form/BBox[0 0 999 999]/Matrix[{matrix}]{resources}", content)
            for matrix, content in forms
        ),
    ]
    body = "".join(f"{at} 0 obj\n{text}\nendobj\n" for at, text in enumerate(objects, 1))
    (folder / "a.pdf").write_text(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF", "latin-1")
    return blocks(folder / "a.pdf")


def test_wide_gaps_in_justified_text_cut_no_sentence():
    first, second = blocks(HARD / "justified.pdf")
    assert "Ten withdrew. None of the participants developed a rash during" in first
    assert "It was empty. The driver never acknowledged that" in second


def test_no_two_cells_are_joined():
    found = blocks(HARD / "cells.pdf")
    assert len(found) == 10 and found[4] == "The tenant" and found[5].startswith("The tenant must")


def test_a_box_stands_outside_the_sentence():
    first, box, _ = blocks(HARD / "pull-quote.pdf")
    assert (
        first.endswith("repairs would begin in the spring.") and first.count("Monday that the") == 2
    )
    assert box.startswith("Visitors") and box.endswith("quay.")


def test_cells_of_one_word_with_equal_gaps_stay_apart(tmp_path):
    cells = [(72 + 50 * x, 700 - 16 * y, "Ann" if y else "Bob") for y in range(3) for x in range(4)]
    page = " ".join(f"BT /F 12 Tf {x} {y} Td ({word}) Tj ET" for x, y, word in cells)
    assert drawn(tmp_path, page) == [word for *_, word in cells]


@pytest.mark.parametrize(
    ("page", "forms"),
    [
        ("1 0 0 1 20 -300 cm /X0 Do", [("0.5 0 0 0.5 40 90", f"{LINE} {STRIKE} S")]),
        (
            "0.8 0 0 0.8 9 9 cm /X0 Do",
            [("1 0 0 1 0 -50", "/X1 Do"), ("1 0 0 1 5 0", f"{LINE} {STRIKE} S")],
        ),
        (f"{LINE} 1 0 0 1 163 703 cm /X0 Do", [("1 0 0 1 0 0", "0 0 18 0.6 re f")]),
        (f"{LINE} 72 100 m 300 100 l {STRIKE} S", []),
    ],
)
def test_a_strike_is_found_wherever_it_is_drawn(tmp_path, page, forms):
    assert drawn(tmp_path, page, *forms) == ["The tenant shall pay the rent."]


def test_a_line_in_a_form_that_is_placed_elsewhere_strikes_nothing(tmp_path):
    found = drawn(tmp_path, f"{LINE} 1 0 0 1 0 -5 cm /X0 Do", ("1 0 0 1 0 0", f"{STRIKE} S"))
    assert found == ["The tenant shall not pay the rent."]


def test_an_accent_that_stands_beside_a_letter_stays(tmp_path):
    assert drawn(tmp_path, "BT /F 12 Tf 72 700 Td (It is ~a or e^a.) Tj ET") == ["It is ~a or e^a."]
