"""Roles in the named columns of CoNLL-U Plus, and in the MISC column of plain CoNLL-U."""

import pytest
from spacy.training.converters import conllu_to_docs

from srl_plugins.apps.commands.main import main
from srl_plugins.core.heads import labelled_heads
from srl_plugins.core.sentence import Span
from srl_plugins.formats.corpus import read_corpus
from tests import tiny

ROWS = [
    "1 Ann Ann PROPN _ _ 2 nsubj",
    "2 sold sell VERB _ _ 0 root",
    "3 vans van NOUN _ _ 2 obj",
]
NAMES = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL"
GOLD = "sell.01 A0:1|A1:3"


@pytest.mark.parametrize(
    ("names", "roles"),
    [
        (" ".join(f"STANZA:{name}" for name in NAMES.split()) + " GOLD:PRED GOLD:ARGHEADS", GOLD),
        (f"{NAMES} DEPS MISC GOLD:PRED GOLD:ARGHEADS", f"_ _ {GOLD}"),
        (f"{NAMES} GOLD:ARGHEADS GOLD:PRED", "A0:1|A1:3 sell.01"),
        (f"{NAMES} UP:PRED UP:ARGHEADS GOLD:PRED GOLD:ARGHEADS", f"buy.01 A2:1 {GOLD}"),
    ],
)
@pytest.mark.parametrize("skip", [None, print])
@pytest.mark.parametrize("name", ["gold.conllup", "gold.conllu"])
def test_the_first_line_says_where_the_gold_roles_are(tmp_path, names, roles, skip, name):
    blank = " ".join("_" for _ in roles.split())
    rows = [f"{row} {roles if 'sold' in row else blank}".replace(" ", "\t") for row in ROWS]
    (tmp_path / name).write_text(f"# global.columns = {names}\n" + ("\n".join(rows) + "\n\n") * 2)
    first, second = read_corpus(tmp_path / name, skip=skip)
    assert first == second and first.words == ("Ann", "sold", "vans")
    (frame,) = first.propositions
    assert frame.roleset == "sell.01" and first.tree.parents == (1, -1, 1)
    assert frame.spans == (Span("A0", 0, 0), Span("V", 1, 1), Span("A1", 2, 2))


@pytest.mark.parametrize("name", ["up1_english.conllu", "finnish_propbank.conllu"])
def test_roles_in_misc_leave_ten_columns_and_read_back(tmp_path, name):
    written = tmp_path / "out.conllu"
    assert main(["convert", str(tiny.HEADS / name), str(written), "--to", "conllu-misc"]) == 0
    text = written.read_text("utf-8")
    assert {line.count("\t") for line in text.splitlines() if line[:1].isdigit()} == {9}

    def roles(path):
        return [
            (frame.predicate, frame.roleset, labelled_heads(frame, sentence.tree))
            for sentence in read_corpus(path)
            for frame in sentence.propositions or ()
        ]

    assert roles(written) == roles(tiny.HEADS / name) != []


def test_spacy_converts_labelled_text(exported, tmp_path, capsys):
    (tmp_path / "in.txt").write_text("Ann bought a kite yesterday.\n")
    assert main(["label", str(exported), str(tmp_path / "in.txt"), "--format", "conllu-misc"]) == 0
    text = capsys.readouterr().out
    (doc,) = conllu_to_docs(text, no_print=True)
    assert doc.text.strip() == "Ann bought a kite yesterday."
    assert "# sent_id = 1" in text and "Roleset=buy.01|Roles=1:ARG0," in text
