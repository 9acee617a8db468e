"""A Word field gives what Word shows of it."""

import re

import pytest

import srl_plugins

MARKS = {"{": "begin", "|": "separate", "}": "end"}


def shown(folder, typed):
    """A field is typed as `{<instructions>|result}`, and a line is a paragraph."""
    docx = pytest.importorskip("docx")
    document = docx.Document()
    for line in typed.split("\n"):
        paragraph = document.add_paragraph()
        for piece in filter(None, re.split(r"([{|}]|<.*?>)", line)):
            if piece in MARKS:
                mark = {docx.oxml.ns.qn("w:fldCharType"): MARKS[piece]}
                paragraph.add_run()._r.append(docx.oxml.OxmlElement("w:fldChar", mark))
            elif piece[0] == "<":
                paragraph.add_run()._r.append(instructions := docx.oxml.OxmlElement("w:instrText"))
                instructions.text = piece[1:-1]
            else:
                paragraph.add_run(piece)
    document.save(folder / "a.docx")
    return srl_plugins.read_document(folder / "a.docx").text


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("Al {<IF 0 = 1>\nBo pays.\nCy pays.|owes} nothing.", "Al owes nothing."),
        ("{<IF >{<REF a>|not}\n{<REF b>|Bo pays.}|Al left.\nCy left.}", "Al left.\n\nCy left."),
        ('Al left.{<IF 0 = 1 ">\nBo pays.<">} Cy left.', "Al left. Cy left."),
        ("Al left.{<PAGE>\nBo paid.\n{<REF a>|Cy left.}", "Al left.\n\nBo paid.\n\nCy left."),
        ("Al left.}\nBo paid.", "Al left.\n\nBo paid."),
        ('5 {<SYMBOL 1><09 \\f "Symbol">}g', "5 µg"),
        ("{<symbol 0x2D \\f Symbol \\s 10>}20", "−20"),
        ('{<SYMBOL 109 \\f "Symbol">|µ}g', "µg"),
        ('{<SYMBOL 109 \\f "Symbol">|}g', "µg"),
        ("{<SYMBOL 8804 \\u>} {<SYMBOL 128>}5", "≤ €5"),
        ("Al may {<MACROBUTTON NoMacro not>} go.", "Al may not go."),
    ],
)
def test_a_field(tmp_path, typed, text):
    assert shown(tmp_path, typed) == text
