import zipfile

from srl_plugins.apps.commands.main import main
from srl_plugins.core.sentence import Proposition, Span
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.workshop.datasets import finnish, open_names
from srl_plugins.workshop.datasets.more_data import FRAMES

FRAME_FILE = """<frameset><predicate><roleset id="hand_in.02">
<roles><role n="0" descr="giver"/></roles>
<example name="good"><text>Kim handed it in to pass .</text><propbank>
  <rel relloc="1 3">handed in</rel>
  <arg type="ARG0" start="0" end="0">Kim</arg>
  <arg type="ARGM-PNC" start="4" end="5">to pass</arg>
</propbank></example>
<example name="misplaced"><text>Kim handed it in</text><propbank>
  <rel relloc="1">handed</rel><arg type="ARG0" start="2" end="2">Kim</arg>
</propbank></example>
<example name="trace"><text>*PRO* handing in</text><propbank><rel relloc="1"/></propbank></example>
</roleset></predicate></frameset>"""


def test_examples_become_a_corpus_that_labels_one_predicate(tmp_path, capsys):
    command = ["data", "examples", str(tmp_path / "out"), "--from", str(tmp_path)]
    assert main(command) == 1 and "no subfolder" in capsys.readouterr().err
    (tmp_path / FRAMES.name / "frames").mkdir(parents=True)
    (tmp_path / FRAMES.name / "frames" / "hand.xml").write_text(FRAME_FILE)
    assert main(command) == 0 and "not being well formed: 2" in capsys.readouterr().out
    (sentence,) = read_corpus(tmp_path / "out" / "examples.jsonl")
    spans = (Span("ARG0", 0, 0), Span("V", 1, 1), Span("C-V", 3, 3), Span("ARGM-PRP", 4, 5))
    assert sentence.propositions == (Proposition(1, spans, "hand_in.02"),)
    assert not sentence.all_predicates
    assert list(read_corpus(tmp_path / "out" / "frames", "frame_examples")) == [sentence]


def test_speeches_become_utf8_files_in_one_folder(tmp_path, capsys):
    command = ["data", "speeches", str(tmp_path / "out"), "--from", str(tmp_path)]
    (tmp_path / "state_union.zip").write_bytes(b"PK")
    assert main(command) == 1 and "truncated" in capsys.readouterr().err
    with zipfile.ZipFile(tmp_path / "state_union.zip", "w") as members:
        members.writestr("state_union/1950-A.txt", b"Kim\xa1\xa6s \xbd")
        members.writestr("state_union/README", b"notes")
    assert main(command) == 0
    files = {each.name: each.read_text("utf-8") for each in (tmp_path / "out").iterdir()}
    assert files == {"1950-A.txt": "Kim’s ½"}


def test_names_are_read_from_conll_tags_and_a_partys_role_is_no_name(tmp_path, capsys):
    command = ["data", "names", str(tmp_path / "out"), "--from", str(tmp_path)]
    assert main(command) == 1 and "has no open-names/" in capsys.readouterr().err
    rows = "-DOCSTART- O\n\nAnn I-PER\nLee I-PER\nBo B-PER\nOslo I-LOC\nthe O\nLender I-PER\n"
    for name in open_names.NAMES.patterns:
        (file := tmp_path / "open-names" / name).parent.mkdir(parents=True)
        file.write_text(rows)
    assert main(command) == 0
    (sentence,) = read_corpus(tmp_path / "out" / "wikigold.jsonl")
    assert sentence.names == (Span("person", 0, 1), Span("person", 2, 2), Span("place", 3, 3))
    assert len(list(read_corpus(tmp_path / "out" / "loans.jsonl"))) == 2


def test_finnish_is_split_so_that_no_sentence_is_in_two_files(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(finnish, "_TRAINING", 2)
    command = ["data", "finnish", str(tmp_path / "out"), "--from", str(tmp_path)]
    assert main(command) == 1 and "has no finnish-propbank/" in capsys.readouterr().err
    files = [
        tmp_path / source.name / name
        for source in (finnish.PROPBANK, *finnish.TREEBANKS)
        for name in source.patterns
    ]
    for file, words in zip(files, ("abcD", "de", "Aef", "fg"), strict=True):
        file.parent.mkdir(exist_ok=True)
        file.write_text("".join(f"1\t{word}\t_\tX\t_\t_\t0\troot\t_\t_\n\n" for word in words))
    assert main(command) == 0
    train, dev, test, trees = (
        [each.words[0] for each in read_corpus(tmp_path / "out" / f"{name}.conllu")]
        for name in ("train", "dev", "test", "trees")
    )
    assert (len(train), sorted(train + dev), test, trees) == (2, [*"abc"], [*"de"], [*"fg"])
