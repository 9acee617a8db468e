"""brat's files, as brat leaves them after corrections."""

import pytest

from srl_plugins.apps.commands.main import main
from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.formats.stream import InputReader
from tests import tiny

TEXT = "Ann sold the\nold van today.\n"
SPANS = "T1\tPredicate 4 8\tsold\nT2\tArgument 0 3\tAnn\n"
EVENT = f"{SPANS}E1\tPredicate:T1 ARG0_:T2\n"


@pytest.fixture
def read(tmp_path):
    """Gives each frame's roleset and arguments, and what was reported."""

    def run(annotations, text=TEXT):
        (tmp_path / "a.txt").write_bytes(text.encode())
        (tmp_path / "a.ann").write_bytes(annotations.encode())
        reported = []
        frames = [
            (frame.roleset, [(r, " ".join(sentence.words[a : b + 1])) for r, a, b in frame.spans])
            for sentence in read_corpus(tmp_path, report=reported.append)
            for frame in sentence.propositions
        ]
        return frames, reported

    return run


@pytest.mark.parametrize(
    ("written", "role"),
    {
        "ARG0_2": "ARG0",
        "ARG0_13": "ARG0",
        "ARG0": "ARG0",
        "ARG2": "ARG2",
        "ARG12": "ARG1",
        "Seller2": "Seller",
        "ARGM-TMP3": "ARGM-TMP",
        "Slot1": "Slot1",
    }.items(),
)
def test_a_repeats_number_goes_even_if_the_first_use_was_deleted(read, written, role):
    frames, reported = read(f"{SPANS}E1\tPredicate:T1 {written}:T2\n")
    assert (frames, reported) == ([(None, [(role, "Ann"), ("V", "sold")])], [])


def test_a_role_that_the_configuration_declares_keeps_its_number(read, tmp_path):
    (tmp_path / "annotation.conf").write_text("[events]\nPredicate\tSlot2*:Argument\n")
    assert read(f"{SPANS}E1\tPredicate:T1 Slot2:T2\n")[0][0][1][0] == ("Slot2", "Ann")


@pytest.mark.parametrize(
    ("span", "pieces"),
    [
        ("9 12;13 20\tthe old van", [("ARG1", "the old van")]),
        ("9 12;17 20\tthe van", [("ARG1", "the"), ("C-ARG1", "van")]),
    ],
)
def test_pieces_are_one_span_if_only_space_parts_them(read, span, pieces):
    ((_, found),), _ = read(f"{SPANS}T3\tArgument {span}\nE1\tPredicate:T1 ARG0_:T2 ARG1_:T3\n")
    assert found[2:] == pieces


@pytest.mark.parametrize("counted", [True, False])
def test_a_byte_order_mark_moves_no_span(read, counted):
    annotations = EVENT.replace("4 8", "5 9").replace("0 3", "1 4") if counted else EVENT
    assert read(annotations, "\ufeff" + TEXT) == read(EVENT)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("T3\tArgument 21 26\ttoday", "'today' is in no event"),
        ("A1\tNegation E1", "the attribute 'Negation E1'"),
        ("#1\tAnnotatorNotes E1\tcheck this", "the note 'check this'"),
        ("#1\tAnnotatorNotes T2\tsell.01", "is on no predicate"),
        ("*\tEquiv T1 T2", "the equivalence"),
        ("N1\tReference T2 People:7\tAnn", "the normalisation"),
    ],
)
def test_what_is_not_kept_is_reported_and_fails_a_strict_check(read, tmp_path, capsys, line, said):
    frames, (report,) = read(f"{EVENT}{line}\n")
    assert frames == [(None, [("ARG0", "Ann"), ("V", "sold")])]
    assert "a.ann, line 4" in report and said in report
    assert main(["check", str(tmp_path)]) == 0
    assert main(["check", str(tmp_path), "--strict"]) == 1
    assert said in capsys.readouterr().out


def test_a_repeated_id_loses_no_event(read):
    frames, (report,) = read(f"{EVENT}T3\tPredicate 13 16\told\nE1\tPredicate:T3\n")
    assert len(frames) == 2 and "line 5: E1 is used twice" in report
    with pytest.raises(InputError, match="line 4: T2 names another span"):
        read(f"{EVENT}T2\tArgument 21 26\ttoday\n")


@pytest.mark.parametrize("target", ["E1", "T1"])
def test_a_roleset_may_be_on_the_event_or_its_trigger(read, target):
    assert read(f"{EVENT}#1\tAnnotatorNotes {target}\tsell.01\n")[0][0][0] == "sell.01"


def test_an_empty_file_has_no_frames(read):
    assert read("") == ([], [])


def test_it_is_read_beside_another_corpus_and_when_it_is_to_be_labelled(read, tmp_path):
    read(EVENT)
    (tmp_path / "b.jsonl").write_bytes(tiny.SHORT.read_bytes())
    assert len(list(read_corpus(tmp_path))) == 1 + len(list(read_corpus(tiny.SHORT)))
    (request,) = InputReader().read(tmp_path / "a.ann")
    assert request.sentence.labelled and request.sentence.words[:2] == ("Ann", "sold")
