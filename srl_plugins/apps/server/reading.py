"""Turns a request's texts, or its file, into sentences."""

import asyncio
import os
import re
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from srl_plugins.apps.server.apart import run_apart
from srl_plugins.apps.server.bodies import FILE_FIELDS, Options
from srl_plugins.apps.server.errors import too_much
from srl_plugins.apps.server.settings import SMALL_BODY_BYTES, Limits
from srl_plugins.core.documents import Source
from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpora.jsonl import checked_text
from srl_plugins.formats.detection import opened
from srl_plugins.formats.documents.tables import delimited
from srl_plugins.formats.documents.text import split_document
from srl_plugins.formats.language_check import in_language
from srl_plugins.formats.readers import READERS
from srl_plugins.formats.requests import Request, from_document, from_record
from srl_plugins.formats.skipping import Report
from srl_plugins.formats.stream import InputReader
from srl_plugins.languages import Language, get_language

# So much is split in a millisecond or two, which other requests can wait for.
_INLINE_CHARACTERS, _INLINE_TEXTS = 2_000, 50
_NAME_BYTES = 200


class Text(NamedTuple):
    """One that has an `error` has no sentences."""

    sentences: Sequence[Request] = ()
    error: InputError | None = None
    warnings: Sequence[str] = ()
    # For a table, the number that a spreadsheet shows for each row, by the row's first line.
    sheet_rows: Mapping[int, int] = {}

    @property
    def message(self) -> str | None:
        """The error, with its advice in the words of a request."""
        return self.error.worded(_FIELDS) if self.error else None


# It takes a text's number, from 1, the text, and what is told of its warnings.
_Split = Callable[[int, Any, Report], Iterable[Request]]
# How a request spells the options that an error may advise.
_FIELDS = {name: f"the field {name}" for name in (*FILE_FIELDS, "any_language")}


async def read_texts(
    texts: Sequence[Any], options: Options, language: Language, limits: Limits
) -> list[Text]:
    return await _read_list(texts, partial(_as_document, language.code, options), limits)


async def read_sentences(texts: Sequence[str], language: Language, limits: Limits) -> list[Text]:
    """Each is taken as one sentence."""
    return await _read_list(texts, partial(_as_sentence, language.code), limits)


async def read_file(
    name: str, content: bytes, fields: dict[str, Any], language: Language, limits: Limits
) -> list[Text]:
    with tempfile.TemporaryDirectory(prefix="srl-upload-") as folder:
        path = Path(folder, file_name(name))
        read = partial(_read_upload, path, content, fields, language.code, limits.words)
        return await run_apart(read, limits.reading_seconds, len(content))


def file_name(given: str) -> str:
    """The last part of an upload's name, fit to name a file. Its ending tells the format."""
    name = re.sub(r'[\x00-\x1f<>:"|?*]', "_", re.split(r"[/\\]", given)[-1])
    name = name.encode(errors="replace")[-_NAME_BYTES:].decode(errors="ignore")
    return name if name.strip(".- ") else "upload"


async def _read_list(texts: Sequence[Any], split: _Split, limits: Limits) -> list[Text]:
    if len(texts) > limits.texts:
        raise too_much("the list", limits.texts, "texts")
    read = partial(_gathered, texts, split, limits.words)
    characters = sum(len(text) for text in texts if isinstance(text, str))
    if characters <= _INLINE_CHARACTERS and len(texts) <= _INLINE_TEXTS:
        return read()
    # Only a large request gets a process, so their limit bounds the number of processes.
    if characters <= SMALL_BODY_BYTES:
        return await asyncio.to_thread(read)
    # There are at least as many words as there are runs between spaces.
    runs = sum(len(text.split(None, limits.words)) for text in texts if isinstance(text, str))
    _check_words(runs, limits.words)
    # Any other value gets its error by its type alone, and may be nested too deeply to send.
    plain = [type(text)() if isinstance(text, list | dict) else text for text in texts]
    return await run_apart(partial(_gathered, plain, split, limits.words), limits.reading_seconds)


def _check_words(count: int, limit: int) -> None:
    if count > limit:
        raise too_much("the request", limit, "words")


def _gathered(texts: Sequence[Any], split: _Split, most_words: int) -> list[Text]:
    """Reading stops at the first sentence past the limit."""
    gathered, words = [], 0
    for row, text in enumerate(texts, 1):
        sentences: list[Request] = []
        warnings: list[str] = []
        try:
            for request in split(row, text, warnings.append):
                _check_words(words := words + max(1, len(request.sentence.words)), most_words)
                sentences.append(request)
        except (InputError, ImportError) as error:
            gathered.append(Text(error=InputError(error)))
        else:
            gathered.append(Text(sentences, warnings=warnings))
    return gathered


def _as_document(
    language: str, options: Options, row: int, text: Any, report: Report
) -> Iterable[Request]:
    rules = get_language(language)
    document = split_document(checked_text(text, "the text"), options.lines, None, rules)
    whole = from_document(document, Source(row=row))
    requests = (request.trimmed().dated(options.date) for request in whole)
    return requests if options.any_language else in_language(requests, rules, report)


def _as_sentence(language: str, row: int, text: str, report: Report) -> Iterable[Request]:
    return [from_record({"sentence": text}, None, get_language(language))]


def _read_upload(
    path: Path, content: bytes, fields: dict[str, Any], language: str, most_words: int
) -> list[Text]:
    path.write_bytes(content)
    # Results and messages then name the file as its sender does.
    os.chdir(path.parent)
    reader = InputReader(
        lines=fields["lines"],
        text_column=fields["text_column"] or None,
        keep=[name.strip() for name in fields["keep"].split(",") if name.strip()],
        checks_language=not fields["any_language"],
        language=get_language(language),
        encoding=fields["encoding"] or None,
        sheet=fields["sheet"] or None,
        date=fields["date"] or None,
        date_column=fields["date_column"] or None,
    )

    def split(row: int, file: Path, report: Report) -> Iterable[Request]:
        reader.report = report
        return reader.read(file)

    (text,) = _gathered([Path(path.name)], split, most_words)
    if text.sentences and reader.text_column:
        text = text._replace(sheet_rows=_sheet_rows(path, reader, text.sentences))
    return [text]


def _sheet_rows(path: Path, reader: InputReader, sentences: Sequence[Request]) -> dict[int, int]:
    """A workbook's lines are its rows. In a CSV file, a cell may take several lines."""
    with opened(path, None, reader.encoding) as given:
        kind = READERS[given.format]
        if kind.objects:
            return {}
        if kind.opens_file:
            return {line: line for request in sentences if (line := request.source.line)}
        return delimited.sheet_rows(path, given.lines, [reader.text_column or "", *reader.keep])
