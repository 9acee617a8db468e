import pytest

from srl_plugins.apps.commands.main import main
from srl_plugins.formats.corpora.conll.word_rows import read_blocks
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.languages import get_language
from srl_plugins.workshop.datasets.finnish import PROPBANK
from srl_plugins.workshop.datasets.languages.conventions import harmonised
from srl_plugins.workshop.datasets.languages.resplitting import resplit
from srl_plugins.workshop.datasets.languages.sources import LATVIAN, TREEBANKS, VIETNAMESE

FRENCH = """\
1 Al Al PROPN _ _ 2 nsubj _ _
2 parle parler VERB _ Mood=Ind 0 root _ _
3-4 du _ _ _ _ _ _ _ _
3 de de ADP _ _ 5 case _ _
4 le le DET _ _ 5 det _ _
5 prix prix NOUN _ _ 2 obl:arg _ SpaceAfter=No
6 . . PUNCT _ _ 2 punct _ _
""".replace(" ", "\t")
VIETNAMESE_TREE = """\
1 Al Al PROPN _ _ 2 nsubj _ _
2 đồng~ý đồng~ý VERB _ _ 0 root _ _
""".replace(" ", "\t").replace("~", " ")


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("fr", FRENCH, "Al/2/nsubj parle/0/root du/4/case prix/2/obl ./2/punct"),
        ("vi", VIETNAMESE_TREE, "Al/2/nsubj đồng/0/root ý/2/goeswith"),
    ],
)
def test_a_tree_moves_onto_the_words_of_raw_text(tmp_path, code, text, expected):
    (file := tmp_path / "a.conllu").write_text(text, encoding="utf-8")
    rows = harmonised(resplit(next(read_blocks(file)), get_language(code)))
    assert " ".join(f"{row[1]}/{row[6]}/{row[7]}" for row in rows) == expected


def test_no_training_tree_is_kept_back_or_has_gold_roles(tmp_path):
    def sentence(name):
        return FRENCH.replace("Al", name) + "\n"

    trees = "".join(map(sentence, ("Kept", "Own", "Gold", "Kept", "Fresh")))
    for source in (*TREEBANKS, PROPBANK, VIETNAMESE, LATVIAN):
        for name in source.patterns:
            (file := tmp_path / source.name / name).parent.mkdir(parents=True, exist_ok=True)
            gold = trees.replace("\tdu\t", "\tdele\t") if source in TREEBANKS else sentence("Gold")
            file.write_text(gold, encoding="utf-8")
    assert main(["data", "languages", str(tmp_path / "out"), "--from", str(tmp_path)]) == 0
    train, kept = (
        [" ".join(one.words) for one in read_corpus(tmp_path / "out" / part / "pl.conllu")]
        for part in ("train", "kept")
    )
    assert train == ["Own parle de le prix .", "Fresh parle dele prix ."]
    assert kept == ["Kept parle dele prix ."]
