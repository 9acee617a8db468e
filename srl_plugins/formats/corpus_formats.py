"""The table of corpus formats, which give sentences. A new one is one file, and one row here."""

import re

from srl_plugins.formats.annotation import brat, label_studio
from srl_plugins.formats.corpora import frame_examples, json_layouts, treebank
from srl_plugins.formats.corpora.conll import (
    conll2005,
    conll2009,
    conll2012,
    conllu,
    lisa,
    propbank,
    universal_propbank,
)
from srl_plugins.formats.documents import records, text
from srl_plugins.formats.format import Format, Kind

_TASKS = r'(?s)\s*(\[\s*\{\s*(?=").*"data"\s*:\s*\{|(\[\s*\{|\{\s*\n).*"annotations"\s*:\s*\[)'
_LANGUAGE = ("language",)


def _always(line: str) -> bool:
    return True


def _never(line: str) -> bool:
    return False


# Where two rows fit a file, the first counts.
CORPORA = {
    "propbank": Format(propbank.read, ("gold_conll", ".conll")),
    "conll2012": Format(conll2012.read, ("gold_conll", ".conll"), takes=("skip",)),
    "conll2005": Format(conll2005.read, (".conll", ".conll05", "-set")),
    "lisa": Format(lisa.read, (".bio",)),
    "jsonl": Format(
        json_layouts.read,
        (".jsonl", ".json", ".ndjson"),
        takes=_LANGUAGE,
        starts=_always,
        objects=records.read_lines,
        has_records=True,
    ),
    "brat": Format(brat.read, (".ann",), takes=("language", "report"), starts=_never),
    "label-studio": Format(
        label_studio.read,
        (".json",),
        takes=("language", "skip", "report"),
        opening=re.compile(_TASKS),
        objects=records.read_whole,
    ),
    "treebank": Format(
        treebank.read,
        (".mrg", ".parse", ".ptb", ".tree", ".trees"),
        starts=lambda line: line.startswith("("),
    ),
    "text": Format(text.read, (".txt",), Kind.TEXT, _LANGUAGE, _always, on_request=True),
    "frame_examples": Format(
        frame_examples.read,
        (".xml",),
        starts=_never,
        opening=re.compile(r"(?s)\s*(<[?!].*)?<frameset\b"),
        on_request=True,
    ),
    "conllu": Format(conllu.read, (".conllu",)),
    "up1": Format(conllu.read_labelled, (".conllu",)),
    "finnish_propbank": Format(conllu.read_labelled, (".conllu",)),
    "up2": Format(universal_propbank.read, universal_propbank.ENDINGS, takes=("skip",)),
    "conll2009": Format(conll2009.read, (".conll", ".conll09", ".conll2009")),
}
