import json
import os
import shutil
import subprocess
import sys
from html.parser import HTMLParser

import pytest

from srl_plugins.apps.commands.main import main
from srl_plugins.formats.corpus import read_corpus
from tests.tiny import SHORT

HOSTILE = "<script>document.title='ran'</script><img/src=x>"


@pytest.fixture
def label(archive, tmp_path, capsys):
    def run(content, *options):
        (tmp_path / "input").write_text(content, encoding="utf-8")
        capsys.readouterr()
        status = main(["label", str(archive), str(tmp_path / "input"), *options])
        return status, *capsys.readouterr()

    return run


def records(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.parametrize("options", [[], ["--buffer", "1"]])
def test_text_gives_a_line_a_sentence_in_order(label, options):
    status, output, errors = label("Ann bought a kite yesterday.  Al ran.\n\nWhat a day!", *options)
    found = records(output)
    assert (status, errors) == (0, "")
    assert [(each["line"], len(each["verbs"])) for each in found] == [(1, 1), (1, 1), (3, 0)]
    (argument,) = found[1]["verbs"][0]["arguments"]
    assert found[1]["sentence"][argument["start_char"] : argument["end_char"]] == "Al"


def test_the_text_format_shows_brackets(label):
    assert label("Bo left.", "--format", "text")[1] == "[ARG0: Bo] [V: left] .\n\n"


def test_empty_input_gives_empty_output(label):
    status, output, message = label("")
    assert (status, output) == (0, "") and "it gave no text" in message


@pytest.mark.parametrize("format", ["jsonl", "conll"])
def test_output_is_a_corpus_again(label, tmp_path, format):
    _, output, _ = label(
        SHORT.read_text(), "--format", format, "--ignore-parses", "--find-predicates"
    )
    (tmp_path / "output").write_text(output)
    assert [(each.words, each.propositions) for each in read_corpus(tmp_path / "output")] == [
        (each.words, each.propositions) for each in read_corpus(SHORT)
    ]


def test_columns_survive_any_word(label, tmp_path):
    record = {"words": ["New York", "", "#", "ablated"], "predicates": [3, 0]}
    (tmp_path / "output").write_text(label(json.dumps(record), "--format", "conll")[1])
    (sentence,) = read_corpus(tmp_path / "output")
    assert sentence.words == ("New_York", "_", "#", "ablated")
    assert [each.roleset for each in sentence.propositions] == ["new_york.XX", "ablated.XX"]


def test_a_bad_line_stops_the_stream_after_whole_output_unless_skipped(label):
    content = '{"sentence": "Al ran."}\n\n{"words": 3}\n{"sentence": "Bo ate."}\n'
    for options, expected in (([], (1, [1])), (["--skip-bad"], (0, [1, 4]))):
        status, output, errors = label(content, *options)
        assert (status, [each["line"] for each in records(output)]) == expected
        assert "line 3: 'words' must be a list" in errors
    assert label(content, "--format", "html")[1].endswith("</html>\n")


def test_a_closed_pipe_ends_it_quietly(archive):
    command = [
        sys.executable,
        "-m",
        "srl_plugins.apps.commands.main",
        "label",
        archive,
        "--buffer",
        "1",
    ]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        print("Al ran.", file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["verbs"][0]["verb"] == "ran"
        process.stdout.close()
        print("Bo ate.", file=process.stdin, flush=True)
        assert (process.wait(), process.stderr.read()) == (141, "")


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.classes, self.text = set(), set(), ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.classes.update(dict(attributes).get("class", "").split())

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def page(label):
    """Gold and the parse both put `a kite` elsewhere than the model does."""
    wrong = {
        "words": ["Ann", "bought", "a", "kite", "yesterday", "."],
        "parse_spans": [[2, 4]],
        "verbs": [{"index": 1, "arguments": [{"role": "<i>", "start": 2, "end": 4}]}],
    }
    hostile = {
        "words": [HOSTILE, "ran"],
        "verbs": [{"index": 1, "roleset": HOSTILE, "tags": ["B-A0", "B-V"]}],
    }
    content = "\n".join(map(json.dumps, [wrong, hostile]))
    return label(content, "--format", "html", "--ignore-parses")[1]


def check(page):
    assert {"wrong", "missed", "broken"} <= page.classes
    assert "ARG1 “a kite” is not a parse span" in page.text and "time ARGM-TMP" in page.text
    assert HOSTILE in page.text and not {"script", "img", "i", "link"} & page.tags


def test_the_page_shows_differences_and_keeps_text_as_text(page, label):
    check(Page(page))
    assert (
        not {"wrong", "missed", "broken"}
        & Page(label(SHORT.read_text(), "--format", "html")[1]).classes
    )


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_chromium_builds_the_same_page(page, tmp_path):
    (tmp_path / "page.html").write_text(page, encoding="utf-8")
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync --dump-dom"
    flags += " --disable-background-networking --disable-component-update"
    flags += " --no-sandbox" if hasattr(os, "geteuid") and os.geteuid() == 0 else ""
    command = ["chromium", *flags.split(), f"--user-data-dir={tmp_path / 'profile'}"]
    address = (tmp_path / "page.html").as_uri()
    dom = subprocess.run([*command, address], capture_output=True, check=True, timeout=300).stdout
    check(Page(dom.decode()))
    assert b"<title>Semantic roles</title>" in dom
