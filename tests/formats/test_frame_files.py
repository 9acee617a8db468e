from pathlib import Path

import pytest

from srl_plugins.core.errors import InputError
from srl_plugins.core.frames import is_forbidden
from srl_plugins.formats.corpora.frame_files import read_frames, read_whole
from srl_plugins.formats.corpus import read_corpus

FIXTURES = Path(__file__).parents[2] / "fixtures"


def test_both_layouts():
    frames = read_frames(FIXTURES / "frames")
    assert frames["try.01"] == {"0": "who attempts", "1": "what is attempted"}
    assert frames["pick_up.04"] == {"0": "who lifts", "1": "what is lifted"}
    assert frames["be.03"] == frames["give.LV"] == {}


def test_one_file_and_only_its_numbered_roles():
    frames = read_frames(FIXTURES / "frames" / "buy.xml")
    assert {name: "".join(roles) for name, roles in frames.items()} == {"buy.01": "01234"}


def test_the_frames_cover_the_corpus_fixtures():
    frames = read_frames(FIXTURES / "frames")
    for sentence in read_corpus(FIXTURES / "corpora" / "propbank.gold_conll"):
        for each in sentence.propositions if sentence.labelled else ():
            assert each.roleset in frames
            assert not any(is_forbidden(span.role, each.roleset, frames) for span in each.spans)


def test_every_malformed_file_is_named(tmp_path):
    (tmp_path / "a.xml").write_text("<frameset>\n<roleset id='a.01'>\n</frameset>")
    (tmp_path / "b.xml").write_text("<frameset/>")
    (tmp_path / "c.xml").write_text("<html/>")
    (tmp_path / "d.xml").write_text("<frameset><roleset/></frameset>")
    with pytest.raises(InputError) as error:
        read_frames(tmp_path)
    assert str(error.value).replace(f"{tmp_path}/", "").splitlines() == [
        "a.xml, line 3: not well-formed XML: mismatched tag",
        "c.xml: the root is <html>, where a frame file has <frameset>",
        "d.xml: a <roleset> has no id",
        "To go on without them, move them away, or in training set skip_bad",
    ]


def test_no_frame_files(tmp_path):
    with pytest.raises(InputError, match="no frame files"):
        read_frames(tmp_path)


def test_malformed_files_can_be_skipped(tmp_path):
    (tmp_path / "a.xml").write_text("<frameset>")
    (tmp_path / "b.xml").write_text('<frameset><roleset id="go.01"/></frameset>')
    with pytest.raises(InputError, match="skip_bad"):
        read_whole(tmp_path)
    skipped = []
    assert list(read_whole(tmp_path, skipped.append).frames) == ["go.01"]
    assert ["a.xml, line 1" in str(each) for each in skipped] == [True]
