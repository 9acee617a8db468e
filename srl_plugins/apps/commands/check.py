"""Count what a corpus holds, and flag likely mistakes. It needs no model.

The status is 1 if any sentence cannot be read, or with --strict if anything is flagged.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from srl_plugins import ENGLISH_CODE
from srl_plugins.core.errors import InputError
from srl_plugins.core.evaluation.census import Census
from srl_plugins.core.evaluation.held_out import sentence_key
from srl_plugins.core.roles import arguments as argument_spans
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora import json_layouts, jsonl
from srl_plugins.formats.corpora.json_doubts import doubts
from srl_plugins.formats.corpus import FORMATS, corpus_files, read_corpus
from srl_plugins.formats.lines import scan_lines
from srl_plugins.languages import Language, get_language

_SHOWN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("corpus", metavar="CORPUS", type=Path, help="a corpus file or folder")
    add("--dev", metavar="CORPUS", type=Path, help="flag the sentences that this one has too")
    add("--input-format", choices=FORMATS, help="by default, the name and first rows tell")
    add("--language", default=ENGLISH_CODE, help="how raw text is split; by default, en")
    add("--strict", action="store_true", help="end with status 1 if anything is flagged")


def run(arguments: argparse.Namespace) -> None:
    language, census = get_language(arguments.language), Census()
    held_out = read_corpus(arguments.dev, None, language) if arguments.dev else ()
    keys = {sentence_key(each.words) for each in held_out} - {""}
    faults: list[InputError] = []
    records: list[str] = []
    lost: list[str] = []
    crossing, shared = [], []
    for file in corpus_files(arguments.corpus, arguments.input_format):
        try:
            sentences = read_corpus(
                file, arguments.input_format, language, faults.append, report=lost.append
            )
            for number, sentence in enumerate(sentences, 1):
                census.add(sentence)
                place = f"{file}, sentence {number}"
                crossing += [f"{place}: {each}" for each in _crossing(sentence)]
                if keys and sentence_key(sentence.words) in keys:
                    shared.append(f"{place}: {' '.join(sentence.words):.80}")
        except InputError as error:
            faults.append(error)
        records += _doubts(file, language) if file.is_file() else []
    flagged = {
        "Cannot be read": list(map(str, faults)),
        "Annotation that is not kept": lost,
        "Role names that are alike": list(census.alike_roles()),
        "Keys that are ignored or disagree": records,
        "Arguments that cross the tree": crossing,
        f"Also in {arguments.dev}": shared,
    }
    print(*census.summary(), sep="\n")
    for heading, found in flagged.items():
        if found:
            more = [f"and {len(found) - _SHOWN:,} more"] * (len(found) > _SHOWN)
            print(f"\n{heading}: {len(found):,}", *found[:_SHOWN], *more, sep="\n  ")
    if faults or (arguments.strict and any(flagged.values())):
        raise InputError("some of it cannot be read" if faults else "it has likely mistakes")


def _crossing(sentence: Sentence) -> Iterator[str]:
    spans = sentence.parse_spans or frozenset()
    for proposition in sentence.propositions or ():
        for role, start, end in argument_spans(proposition.spans):
            if (start, end) not in spans and any(
                start < first <= end < last or first < start <= last < end for first, last in spans
            ):
                yield f"{role} “{' '.join(sentence.words[start : end + 1]):.80}”"


def _doubts(file: Path, language: Language) -> Iterator[str]:
    for number, line in scan_lines(file):
        if isinstance(line, str) and line.lstrip().startswith("{"):
            try:
                record = jsonl.parse_line(line)
                if json_layouts.is_foreign(record):
                    continue
                sentence = jsonl.from_record(record, language)
            # Reading the corpus has reported it.
            except InputError:
                continue
            yield from (f"{file}, line {number}: {each}" for each in doubts(record, sentence))
