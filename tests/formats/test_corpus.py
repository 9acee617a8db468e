import gzip
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpus import read_corpus

ROOT = Path(__file__).parents[2]
TEXTS = {
    name: (ROOT / "fixtures" / "corpora" / name).read_text()
    for name in ("propbank.gold_conll", "conll2012.gold_conll", "conll2005.conll", "treebank.mrg")
} | {"lines.jsonl": '{"words": ["Al", "ran"], "predicates": [1]}\n{"words": ["Hi"]}\n'}
SAVED_AS = {
    "no final newline": str.rstrip,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "tabs": lambda text: re.sub(" +", "\t", text),
    "spaces": lambda text: text.replace("\t", "   "),
    "trailing spaces": lambda text: text.replace("\n", " \n"),
    "extra blank lines": lambda text: "\n\n" + text.replace("\n\n", "\n\n\n") + "\n\n",
}


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(read_text, name, way):
    assert read_text(SAVED_AS[way](TEXTS[name]), name) == read_text(TEXTS[name], name)


@pytest.mark.parametrize("name", TEXTS)
def test_gzipped_and_freely_named_files(read_text, name):
    clean = read_text(TEXTS[name], name)
    assert read_text(gzip.compress(TEXTS[name].encode()), f"{name}.gz") == clean
    assert read_text(TEXTS[name], "output.txt") == clean


@pytest.mark.parametrize("name", TEXTS)
def test_a_pipe_loses_nothing(read_text, name):
    reading, writing = os.pipe()
    with open(reading), open(writing, "w") as pipe:
        pipe.write(TEXTS[name])
        pipe.close()
        assert list(read_corpus(f"/dev/fd/{reading}")) == read_text(TEXTS[name], name)


def test_nested_folders_are_read_in_order_of_their_paths(tmp_path):
    names = [
        "c.jsonl.gz",
        "a/z/1.jsonl",
        "b.jsonl",
        "a/b.jsonl",
        ".git/x.jsonl",
        "._b.jsonl",
        "x.md",
    ]
    for name in names:
        line = f'{{"words": ["{name}"]}}'.encode()
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(gzip.compress(line) if name.endswith(".gz") else line)
    (tmp_path / "empty.jsonl").touch()
    read = [sentence.words[0] for sentence in read_corpus(tmp_path)]
    assert read == ["a/b.jsonl", "a/z/1.jsonl", "b.jsonl", "c.jsonl.gz"]


def test_a_named_format_selects_a_folders_files():
    assert len(list(read_corpus(ROOT / "fixtures" / "corpora", "treebank"))) == 7


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (None, "the folder is empty. Name one file"),
        ("notes.md", "has no corpus files.*gold_conll"),
        ("a.gold_skel", "only .gold_skel files.*masked.*srl data ewt"),
        ("a.conll", "no sentences"),
    ],
)
def test_a_folder_with_nothing_to_read_says_why(tmp_path, name, message):
    if name:
        (tmp_path / name).touch()
    with pytest.raises(InputError, match=message):
        list(read_corpus(tmp_path))


def test_a_missing_path_and_an_unknown_format(tmp_path):
    with pytest.raises(InputError, match="absent: no such file"):
        list(read_corpus(tmp_path / "absent"))
    with pytest.raises(InputError, match="'conll' is not a corpus format"):
        list(read_corpus(tmp_path, "conll"))


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (b'{"words": []}\n{"words": ["caf\xe9"]}', "a.jsonl", "a.jsonl, line 2: not UTF-8"),
        ("{}".encode("utf-16"), "a.jsonl", "a.jsonl, line 1: not UTF-8"),
        (gzip.compress(b'{"words": []}\n' * 9)[:-12], "a.jsonl.gz", "a.jsonl.gz: cannot be read"),
        (b"{}", "a.jsonl.gz", "a.jsonl.gz: cannot be read"),
    ],
    ids=["latin-1", "utf-16", "truncated", "not gzip"],
)
def test_bytes_that_are_not_text(read_text, content, name, message):
    with pytest.raises(InputError, match=message):
        read_text(content, name)


def test_core_and_formats_import_no_framework():
    modules = [
        f"srl_plugins.{package}.{file.stem}"
        for package in ("core", "formats")
        for file in (ROOT / "srl_plugins" / package).glob("[a-z]*.py")
    ]
    code = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "srl_plugins.formats.corpus" in loaded
    assert not {"torch", "allennlp", "spacy"} & set(loaded)
