"""An output file whose run can go on after a kill, a full disk or bad input.

A resumed run reads its input again, and goes on only if the sentences that are written are still
the first. So what comes after them may be mended, removed or skipped.
"""

import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from typing import NamedTuple

from srl_plugins.apps.commands.support.progress import (
    Earlier,
    Files,
    Mark,
    Progress,
    Run,
    Tally,
    checksum,
    read_progress,
)
from srl_plugins.core.errors import InputError
from srl_plugins.formats.outputs.output import Output, Written
from srl_plugins.formats.outputs.parquet import ParquetSink, require_pyarrow
from srl_plugins.formats.requests import Request
from srl_plugins.formats.skipping import Report
from srl_plugins.formats.staging import replacing
from srl_plugins.labelling.bulk import keeping
from srl_plugins.labelling.bulk.job import Finisher

# Within a document, progress is saved no more often than after so many sentences.
STATE_SENTENCES = 100
_REPLACE = "Name another file, or leave out --resume to replace it"
_BEGIN_AGAIN = (
    "another release began it, in a way that this one cannot add to, so it is begun again"
)


class Start(NamedTuple):
    """What is left to label."""

    requests: Iterator[Request]
    # How many sentences came before, and the document of the last of them.
    before: int = 0
    last: str | None = None
    # It has the state of a document that was stopped in its middle.
    finisher: Finisher | None = None


