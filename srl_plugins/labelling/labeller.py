"""What `srl_plugins.load` returns."""

import datetime
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import repeat
from os import PathLike
from typing import TYPE_CHECKING, Any, overload

from srl_plugins.core.documents import Document, Source
from srl_plugins.core.errors import InputError, located
from srl_plugins.core.frames import RoleInventory
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora.jsonl import checked_text
from srl_plugins.formats.documents.paragraphs import check_mode
from srl_plugins.formats.documents.text import split_document
from srl_plugins.formats.language_check import in_language
from srl_plugins.formats.outputs.data_frames import label_table
from srl_plugins.formats.requests import Request, from_document, from_record
from srl_plugins.labelling.bulk.buffering import buffered
from srl_plugins.labelling.handle import ModelHandle
from srl_plugins.labelling.pipeline import Pipeline
from srl_plugins.labelling.store.ready import ENGLISH
from srl_plugins.languages import MANY, Language, get_language
from srl_plugins.languages.finding import chosen_language, find_language
from srl_plugins.meaning.dates.stated import checked_day
from srl_plugins.meaning.views.results import Result, join_results

if TYPE_CHECKING:
    import pandas

# Raw text, the words of one sentence, an object as in JSON lines, or text that is split already.
Input = str | Sequence[str] | dict[str, Any] | Document
Day = str | datetime.date | None
_EXPECTED = "expected text, a list of words or a dict"


