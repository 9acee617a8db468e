"""Which files of a folder are read."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpora.conll import universal_propbank
from srl_plugins.formats.corpora.conll.columns import MASKED_ADVICE
from srl_plugins.formats.detection import JSON, opened
from srl_plugins.formats.format import Kind
from srl_plugins.formats.lines import STDIN
from srl_plugins.formats.readers import READERS, ends_with, missing_libraries, named_format
from srl_plugins.formats.skipping import Report

_NOTES = re.compile(
    r"(?i)(read_?me|licen[cs]e|copying|change(s|log)|notes?|contributing|citation|authors|eval)\b"
)


def _endings(kind: Kind) -> tuple[str, ...]:
    rows = (row for row in READERS.values() if row.kind is kind and not row.on_request)
    return tuple(sorted({ending for row in rows for ending in row.endings}))


def _ending_in(files: list[Path], endings: tuple[str, ...]) -> list[Path]:
    return [file for file in files if ends_with(file, endings)]


def corpus_files(path: Path, format: str | None) -> list[Path]:
    """A folder with no corpus files gives its plain text."""
    if not path.exists():
        raise InputError("no such file or folder", path)
    if not path.is_dir():
        return [path]
    endings = READERS[format].endings if format else _endings(Kind.CORPUS)
    files = list(_walk(path, lambda message: None))
    if wanted := _ending_in(files, endings):
        return without_companions(wanted)
    _check_not_masked(path, files)
    texts = [file for file in _ending_in(files, (".txt",)) if not _NOTES.match(file.name)]
    if texts and not format:
        return texts
    raise InputError(
        f"{path}: the folder {'has no corpus files' if files else 'is empty'}. Name one file, or "
        f"a folder of files that end in {', '.join(endings)}; `srl data ewt` fetches a corpus"
    )


def _check_not_masked(folder: Path, files: list[Path]) -> None:
    if _ending_in(files, ("_skel",)):
        raise InputError(f"only .gold_skel files, whose words are masked. {MASKED_ADVICE}", folder)


def without_companions(files: list[Path]) -> list[Path]:
    """CoNLL-U is no corpus of its own if it lends Universal PropBank 2.0 its words, or if it is
    among `gold_conll` files, as the trees of their sentences are after `srl data ewt`.
    """
    if _ending_in(files, ("gold_conll",)):
        files = [file for file in files if not ends_with(file, (".conllu",))]
    lenders = set(map(universal_propbank.companion, _ending_in(files, universal_propbank.ENDINGS)))
    return [file for file in files if file not in lenders]


def all_files(path: Path, outputs: Sequence[Path] = ()) -> list[Path]:
    """Returns every file that reading a path may depend on, without the command's own `outputs`."""
    files = list(_walk(path, lambda message: None)) if path.is_dir() else [path]
    return list(_without_output(files, lambda message: None, outputs))


def input_files(
    path: Path, format: str | None, tables: bool, report: Report, outputs: Sequence[Path] = ()
) -> list[Path]:
    """What is to be labelled. With `tables`, a folder gives its tables and JSON.

    All that is passed over is reported.
    """
    if path == STDIN:
        return [path]
    if not path.is_dir():
        return list(_without_output(corpus_files(path, format), report))
    files = list(_without_output(list(_walk(path, report)), report, outputs))
    if format and READERS[format].kind is not Kind.TEXT:
        wanted = without_companions(_ending_in(files, READERS[format].endings))
    elif tables:
        wanted = _ending_in(files, _endings(Kind.TABLE) + JSON)
    else:
        wanted = list(filter(_is_plain, files)) if format else _texts_and_corpora(files)
    reasons = {file: reason for file in wanted if (reason := _why_not(file))}
    # With nothing else to read, the first of those says what is wrong.
    wanted = [file for file in wanted if file not in reasons] or wanted
    if not wanted:
        _check_not_masked(path, files)
        kinds = "tables or JSON files" if tables else "texts, no documents and no corpus files"
        advice = "" if tables or not files else "For tables, give {text_column}"
        raise InputError(
            f"the folder {f'has no {kinds}' if files else 'is empty'}", path, advice=advice
        )
    for file in sorted(set(files) - set(wanted)):
        report(f"passed over {file}; {reasons.get(file, 'name it to label it')}")
    return wanted


def _texts_and_corpora(files: list[Path]) -> list[Path]:
    documents = _endings(Kind.DOCUMENT)
    texts = [file for file in files if _is_plain(file) or ends_with(file, documents)]
    # brat makes an empty file for a text that is yet to be annotated.
    corpora = [file for file in _ending_in(files, _endings(Kind.CORPUS)) if file.stat().st_size]
    if any(not ends_with(file, JSON) for file in corpora):
        # A text with a corpus file's name has the same sentences.
        twins = {file.with_suffix(".txt") for file in corpora}
        texts = [file for file in texts if file not in twins and not _NOTES.match(file.name)]
    if texts:
        corpora = [file for file in corpora if not ends_with(file, JSON) or _holds_sentences(file)]
    return sorted({*texts, *without_companions(corpora)})


def _is_plain(file: Path) -> bool:
    return ends_with(file, (".txt",)) or not Path(file.name.removesuffix(".gz")).suffix


def _why_not(file: Path) -> str | None:
    format = named_format(file)
    if not (format and READERS[format].opens_file):
        return None
    return missing_libraries(format) if file.stat().st_size else "it is empty"


def _without_output(
    files: list[Path], report: Report, named: Sequence[Path] = ()
) -> Iterator[Path]:
    """The shell makes the file of `> folder/out.txt` before the folder is read."""
    outputs = [file.stat() for file in named if file.exists()]
    for descriptor in (1, 2):
        with suppress(OSError):
            outputs.append(os.fstat(descriptor))
    for file in files:
        if file.is_file() and any(os.path.samestat(file.stat(), output) for output in outputs):
            report(f"passed over {file}, which is this command's output")
        else:
            yield file


def _walk(folder: Path, report: Report) -> Iterator[Path]:
    for entry in sorted(folder.iterdir()):
        # Office keeps a `~$` file beside a document that is open.
        if entry.name.startswith((".", "~$")):
            report(f"passed over {entry}, which is hidden")
        elif entry.is_file():
            yield entry
        elif entry.is_dir() and not entry.is_symlink():
            yield from _walk(entry, report)
        else:
            report(f"passed over {entry}; name it to label it")


def _holds_sentences(file: Path) -> bool:
    with suppress(ValueError, RecursionError), opened(file) as given:
        if not READERS[given.format].has_records:
            return READERS[given.format].kind is Kind.CORPUS
        first = next((line.text for line in given.lines if str(line.text).strip()), "")
        record = json.loads(str(first))
        return isinstance(record, dict) and not record.keys().isdisjoint({"sentence", "words"})
    return False
