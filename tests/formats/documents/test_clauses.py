"""Clauses are numbered as the contract refers to them."""

import pytest

import srl_plugins


def clauses(path):
    return [source.clause for source in srl_plugins.read_document(path).sources]


@pytest.mark.parametrize(
    ("name", "content", "wanted"),
    [
        (
            "a.md",
            "1. Al pays.\n2. Bo sells.\n   1. Bo shall not:\n\n      (a) lie;\n\n      (b) hide.\n"
            "   2. Bo may go.\n3. Cy signs.\n",
            "1 2 2.1 2.1(a) 2.1(b) 2.2 3",
        ),
        (
            "a.md",
            "1. Al pays.\n1. Bo sells.\n    1. Bo shall not:\n        - (a) lie;\n"
            "        - (b) hide.\n    1. Bo may go.\n        1. He may run.\n",
            "1 2 2.1 2.1(a) 2.1(b) 2.2 2.2.1",
        ),
        (
            "a.md",
            "2. **Use**\n   1. Bo shall not:\n      a. lie;\n      b. hide.\n   2. Bo may go.\n",
            "2 2.1 2.1(a) 2.1(b) 2.2",
        ),
        (
            "a.md",
            "## 2. Use\n\n1. Bo shall not:\n   (a) lie;\n   (b) hide.\n2. Bo may go.\n"
            "3. Cy may go.\n\n## 3. Rent\n\n1. Al pays.\n",
            "2 2.1 2.1(a) 2.1(b) 2.2 2.3 3 3.1",
        ),
        (
            "a.html",
            "<ol start=2><li>Bo sells.<ol><li>Bo shall not:<ol type=a><li>lie to:<ol><li>Al;"
            "</ol></ol><li>Bo may go.</ol></ol>",
            "2 2.1 2.1(a) 2.1(a)(1) 2.2",
        ),
        (
            "a.txt",
            "2. Use\n\n(1) Bo shall not:\n\n(a) lie;\n\n(2) Bo may go.\n",
            "2 2(1) 2(1)(a) 2(2)",
        ),
    ],
)
def test_nested_lists(tmp_path, name, content, wanted):
    (tmp_path / name).write_text(content)
    assert clauses(tmp_path / name) == wanted.split()


@pytest.mark.parametrize("second", ["%2.", "%1.%2", "%1.%2."])
def test_nested_lists_in_word(tmp_path, second):
    docx = pytest.importorskip("docx")
    document, space = docx.Document(), docx.oxml.ns.nsdecls("w")
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{label}"/></w:lvl>'
        for depth, (form, label) in enumerate(
            [("decimal", "%1."), ("decimal", second), ("lowerLetter", "(%3)")]
        )
    )
    document.part.numbering_part.element[:] = map(
        docx.oxml.parse_xml,
        [
            f'<w:abstractNum {space} w:abstractNumId="1">{levels}</w:abstractNum>',
            f'<w:num {space} w:numId="1"><w:abstractNumId w:val="1"/></w:num>',
        ],
    )
    texts = ["Al pays.", "Bo sells.", "Bo shall not:", "lie.", "Bo may go.", "Cy signs."]
    for depth, text in zip([0, 0, 1, 2, 1, 0], texts, strict=True):
        numbering = document.add_paragraph(text)._p.get_or_add_pPr().get_or_add_numPr()
        numbering.get_or_add_ilvl().val, numbering.get_or_add_numId().val = depth, 1
    document.save(tmp_path / "a.docx")
    assert clauses(tmp_path / "a.docx") == "1 2 2.1 2.1(a) 2.2 3".split()


def test_words_styles_for_lists_nest_by_their_indent(tmp_path):
    document = pytest.importorskip("docx").Document()
    for style in ["", "", " 2", " 2", ""]:
        document.add_paragraph("Al pays.", f"List Number{style}")
    document.save(tmp_path / "a.docx")
    assert clauses(tmp_path / "a.docx") == "1 2 2.1 2.2 3".split()
