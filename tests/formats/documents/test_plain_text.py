"""Plain text, as programs other than an editor write it."""

import gzip

import pytest


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("pur-\nchase", "purchase"),
        ("re-\r\nturn", "return"),
        ("pur\xadchase", "purchase"),
        ("pur\xad\nchase", "purchase"),
        ("ﬁnance", "finance"),
        ("co-\nown", "co-own"),
    ],
)
def test_a_broken_word_is_read_whole_and_its_offsets_lead_back(english, typed, word):
    text = f"The bank will {typed} the land."
    found, clean = english.label([text, f"The bank will {word} the land."])
    assert found.to_sentence() == clean.to_sentence()
    (frame,) = found.frames
    assert text[frame.start_char : frame.end_char] == typed


def test_a_hyphen_that_belongs_stays(text):
    broken = text("a.txt", content="They sold the well-\nknown farm.")[1]
    assert broken == text("b.txt", content="They sold the well-known farm.")[1]


def test_lines_of_a_proportional_font_are_joined(text):
    lines = [
        "It will fill in the little rills that trickle into it, till all is still, and",
        "Mammoth Mowers and Wm. Manham & Co. were",
        "summoned to mow the meadow. If it is still ill kept in April, it is",
        "Commander Womack who must answer.",
    ]
    joined = text("a.txt", content=" ".join(lines))[1]
    assert text("b.txt", content="\n".join(lines))[1] == joined and len(joined) == 2


@pytest.mark.parametrize("first", ["Update - *new*", "Note - (see *below*)", "Price - *"])
def test_stars_and_dashes_do_not_make_a_corpus(text, first):
    status, sentences, _ = text("a.txt", content=f"{first}\nAl left the town.\n")
    assert status == 0 and sentences[-1] == "Al left the town ."


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_read_when_it_is_named(text, encoding):
    content = "The café’s owner paid £5.\n".encode(encoding)
    status, _, messages = text("a.txt", content=content)
    assert status == 1 and "--encoding" in messages
    assert text("a.txt", "--encoding", encoding)[1] == ["The café ’s owner paid £ 5 ."]


def test_gzip_with_another_name_is_named(text):
    status, _, messages = text("a.txt", content=gzip.compress(b"Al left."))
    assert status == 1 and "gzip" in messages