class ResumableFile:
    def __init__(self, files: Files, output: Output, run: Run, report: Report) -> None:
        self._files, self._output, self._run, self._report = files, output, run, report
        self._file = files.rows if output.layout.is_parquet else files.output
        self._progress = Progress(run.settings, run.release, run.command)
        self._tally, self._kept = Tally(), 0
        # Of all that is written.
        self.sentences = self.size = self._checksum = 0

    @property
    def is_done(self) -> bool:
        return self._progress.is_done

    def start(self, requests: Iterator[Request]) -> Start:
        """Passes over the sentences that a stopped run has written, if it is to be resumed."""
        files, requests = self._files, self._tally.counted(requests)
        saved = read_progress(files.progress)
        if not (self._file.exists() or files.output.exists()):
            return Start(requests)
        if not self._run.options["resume"]:
            self._check_nothing_is_lost(saved)
            return Start(requests)
        if saved is None:
            raise InputError(f"no record says what wrote it. {_REPLACE}", files.output)
        if isinstance(saved, Earlier):
            return self._after_earlier(saved, requests)
        for name in sorted({*saved.settings, *self._run.settings}):
            if saved.settings.get(name) != self._run.settings.get(name):
                other = name if name == "model" else f"--{name.replace('_', '-')}"
                raise InputError(f"a run with another {other} wrote it. {_REPLACE}", files.output)
        if not (files.output if saved.is_done else self._file).exists():
            return Start(requests)
        self._check_output(saved.mark, saved.is_done)
        if saved.release != self._run.release and not saved.is_done:
            if not self._has_opening():
                self._report(f"{files.output}: {_BEGIN_AGAIN}")
                return Start(requests)
            self._report(f"{files.output}: another release began it, and what that wrote stays")
        return self._after(saved, requests)

    def _check_nothing_is_lost(self, saved: Progress | Earlier | None) -> None:
        """The same command again is likelier to lack --resume than to mean a fresh start."""
        if saved is None or saved.is_done or not self._file.exists():
            return
        if isinstance(saved, Earlier):
            is_at_stake = saved.sentences > 0 and self._run.wrote(saved)
        else:
            has_work = saved.mark.sentences > 0 or self._files.state.exists()
            is_at_stake = has_work and saved.command == self._run.command != ""
        if is_at_stake:
            cause = f"its run is not finished. Give --resume to go on, or delete {self._file}"
            raise InputError(cause, self._files.output)

    def _check_output(self, mark: Mark, is_whole: bool) -> None:
        file = self._files.output if is_whole else self._file
        if checksum(file, float("inf") if is_whole else mark.size) != mark.checksum:
            raise self._changed(is_whole)

    def _changed(self, is_whole: bool) -> InputError:
        file = self._files.output if is_whole else self._file
        cause = f"it was cut short or changed after its run. Delete {file}, and start again"
        return InputError(cause, self._files.output)

    def _has_opening(self) -> bool:
        """Whether the file starts as this release would start it, with the same columns."""
        opening = self._output.layout.opening(self._output).encode()
        with self._file.open("rb") as stream:
            return stream.read(len(opening)) == opening

    def _passed(self, requests: Iterator[Request], count: int) -> Request | None:
        """Returns the last of them."""
        last = None
        for number, request in enumerate(islice(requests, count), 1):
            self._tally.forget_before(number)
            last = request
        return last

    def _after(self, saved: Progress, requests: Iterator[Request]) -> Start:
        mark = saved.mark
        last = self._passed(requests, mark.sentences)
        following = list(islice(requests, 1))
        has_grown = following and (saved.is_done or not following[0].source.opens_part)
        if self._tally.at(mark.sentences) != mark.inputs or has_grown:
            cause = f"it was written from other input, or input that was read otherwise. {_REPLACE}"
            raise InputError(cause, self._files.output)
        self._progress = self._progress._replace(mark=mark, is_done=saved.is_done)
        finisher, (later, kept) = None, self._state(mark)
        following += islice(requests, max(0, later.sentences - mark.sentences - 1))
        if kept and self._tally.at(later.sentences) == later.inputs:
            mark, finisher, last, following = later, kept, following[-1], []
        return self._go_to(mark, chain(following, requests), last, finisher)

    def _state(self, mark: Mark) -> tuple[Mark, Finisher | None]:
        """Returns a later place within the next document, if one was saved and still holds."""
        with suppress(OSError, ValueError, TypeError), self._files.state.open("rb") as stream:
            release, earlier, later = json.loads(stream.readline())
            if (release, Mark(*earlier)) == (self._run.release, mark):
                self._check_output(Mark(*later), False)
                return Mark(*later), keeping.load(stream)
        return mark, None

    def _after_earlier(self, saved: Earlier, requests: Iterator[Request]) -> Start:
        """Format 1 only counts its sentences, and this release may split the text otherwise. So it
        is gone on with where its last line shows that the count still holds.
        """
        output = self._files.output
        if not self._run.wrote(saved):
            cause = "an earlier release wrote it, with other inputs or options or another model"
            raise InputError(f"{cause}. Name another file, or delete it", output)
        if not (output if saved.is_done else self._file).exists():
            return Start(requests)
        mark = Mark(saved.sentences, 0, saved.size, saved.checksum)
        if saved.is_done and self._output.layout.is_parquet:
            try:
                require_pyarrow().parquet.read_metadata(output)
            except ValueError:
                raise self._changed(True) from None
        else:
            self._check_output(mark, False)
        self._progress = self._progress._replace(is_done=saved.is_done)
        if saved.is_done or not saved.sentences:
            return Start(requests)
        if self._output.format != "jsonl" or self._output.rows:
            self._report(f"{output}: {_BEGIN_AGAIN}")
            return Start(requests)
        last, line = self._passed(requests, saved.sentences), self._line_before(mark.size)
        following = list(islice(requests, 1))
        place = last.source.to_json() if last else {}
        if (
            (inputs := self._tally.at(mark.sentences)) is None
            or any(line.get(key) != place.get(key) for key in ("file", "row", "sentence_start"))
            or (last and line["words"] != list(last.sentence.words))
            or (following and not following[0].source.opens_part)
        ):
            cause = "an earlier release began it, and split the text otherwise"
            raise InputError(f"{cause}. Delete it, and start again", output)
        self._progress = self._progress._replace(mark=mark._replace(inputs=inputs))
        return self._go_to(mark, chain(following, requests), last, None)

    def _line_before(self, size: int) -> dict[str, object]:
        with self._file.open("rb") as stream:
            return dict(json.loads(next(line for line in stream if stream.tell() >= size)))

    def _go_to(
        self, mark: Mark, rest: Iterator[Request], last: Request | None, finisher: Finisher | None
    ) -> Start:
        self.sentences = mark.sentences - (finisher.waiting if finisher else 0)
        self.size, self._checksum, self._kept = mark.size, mark.checksum, mark.sentences
        return Start(rest, mark.sentences, last.source.document if last else None, finisher)

    @contextmanager
    def opened(self) -> Iterator[None]:
        if self._kept == self._progress.mark.sentences:
            self._files.state.unlink(missing_ok=True)
        self._progress.save(self._files.progress)
        with self._file.open("r+b" if self.size else "wb", buffering=0) as self._stream:
            self._stream.truncate(self.size)
            self._stream.seek(self.size)
            yield
            os.fsync(self._stream.fileno())

    def write(self, content: bytes) -> int:
        count = self._stream.write(content)
        self.size, self._checksum = self.size + count, zlib.crc32(content[:count], self._checksum)
        return count

    def count(self, written: Written) -> None:
        """Notes that this is written whole."""
        self.sentences += written.sentences
        if written.is_settled:
            self._progress = self._progress._replace(mark=self._mark(self.sentences))
            self._progress.save(self._files.progress)

    def keep(self, finisher: Finisher) -> None:
        """Saves the place within a long document. All that the finisher gave must be written."""
        taken = self.sentences + finisher.waiting
        if self._run.inputs is not None and taken >= self._kept + STATE_SENTENCES:
            header = [self._run.release, self._progress.mark, self._mark(taken)]
            with replacing(self._files.state) as stream:
                stream.write(json.dumps(header).encode() + b"\n")
                keeping.save(finisher, stream)

    def _mark(self, sentences: int) -> Mark:
        """The disk has the output before any record says so."""
        os.fsync(self._stream.fileno())
        self._tally.forget_before(sentences)
        self._kept = sentences
        return Mark(sentences, self._tally.at(sentences) or 0, self.size, self._checksum)

    def finish(self) -> None:
        files, size, whole = self._files, self.size, self._checksum
        if self._output.layout.is_parquet:
            with files.rows.open("rb") as lines, replacing(files.output) as stream:
                sink = ParquetSink(stream, self._output.column_types)
                for line in lines:
                    sink.write(line)
                sink.close()
            size, whole = files.output.stat().st_size, checksum(files.output)
        mark = self._progress.mark._replace(size=size, checksum=whole)
        self._progress._replace(mark=mark, is_done=True).save(files.progress)
        files.rows.unlink(missing_ok=True)
        files.state.unlink(missing_ok=True)
