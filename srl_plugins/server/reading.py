"""Turns a request's texts, or its file, into sentences."""

import asyncio
import os
import re
import tempfile
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from srl_plugins.core.documents import Source
from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpora.jsonl import checked_text
from srl_plugins.formats.documents.text import split_document
from srl_plugins.formats.requests import Request, from_document, from_record
from srl_plugins.formats.stream import InputReader
from srl_plugins.languages import Language, get_language
from srl_plugins.server.apart import run_apart
from srl_plugins.server.bodies import FILE_FIELDS
from srl_plugins.server.errors import too_much
from srl_plugins.server.settings import SMALL_BODY_BYTES, Limits

# So much is split in a millisecond or two, which other requests can wait for.
_INLINE_CHARACTERS, _INLINE_TEXTS = 2_000, 50
_NAME_BYTES = 200


class Text(NamedTuple):
    """One that has an `error` has no sentences."""

    sentences: Sequence[Request] = ()
    error: str | None = None
    warnings: Sequence[str] = ()


# It takes a text's number, from 1, and the text.
_Split = Callable[[int, Any], Iterable[Request]]


async def read_texts(
    texts: Sequence[Any], lines: str, language: Language, limits: Limits
) -> list[Text]:
    return await _read_list(texts, partial(_as_document, language.code, lines), limits)


async def read_sentences(texts: Sequence[str], language: Language, limits: Limits) -> list[Text]:
    """Each is taken as one sentence."""
    return await _read_list(texts, partial(_as_sentence, language.code), limits)


async def read_file(
    name: str, content: bytes, fields: dict[str, str], language: Language, limits: Limits
) -> list[Text]:
    with tempfile.TemporaryDirectory(prefix="srl-upload-") as folder:
        path = Path(folder, file_name(name))
        read = partial(_read_upload, path, content, fields, language.code, limits.words)
        return await run_apart(read, limits.reading_seconds)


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
        sentences = []
        try:
            for request in split(row, text):
                _check_words(words := words + max(1, len(request.sentence.words)), most_words)
                sentences.append(request)
        except (InputError, ImportError) as error:
            gathered.append(Text(error=str(error)))
        else:
            gathered.append(Text(sentences))
    return gathered


def _as_document(language: str, lines: str, row: int, text: Any) -> Iterable[Request]:
    document = split_document(checked_text(text, "the text"), lines, None, get_language(language))
    return map(Request.trimmed, from_document(document, Source(row=row)))


def _as_sentence(language: str, row: int, text: str) -> Iterable[Request]:
    return [from_record({"sentence": text}, None, get_language(language))]


def _read_upload(
    path: Path, content: bytes, fields: dict[str, str], language: str, most_words: int
) -> list[Text]:
    path.write_bytes(content)
    # Results and messages then name the file as its sender does.
    os.chdir(path.parent)
    warnings: list[str] = []
    reader = InputReader(
        lines=fields["lines"],
        text_column=fields["text_column"] or None,
        keep=[name.strip() for name in fields["keep"].split(",") if name.strip()],
        report=warnings.append,
        language=get_language(language),
        encoding=fields["encoding"] or None,
        sheet=fields["sheet"] or None,
    )
    (text,) = _gathered([Path(path.name)], lambda _, file: reader.read(file), most_words)
    return [Text(text.sentences, text.error and _with_field_names(text.error), warnings)]


def _with_field_names(message: str) -> str:
    """The readers advise on flags, which a request spells as fields."""
    message = re.sub(r"\. [^.]*--input-format.*", "", message)
    for name in FILE_FIELDS:
        message = message.replace(f"--{name.replace('_', '-')}", f"the field {name}")
    return message
