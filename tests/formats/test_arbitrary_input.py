"""Whatever a parser is given, it returns sound results or raises an `InputError`."""

import json
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.core.errors import InputError
from srl_plugins.formats.annotation import label_studio
from srl_plugins.formats.corpora.conll.conllu import read_words
from srl_plugins.formats.corpora.frame_files import read_frames
from srl_plugins.formats.corpora.jsonl import from_record
from srl_plugins.formats.corpus import FORMATS
from tests.core.strategies import quick
from tests.formats.test_columns import LISA
from tests.workshop.datasets.test_more_data import FRAME_FILE

FIXTURES = Path(__file__).parents[2] / "fixtures"
HEADS = FIXTURES / "corpora" / "heads"
RECORD = {
    "words": ["Al", "ran"],
    "parse": "(S (NP (NNP Al)) (VBD ran))",
    "verbs": [{"index": 1, "arguments": [{"role": "ARG0", "start": 0, "end": 0}]}],
}
CLEAN = {
    "propbank": (FIXTURES / "corpora" / "propbank.gold_conll").read_text(),
    "conll2012": (FIXTURES / "corpora" / "conll2012.gold_conll").read_text(),
    "conll2005": (FIXTURES / "corpora" / "conll2005.conll").read_text(),
    "treebank": (FIXTURES / "corpora" / "treebank.mrg").read_text(),
    "jsonl": json.dumps(RECORD),
    "text": 'Al ran. "Why?" Bo asked.',
    "frame_examples": FRAME_FILE,
    "lisa": LISA,
    "brat": "T1\tV 3 6\tran\nT2\tX 0 2\tAl\nE1\tV:T1 ARG0:T2\n#1\tNote E1\trun.02\n",
    "label-studio": label_studio.write([from_record(RECORD)])[0],
    "conllu": (HEADS / "ud.conllu").read_text(),
    "up1": (HEADS / "up1_english.conllu").read_text(),
    "finnish_propbank": (HEADS / "finnish_propbank.conllu").read_text(),
    "up2": "".join(
        "\t".join([*words.split("\t"), *roles.split("\t")[1:]]) + "\n"
        for words, roles in zip(
            (HEADS / "ud.conllu").read_text().splitlines()[9:16],
            (HEADS / "up2.conllup").read_text().splitlines()[12:19],
            strict=True,
        )
    ),
    "conll2009": (HEADS / "conll2009.txt").read_text(),
}
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 2)
    | st.floats()
    | st.sampled_from(["O", "B-V", ""]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["index", "tags", "role", "start", "end"]), inner)
    ),
    max_leaves=8,
)


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        patch = draw(st.text('()*- \t\n01V"[]{}<>&', max_size=3) | st.text(max_size=2))
        text = text[:start] + patch + text[start + draw(st.integers(0, 6)) :]
    return text.encode()


def contents(clean):
    return st.one_of(damaged(clean), damaged(clean[:60]), st.text().map(str.encode), st.binary())


def check(sentence):
    length = len(sentence.words)
    assert all(0 <= start <= end < length for start, end in sentence.parse_spans or ())
    for proposition in sentence.propositions or ():
        assert 0 <= proposition.predicate < length
        assert all(0 <= span.start <= span.end < length for span in proposition.spans)
        assert all(left.end < right.start for left, right in pairwise(proposition.spans))


@pytest.mark.parametrize("format", FORMATS)
@quick
@given(st.data())
def test_corpus_files(read_text, tmp_path, format, data):
    (tmp_path / "corpus.txt").write_text("Al ran.")
    content = data.draw(contents(CLEAN[format]))
    for named in (format, None):
        with suppress(InputError):
            for sentence in read_text(content, "corpus", named):
                check(sentence)


@pytest.mark.parametrize("key", ["words", "parse", "parse_spans", "predicates", "verbs"])
@quick
@given(values)
def test_record_fields(key, value):
    with suppress(InputError):
        check(from_record({"words": RECORD["words"], key: value}))


@pytest.mark.parametrize("key", ["index", "roleset", "tags", "arguments"])
@quick
@given(values)
def test_verb_fields(key, value):
    with suppress(InputError):
        check(from_record(RECORD | {"verbs": [RECORD["verbs"][0] | {key: value}]}))


@quick
@given(contents((FIXTURES / "frames" / "say.xml").read_text()))
def test_frame_files(tmp_path, content):
    (tmp_path / "a.xml").write_bytes(content)
    with suppress(InputError):
        assert all("".join(roles).isdigit() for roles in read_frames(tmp_path).values() if roles)


@quick
@given(contents("# text = Al ran\n1\tAl\t_\n2\tran\t_\n\n1\tHi\t_\n"))
def test_conllu_files(tmp_path, content):
    (tmp_path / "a.conllu").write_bytes(content)
    with suppress(InputError):
        assert all(words and all(words) for words in read_words(tmp_path / "a.conllu"))
