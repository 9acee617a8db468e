import gzip
import json
import tracemalloc
from itertools import count

import pytest

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError
from srl_plugins.core.limits import MAX_TREE_DEPTH, MAX_WORDS
from srl_plugins.formats.corpora.jsonl import from_record, parse_line
from srl_plugins.formats.corpus import FORMATS, read_corpus

ROWS = {
    "propbank": "doc 0 {index} word NN {bit} - -",
    "conll2012": "doc 0 {index} word NN {bit} - - - - * -",
    "conll2005": "word NN {bit} * - -",
}


def long_sentence(format, length):
    if format == "jsonl":
        return json.dumps({"words": ["word"] * length})
    if format == "text":
        return "word " * length
    if format == "treebank":
        return "(S " + "(NN word)\n" * length + ")"
    return "\n".join(ROWS[format].format(index=index, bit="-") for index in range(length))


def deep_sentence(format, depth):
    tree = "(X " * (depth - 1) + "(NN word" + ")" * depth
    if format in ROWS:
        return ROWS[format].format(index=0, bit="(X" * depth + "*" + ")" * depth)
    return tree if format == "treebank" else json.dumps({"words": ["word"], "parse": tree})


@pytest.mark.parametrize("format", [*ROWS, "jsonl", "treebank", "text"])
def test_words_a_sentence(read_text, format):
    assert len(read_text(long_sentence(format, MAX_WORDS), "a", format)[0].words) == MAX_WORDS
    line = 1 if format in ("jsonl", "text") else MAX_WORDS + 1
    with pytest.raises(InputError, match=f"a, line {line}: .*more than 5,000 words"):
        read_text(long_sentence(format, MAX_WORDS + 1), "a", format)


@pytest.mark.parametrize("format", [*ROWS, "jsonl", "treebank"])
def test_tree_depth(read_text, format):
    assert read_text(deep_sentence(format, MAX_TREE_DEPTH), "a", format)[0].parse_spans == {(0, 0)}
    with pytest.raises(InputError, match=r"a, line 1: .*more than 1,000 deep"):
        read_text(deep_sentence(format, MAX_TREE_DEPTH + 1), "a", format)


@pytest.mark.parametrize("format", FORMATS)
def test_a_huge_line_is_refused_without_being_held(tmp_path, monkeypatch, format):
    monkeypatch.setattr(limits, "MAX_LINE_BYTES", 10_000)
    (tmp_path / "a.gz").write_bytes(gzip.compress(b"\n" + b"x" * 5_000_000, compresslevel=1))
    tracemalloc.start()
    try:
        with pytest.raises(
            InputError, match=r"a\.gz, line 2: the line is longer than 10,000 bytes"
        ):
            list(read_corpus(tmp_path / "a.gz", format))
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_a_row_with_more_columns_than_any_sentence_needs(read_text):
    with pytest.raises(InputError, match="line 1: the row has more than 5,012 columns"):
        read_text("* " * 5013)


def test_the_line_limit_counts_bytes(read_text, monkeypatch):
    line = '{"words": ["猫"]}'
    monkeypatch.setattr(limits, "MAX_LINE_BYTES", len(line.encode()))
    assert len(read_text(f"{line}\r\n{line}", "a.jsonl")) == 2
    for read in (parse_line, lambda text: read_text(text, "a.jsonl")):
        with pytest.raises(InputError, match="the line is longer"):
            read(line + " ")


@pytest.mark.parametrize("format", [*ROWS, "treebank"])
def test_a_sentence_of_many_long_lines_is_refused_early(tmp_path, monkeypatch, format):
    monkeypatch.setattr(limits, "MAX_LINE_BYTES", 10_000)
    lines = ((number, f"(X (NN {'x' * 1000})") for number in count(1))
    with pytest.raises(InputError, match=r"line 10: the (sentence|tree) is longer than"):
        list(FORMATS[format].read(tmp_path, lines))


@pytest.mark.parametrize("text", ["go " * (MAX_WORDS + 1), "go! " * 3000], ids=["spaces", "marks"])
def test_words_of_raw_text(text):
    with pytest.raises(InputError, match="'sentence': the sentence has more than 5,000 words"):
        from_record({"sentence": text})


def test_bytes_of_a_record_that_was_never_a_line(monkeypatch):
    monkeypatch.setattr(limits, "MAX_LINE_BYTES", 100)
    with pytest.raises(InputError, match="'sentence' is longer than 100 bytes"):
        from_record({"sentence": "x" * 101})
