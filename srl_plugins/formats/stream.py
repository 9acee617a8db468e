"""Reads what is to be labelled, a piece at a time: text, documents, tables, JSON or a corpus."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from srl_plugins.core.controls import without_codes
from srl_plugins.core.documents import Document, Source
from srl_plugins.core.errors import InputError, located
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.corpus import read_sentences
from srl_plugins.formats.detection import Opened, opened
from srl_plugins.formats.documents import guard, records
from srl_plugins.formats.documents.blocks import GAP, Block, Outline, laid_out, to_document
from srl_plugins.formats.documents.left_out import LeftOut, Notice
from srl_plugins.formats.documents.paragraphs import blocks, check_mode
from srl_plugins.formats.documents.tables.header import ask_for_column
from srl_plugins.formats.documents.text import split_document
from srl_plugins.formats.folders import input_files
from srl_plugins.formats.format import Kind
from srl_plugins.formats.language_check import in_language
from srl_plugins.formats.lines import STDIN, Line, check_encoding, string_lines, whole_text
from srl_plugins.formats.raw_text import words_at
from srl_plugins.formats.readers import READERS
from srl_plugins.formats.requests import Request, from_document, from_record
from srl_plugins.languages import ENGLISH, Language
from srl_plugins.meaning.dates.stated import checked_day


def read_requests(
    path: Path, format: str | None = None, skip: Callable[[InputError], None] | None = None
) -> Iterator[Request]:
    return InputReader(format, skip).read(path)


@dataclass
class InputReader:
    format: str | None = None
    # If it is set, a bad line, row, table, tree or file is handed to it, and reading goes on.
    skip: Callable[[InputError], None] | None = None
    # What a line's end means in plain text.
    lines: str = "auto"
    text_column: str | None = None
    keep: Sequence[str] = ()
    # Whether the writer waits for each line's answer, so that nothing may be read ahead.
    live: bool = False
    # It is told of each file or page that is passed over.
    report: Callable[[str], None] = lambda message: None
    language: Language = ENGLISH
    encoding: str | None = None
    # Of a workbook.
    sheet: str | None = None
    # It is given each piece of a file's text that is surely not its content.
    leave_out: Callable[[Path, LeftOut], None] = lambda file, piece: None
    # Whether raw text in another language than `language` is kept from the model.
    checks_language: bool = False
    # Files that the command writes, which are no input.
    outputs: Sequence[Path] = ()
    # The date of every document, as `checked_day` gives it, and the column that has each row's own.
    date: str | None = None
    date_column: str | None = None
    # For `date_column` and each name in `keep`, whether any record so far has had it.
    _had: dict[str, bool] = field(default_factory=dict, init=False, repr=False)

    def read(self, path: Path) -> Iterator[Request]:
        """Each sentence. No more than a block of a document is held at a time."""
        return self._each_file(path, self._requests)

    def documents(self, path: Path) -> Iterator[Document]:
        """Each text or document whole, and each text of a table."""
        return self._each_file(path, self._documents)

    def _each_file(
        self, path: Path, read: Callable[[Path, Opened], Iterator[Any]]
    ) -> Iterator[Any]:
        check_mode(self.lines)
        check_encoding(self.encoding)
        for file in input_files(
            path, self.format, self.text_column is not None, self.report, self.outputs
        ):
            with self._skipping(), opened(file, self.format, self.encoding, self.live) as given:
                self._check_options(file, given.format, named=file == path)
                has_text = False
                for found in read(file, given):
                    has_text = has_text or not isinstance(found, Document) or bool(found.sentences)
                    yield found
                if not has_text and file != STDIN:
                    self.report(f"{file}: it gave no text")
        if absent := [name for name, had in self._had.items() if not had]:
            raise InputError(f"no record has the key {absent[0]!r}", path)

    def _check_options(self, file: Path, format: str, named: bool) -> None:
        row = READERS[format]
        if self.sheet is not None and named and "sheet" not in row.takes:
            raise InputError("it is no workbook", file, advice="Leave out {sheet}")
        if self.text_column is not None and row.kind is Kind.DOCUMENT:
            cause = f"its format is `{format}`, which has no columns"
            raise InputError(cause, file, advice="Leave out {text_column}")
        has_fields = self.text_column is not None or row.kind is Kind.TABLE or row.has_records
        if self.keep and not has_fields:
            advice = "{keep} needs JSON lines, or a table and {text_column}"
            raise InputError("it has no fields to keep", file, advice=advice)
        if self.date_column is not None and not has_fields:
            advice = "{date_column} needs JSON lines, or a table and {text_column}"
            raise InputError("it has no column of dates", file, advice=advice)

    @contextmanager
    def _skipping(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if self.skip is None:
                raise
            self.skip(error)

    def _is_table(self, given: Opened) -> bool:
        return self.text_column is not None or READERS[given.format].kind is Kind.TABLE

    def _requests(self, file: Path, given: Opened) -> Iterator[Request]:
        if self._is_table(given):
            for document in self._cells(file, given):
                source = document.sources[0] if document.sources else Source()
                requests = (request.trimmed() for request in from_document(document))
                yield from self._checked(requests, f"{file}, row {source.row}")
        elif READERS[given.format].kind is Kind.DOCUMENT:
            found = laid_out(self._blocks(file, given), self.lines, self.language)
            yield from self._checked(self._split(file, found, self.lines), str(file), refuses=True)
        elif READERS[given.format].kind is Kind.TEXT:
            mode = "keep" if self.live and self.lines == "auto" else self.lines
            if not self.live:
                whole = self._split(file, self._paragraphs(given, mode), mode)
                yield from self._checked(whole, str(file), refuses=True)
                return
            # Each line waits for its answer, so each is checked alone.
            outline = Outline(mode, self.language, self._source(file))
            for block in self._paragraphs(given, mode):
                line = self._split(file, [block], mode, outline)
                yield from self._checked(line, f"{file}, line {block.line}")
        elif READERS[given.format].has_records:
            yield from self._records(file, given)
        else:
            lines = ((line.number, line.text) for line in given.lines)
            options = self.skip, self.language, self.report
            for sentence in read_sentences(given.format, file, lines, *options):
                yield Request(sentence, source=self._source(file))

    def _checked(
        self, document: Iterable[Request], place: str, refuses: bool = False
    ) -> Iterator[Request]:
        """Only a whole file is refused for its language. A row or a line stops nothing."""
        if not self.checks_language:
            return iter(document)
        return in_language(
            document, self.language, lambda said: self.report(f"{place}: {said}"), place, refuses
        )

    def _documents(self, file: Path, given: Opened) -> Iterator[Document]:
        if self._is_table(given):
            yield from self._cells(file, given)
            return
        if READERS[given.format].kind is Kind.DOCUMENT:
            read = list(self._blocks(file, given))
            text = GAP.join(block.text for block in read)
            found = laid_out(read, self.lines, self.language)
        elif READERS[given.format].kind is Kind.TEXT:
            text = without_codes("".join(whole_text(given.lines)))
            found = self._paragraphs(given._replace(lines=string_lines(text)), self.lines)
        else:
            raise InputError(f"it is a corpus (`{given.format}`), and no document", file)
        with located(file):
            document = to_document(
                text, found, Outline(self.lines, self.language, self._source(file))
            )
        yield document

    def _paragraphs(self, given: Opened, mode: str) -> Iterator[Block]:
        lines = map(_without_codes, given.lines)
        for number, start, text, _ in blocks(lines, mode, self.language):
            if isinstance(text, str):
                yield Block(text, start=start, line=number)
            else:
                with self._skipping():
                    raise text

    def _blocks(self, file: Path, given: Opened) -> Iterator[Block]:
        row = READERS[given.format]
        with located(file):
            for found in guard.run(row.read, given.path, **row.bound(encoding=self.encoding)):
                if isinstance(found, Block):
                    yield found._replace(text=without_codes(found.text))
                elif isinstance(found, LeftOut):
                    self.leave_out(file, found)
                else:
                    self.report(f"{file}: {found.message}")

    def _split(
        self, file: Path, found: Iterable[Block], mode: str, outline: Outline | None = None
    ) -> Iterator[Request]:
        outline = outline or Outline(mode, self.language, self._source(file))
        for block in outline.opened(found):
            with self._skipping():
                with located(file, block.line):
                    sentences = outline.sentences(block)
                for offsets, source in sentences:
                    sentence = Sentence(words_at(block.text, offsets))
                    request = Request(sentence, block.text, offsets, source.line, source)
                    yield request.trimmed(block.start)

    def _records(self, file: Path, given: Opened) -> Iterator[Request]:
        """JSON lines of sentences."""
        for _, number, record in records.read_records(file, given.lines, whole=False):
            with self._skipping():
                if isinstance(record, InputError):
                    raise record
                with located(file, number):
                    if (keys := records.keys_of(record)) and not {"sentence", "words"} & set(keys):
                        keys = records.keys_of(records.unwrapped(record)[0])
                        raise ask_for_column("expected 'sentence' or 'words'", "keys", keys)
                    request = from_record(record, number, self.language)
                    source = request.source.dated(self._date(record))
                source = replace(source, file=self._source(file).file, kept=self._kept(record))
                request = replace(request, source=source)
                is_raw = "words" not in record and request.sentence.propositions is None
                yield from (
                    self._checked([request], f"{file}, line {number}") if is_raw else [request]
                )

    def _cells(self, file: Path, given: Opened) -> Iterator[Document]:
        is_json = READERS[given.format].objects is not None
        for row, number, record in self._rows(file, given):
            assert self.text_column is not None
            with self._skipping():
                if isinstance(record, InputError):
                    raise record
                place = f"{file}, {'object' if is_json else 'row'} {row}"
                with located(file, number) if number else located(place):
                    text = records.text_of(record, self.text_column)
                    text = jsonl.checked_text(text, repr(self.text_column))
                    name = records.as_json(record.get("id")) if is_json else None
                    source = Source(self._source(file).file, row, number, name, self._kept(record))
                    source = source.dated(self._date(record))
                    document = split_document(text, self.lines, name, self.language, source)
                yield document

    def _rows(self, file: Path, given: Opened) -> Iterator[tuple[int, int | None, Any]]:
        """With no `text_column`, each reader raises an error that lists the columns."""
        wanted = [] if self.text_column is None else [self.text_column, *self.keep]
        if wanted and self.date_column is not None and self.date_column not in wanted:
            wanted.append(self.date_column)
        row = READERS[given.format]
        if row.objects:
            yield from row.objects(file, given.lines, wanted)
            return
        # The option says that the file is a table, whatever else it looks like.
        row = row if row.kind is Kind.TABLE else READERS["table"]
        options = row.bound(lines=given.lines, wanted=wanted, sheet=self.sheet)
        if not row.opens_file:
            yield from row.read(file, **options)
            return
        with located(file):
            for found in guard.run(row.read, given.path, **options):
                if isinstance(found, Notice):
                    self.report(f"{file}: {found.message}")
                else:
                    yield found

    def _source(self, file: Path) -> Source:
        return Source(None if file == STDIN else str(file), document_date=self.date)

    def _date(self, record: dict[str, Any]) -> str | None:
        if (name := self.date_column) is None:
            return self.date
        self._had[name] = self._had.get(name) or records.has(record, name)
        return checked_day(records.values(record, [name])[name], repr(name)) or self.date

    def _kept(self, record: dict[str, Any]) -> dict[str, Any] | None:
        for name in self.keep:
            self._had[name] = self._had.get(name) or records.has(record, name)
        return records.values(record, self.keep) or None


def _without_codes(line: Line) -> Line:
    return line._replace(text=without_codes(line.text)) if isinstance(line.text, str) else line