class Labeller:
    """Threads may share one. It pickles as its model's path and its options, and a copy opens the
    model on first use, as does one that a fork inherited.

    `lines` says what a line's end means in raw text. What is less sure than `min_confidence` is
    left out. Raw text in another language than the model's is refused, unless `any_language` is
    set. A model of many languages finds each document's, unless `language` gives its code. The
    other `options` are `threads`, and the predictor's.
    """

    def __init__(
        self,
        path: str | PathLike[str] = ENGLISH,
        cuda_device: int = -1,
        *,
        lines: str = "auto",
        min_confidence: float = 0.0,
        any_language: bool = False,
        language: str | None = None,
        **options: Any,
    ) -> None:
        self._configure(path, cuda_device, lines, min_confidence, any_language, language, **options)
        self.open()

    @classmethod
    def unopened(cls, path: str | PathLike[str], **options: Any) -> "Labeller":
        """One that opens its model on first use."""
        labeller = cls.__new__(cls)
        labeller._configure(path, **options)
        return labeller

    def _configure(
        self,
        path: str | PathLike[str],
        cuda_device: int = -1,
        lines: str = "auto",
        min_confidence: float = 0.0,
        any_language: bool = False,
        language: str | None = None,
        **options: Any,
    ) -> None:
        self.any_language = bool(any_language)
        if not (isinstance(min_confidence, int | float) and 0 <= min_confidence <= 1):
            raise InputError(f"min_confidence must be from 0 to 1, not {min_confidence!r}")
        self.lines, self.min_confidence = check_mode(lines), min_confidence
        self._handle = ModelHandle.of(path, cuda_device, options)
        self.model = self._handle.model
        if language is not None:
            self._handle.chosen = chosen_language(self._handle.language(), language).code

    def open(self) -> None:
        """Open the model now, if it is not open."""
        self._handle.pipeline()

    @property
    def pipeline(self) -> Pipeline:
        return self._handle.pipeline()

    @pipeline.setter
    def pipeline(self, pipeline: Pipeline) -> None:
        self._handle.hold(pipeline)

    @property
    def frames(self) -> RoleInventory:
        return self.pipeline.backend.assets.frames

    @property
    def language(self) -> Language:
        return get_language(self._handle.chosen or self._handle.language())

    @property
    def span_rule(self) -> str:
        return self.pipeline.backend.span_rule

    @overload
    def label(self, inputs: str | dict[str, Any] | Document, *, date: Day = None) -> Result: ...  # type: ignore[overload-overlap]

    @overload
    def label(self, inputs: list[Any] | tuple[Any, ...], *, date: Day = None) -> list[Result]: ...  # type: ignore[overload-overlap]

    @overload
    def label(self, inputs: Iterable[Input], *, date: Day = None) -> Iterator[Result]: ...

    def label(self, inputs: Any, *, date: Day = None) -> Result | list[Result] | Iterator[Result]:
        """One result for each input: a list for a list, and a lazy stream for any other iterable.

        Raw text may hold many sentences. Its result counts words and characters over all of it.
        `date` is the day on which the inputs were written, which `yesterday` is counted from.
        """
        days = repeat(checked_day(date))
        if isinstance(inputs, str | dict | Document):
            return next(self._stream([inputs], days, numbered=False))
        if hasattr(inputs, "columns"):
            raise InputError(f"{_EXPECTED}, not {type(inputs).__name__}. Use `label_table`")
        if isinstance(inputs, bytes | bytearray) or not isinstance(inputs, Iterable):
            raise InputError(f"{_EXPECTED}, or many of them, not {type(inputs).__name__}")
        results = self._stream(inputs, days, numbered=True)
        return list(results) if isinstance(inputs, list | tuple) else results

    def _stream(
        self, inputs: Iterable[Input], days: Iterable[Day], numbered: bool, refuses: bool = True
    ) -> Iterator[Result]:
        parsed = (
            self._parse(given, day, number, numbered, refuses)
            for number, (given, day) in enumerate(zip(inputs, days, strict=False), 1)
        )
        for chunk in buffered(parsed, lambda own: sum(len(each.sentence.words) for each in own[1])):
            results = iter(self.label_requests([each for _, own in chunk for each in own]))
            for text, own in chunk:
                yield (
                    next(results)
                    if text is None
                    else join_results([next(results) for _ in own], text)
                )

    def _parse(
        self, given: Any, day: Day, number: int, numbered: bool, refuses: bool
    ) -> tuple[str | None, list[Request]]:
        """The text, if the input is a whole one, and its sentences."""
        row = number if numbered else None
        with located(f"input {number}"):
            written = checked_day(day)
            if isinstance(given, str):
                given = split_document(
                    checked_text(given, "the text"), self.lines, None, self.language
                )
            if isinstance(given, Document):
                requests = from_document(given, Source(row=row, id=given.id))
                requests = [request.dated(written) for request in requests]
                if self.language is MANY and requests and not requests[0].source.language:
                    found = find_language(given.text)
                    requests = [request.in_language(found) for request in requests]
                return given.text, self.in_language([each.trimmed() for each in requests], refuses)
            if isinstance(given, list | tuple) or getattr(given, "ndim", 0) == 1:
                given = {"words": list(given)}
            if not isinstance(given, dict):
                raise InputError(f"{_EXPECTED}, not {type(given).__name__}")
            request = from_record(given, None, self.language).dated(written)
            requests = [replace(request, source=replace(request.source, row=row))]
            is_raw = "words" not in given and request.sentence.propositions is None
            return None, self.in_language(requests) if is_raw else requests

    def in_language(
        self, document: list[Request], refuses: bool = True, keeps_words: bool = False
    ) -> list[Request]:
        """Returns its sentences, with each foreign one marked to get no frames."""
        if self.any_language:
            return document
        try:
            return list(
                in_language(document, self.language, warnings.warn, None, refuses, keeps_words)
            )
        except InputError as error:
            raise InputError(error.worded({"any_language": "any_language=True"})) from None

    def label_requests(self, requests: Sequence[Request]) -> list[Result]:
        """The requests hold whole documents."""
        return self.pipeline.label_requests(requests, self.min_confidence)

    def label_sentences(self, sentences: Sequence[Sentence]) -> list[Result]:
        return self.label_requests([Request(sentence) for sentence in sentences])

    def label_table(
        self,
        table: "pandas.DataFrame",
        text_column: str,
        keep: Sequence[str] = (),
        rows: str = "frames",
        date_column: str | None = None,
    ) -> "pandas.DataFrame":
        """A row for each of the `frames`, `arguments`, `facts`, `statements` or `entities` in a
        column, with its text's index. A text in another language gives a warning, and no row.
        `date_column` has the day on which each text was written.
        """
        label = partial(self._stream, numbered=True, refuses=False)
        return label_table(label, table, text_column, keep, rows, date_column)
