"""Plain text, tables and folders, as people have them."""

import gzip
import json
import textwrap

import pytest

from srl_plugins.core.errors import InputError
from srl_plugins.formats.documents.text import split_document
from srl_plugins.formats.stream import InputReader
from tests.tiny import CORPUS

PROSE = [
    "The harbour board met on a wet Tuesday to hear Dr. Okafor, who had spent the winter counting "
    "boats for the U.S. Coast Survey. She said that the channel was silting up (by about 2 ft. a "
    'year) and that nobody had noticed. "Why not?" the chairman asked. Nobody knew.',
    "A vote was taken. It went against dredging, although the pilots, the ferry company and Mayor "
    "Lindqvist had all written to say that they would rather pay now than later.",
]


def sentences(text, lines="auto"):
    found = split_document(text, lines).sentences
    return [" ".join(text[own[0][0] : own[-1][1]].split()) for own in found]


def read(path, content=None, **options):
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(InputReader(**options).read(path))


def placed(requests, *keys):
    return [(each.text, *(getattr(each.source, key) for key in keys)) for each in requests]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("indent", ["", "    "])
def test_wrapped_prose_gives_the_sentences_of_unwrapped(tmp_path, ending, indent):
    wanted = sentences("\n\n".join(PROSE))
    assert len(wanted) == 6
    for width in range(40, 121, 4):
        wrapped = [textwrap.indent(textwrap.fill(each, width), indent) for each in PROSE]
        text = "\n\n".join(wrapped).replace("\n", ending)
        assert sentences(text) == wanted, width
        found = read(tmp_path / "a.txt", "\ufeff\n" + text)
        assert [" ".join(each.text.split()) for each in found] == wanted
        for each in found:
            before = ("\n" + text)[: each.source.sentence_start]
            assert ("\n" + text).startswith(before + each.text)
            assert each.line == len((before + "x").splitlines())


@pytest.mark.parametrize(
    "lines",
    [
        ["The board met on Tuesday.", "It voted against dredging the channel.", "Nobody cheered."],
        ["Board votes against dredging plan", "Ferry firm warns of winter delays", "Pilots quit"],
        ["Harbour board votes against dredging after a long night", "The pilots were not pleased."],
        [
            "We need:",
            "- a boat that floats in all weathers",
            "- two oars and a spare one",
            "- luck",
        ],
        ["1. Untie the boat from the quay wall", "2. Row it out past the harbour light"],
        ["the ferry was late again this morning", "the crew were kind about it though"],
    ],
)
def test_sentences_headlines_and_items_stay_a_line_each(lines):
    assert sentences("\n".join(lines)) == lines


def test_a_wrapped_item_and_a_broken_string_are_joined():
    items = ["- Bring a boat that floats in all kinds of weather and\n  has a lamp", "- Bring oars"]
    assert sentences("\n".join(items)) == [" ".join(each.split()) for each in items]
    assert sentences("Kim bought\na boat.") == ["Kim bought a boat."]


@pytest.mark.parametrize(
    ("mode", "wanted"),
    [
        ("keep", ["Al ran.", "Bo", "Ate", "Yes"]),
        ("join", ["Al ran.", "Bo Ate", "Yes"]),
        ("sentences", ["Al ran. Bo", "Ate", "Yes"]),
    ],
)
def test_the_other_meanings_of_a_lines_end(tmp_path, mode, wanted):
    assert sentences("Al ran. Bo\nAte\n\nYes", mode) == wanted
    assert len(read(tmp_path / "a", "Al ran. Bo\nAte\n\nYes", lines=mode)) == len(wanted)


def test_a_paragraph_with_no_end_is_read_in_pieces_and_loses_nothing():
    text = textwrap.fill(" ".join(PROSE * 200), 72)
    assert sentences(text) == sentences(" ".join(PROSE)) * 200


def test_a_folder_gives_every_text_and_reports_the_rest(tmp_path):
    (tmp_path / "sub").mkdir()
    contents = {"a.txt": "Al ran.", "NOTES": "Bo ate.", "notes.json": '{\n "a": 1\n}', ".x": ""}
    contents |= {"b.pdf": "", "sub/c.jsonl": '{"sentence": "Hi."}'}
    for name, content in contents.items():
        (tmp_path / name).write_text(content)
    (tmp_path / "sub" / "d.TXT.gz").write_bytes(gzip.compress(b"Bo left."))
    reported = []
    found = placed(read(tmp_path, report=reported.append), "file")
    names = {
        "Bo ate.": "NOTES",
        "Al ran.": "a.txt",
        "Hi.": "sub/c.jsonl",
        "Bo left.": "sub/d.TXT.gz",
    }
    assert found == [(text, str(tmp_path / name)) for text, name in names.items()]
    assert all(
        name in line for name, line in zip([".x", "b.pdf", "notes.json"], reported, strict=True)
    )


