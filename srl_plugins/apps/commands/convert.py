"""Write a corpus in another format. What the new format cannot hold is reported.

For brat, OUT is a folder. For Label Studio, the labelling interface is written beside OUT, as XML.
A name that ends in .gz is compressed.
"""

import argparse
import gzip
import sys
from collections.abc import Iterator
from pathlib import Path

from srl_plugins import ENGLISH_CODE
from srl_plugins.apps.commands.support.options import skipping
from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.annotation import brat, label_studio
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.corpora.conll import propbank
from srl_plugins.formats.corpus import FORMATS, read_corpus
from srl_plugins.formats.outputs import conllu_output
from srl_plugins.formats.skipping import advising
from srl_plugins.formats.staging import staged
from srl_plugins.languages import get_language

# What each format loses.
_LOST = {
    "jsonl": {"labels of trees"},
    "propbank": {"trees", "marks of partial labels"},
    "conllu": {"bounds of spans", "bracketed trees", "marks of partial labels"},
    "conllu-misc": {"bounds of spans", "bracketed trees", "marks of partial labels"},
    "brat": {"trees", "marks of partial sentences"},
    "label-studio": {"trees", "marks of partial sentences"},
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("corpus", metavar="CORPUS", type=Path, help="a corpus file or folder")
    add("output", metavar="OUT", type=Path, help="where to write it; no file is replaced")
    add("--to", choices=[*_LOST, "conll"], required=True, help="`conll` is `propbank`")
    add("--input-format", choices=FORMATS, help="by default, the name and first rows tell")
    add("--language", default=ENGLISH_CODE, help="how raw text is split; by default, en")
    add("--skip-bad", action="store_true", help="report a malformed sentence, and go on past it")


def run(arguments: argparse.Namespace) -> None:
    format, output = "propbank" if arguments.to == "conll" else arguments.to, arguments.output
    language = get_language(arguments.language)
    skip = skipping("convert") if arguments.skip_bad else None
    with advising("give --skip-bad"):
        corpus = list(read_corpus(arguments.corpus, arguments.input_format, language, skip))
    if format == "propbank" and not all(each.labelled for each in corpus):
        raise InputError(
            "some sentences have no labels, and CoNLL would say they have no predicates"
        )
    files = _files(corpus, format, output.name)
    with staged(output if format == "brat" else output.parent) as stage:
        for name, text in files.items():
            content = text.encode()
            zipped = name.lower().endswith(".gz")
            (stage / name).write_bytes(gzip.compress(content, mtime=0) if zipped else content)
    print(f"{output} holds {len(corpus):,} sentences")
    if lost := _LOST[format].intersection(own for each in corpus for own in _held(each)):
        print(f"Warning: {format} does not keep the {', the '.join(sorted(lost))}", file=sys.stderr)


def _files(corpus: list[Sentence], format: str, name: str) -> dict[str, str]:
    if format == "brat":
        return brat.write(corpus)
    if format == "label-studio":
        return dict(zip((name, f"{name}.xml"), label_studio.write(corpus), strict=True))
    if format == "jsonl":
        return {name: jsonl.write(corpus)}
    if format == "conllu":
        return {name: "".join(map(conllu_output.write_sentence, corpus))}
    if format == "conllu-misc":
        tables = (conllu_output.write_sentence(given, None, at) for at, given in enumerate(corpus))
        return {name: "".join(tables)}
    return {name: "".join(propbank.write(each, at) for at, each in enumerate(corpus))}


def _held(sentence: Sentence) -> Iterator[str]:
    frames = sentence.propositions or ()
    has = {
        "trees": sentence.parse_spans is not None,
        "labels of trees": sentence.phrases is not None,
        "bracketed trees": sentence.parse_spans is not None and not sentence.conllu,
        "bounds of spans": any(each.spans and each.heads is None for each in frames),
        "marks of partial sentences": not sentence.all_predicates,
        "marks of partial labels": not sentence.all_predicates or any(f.partial for f in frames),
    }
    return (name for name in has if has[name])