def test_the_notes_beside_a_corpus_are_reported_and_not_labelled(tmp_path):
    (tmp_path / CORPUS.name).write_bytes(CORPUS.read_bytes())
    (tmp_path / "README.txt").write_text("Notes.")
    reported = []
    assert all(each.sentence.labelled for each in read(tmp_path, report=reported.append))
    assert len(reported) == 1 and "README.txt" in reported[0]


RECORDS = [
    {"id": 7, "review": "Al ran. Bo ate."},
    {"id": 8, "review": None},
    {"id": 9, "review": "Hi"},
]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "id,review\n7,Al ran.\n"),
        ("a.txt", "id\treview\n7\tAl ran.\n"),
        ("a", '"id";"review"\n7;Al ran.\n'),
        ("a.json", json.dumps(RECORDS, indent=2)),
        ("a.txt", json.dumps(RECORDS[0], indent=2)),
        ("a", json.dumps(RECORDS)),
        ("a.jsonl", json.dumps(RECORDS[0])),
    ],
)
def test_a_table_or_json_is_never_prose(tmp_path, name, content):
    with pytest.raises(InputError, match=r"The (columns|keys) are id, review.*--text-column"):
        read(tmp_path / name, content)
    assert read(tmp_path / name, text_column="review")[0].text == "Al ran."
    with pytest.raises(InputError, match=r"is 'text'\. The (columns|keys) are id, review"):
        read(tmp_path / name, text_column="text")


@pytest.mark.parametrize(
    "content",
    ["\n".join(map(json.dumps, RECORDS)), json.dumps({"data": RECORDS}, indent=1)],
)
def test_each_sentence_of_an_object_has_its_id(tmp_path, content):
    found = read(tmp_path / "a.json", content, text_column="review")
    wanted = [("Al ran.", 7, 1, 0), ("Bo ate.", 7, 1, 8), ("Hi", 9, 3, 0)]
    assert placed(found, "id", "row", "sentence_start") == wanted


def test_a_key_may_be_nested_and_a_kept_one_missing(tmp_path):
    content = '{"post": {"body": "Hi", "by": "Al"}, "score": NaN}'
    content += '\n{"post": {"body": "Bye"}, "x": 1}'
    found, _ = read(
        tmp_path / "a", content, text_column="post.body", keep=["post.by", "score", "x"]
    )
    assert found.source.kept == {"post.by": "Al", "score": None, "x": None}


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("top", ["", "\ufeff", "Feedback, May\n\n"])
def test_cells_keep_their_quotes_breaks_and_row_numbers(tmp_path, delimiter, top):
    content = 'Stars|review\r\n5|"Al said ""no, thanks"".\r\n\r\nBo ate."\r\n3|\r\n  \r\n1|Hi'
    found = read(
        tmp_path / "a.csv",
        top + content.replace("|", delimiter),
        text_column="review",
        keep=["stars"],
    )
    assert placed(found, "row", "kept", "sentence_start") == [
        ('Al said "no, thanks".', 1, {"stars": "5"}, 0),
        ("Bo ate.", 1, {"stars": "5"}, 25),
        ("Hi", 3, {"stars": "1"}, 0),
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [(b"2,Al ran, Bo ate", "3 cells"), (b'2,"Al ran', "not closed"), (b"2,\xff", "not UTF-8")],
)
def test_a_bad_row_is_named_and_swallows_no_other(tmp_path, row, cause):
    content, errors = b"n,text\n1,Hi\n" + row + b"\n3,Bye\n", []
    with pytest.raises(InputError, match=f"a.csv, line 3: .*{cause}"):
        read(tmp_path / "a.csv", content, text_column="text")
    found = read(tmp_path / "a.csv", text_column="text", skip=errors.append)
    assert (placed(found, "row"), len(errors)) == ([("Hi", 1), ("Bye", 3)], 1)


def test_a_quote_in_unquoted_tsv_is_text(tmp_path):
    found = read(tmp_path / "a.tsv", 'n\ttext\n1\t"Hi" he said\n2\t"Bye\n3\tSo', text_column="text")
    assert [each.text for each in found] == ['"Hi" he said', '"Bye', "So"]
