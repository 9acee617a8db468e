"""What `srl label` does to each chunk of its input, in its own process or in a worker.

A worker finishes the documents that its chunk holds whole. One that runs over several chunks must
be read in order, so its sentences come back to the main process for the document's steps.
"""

import gc
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.errors import InputError
from srl_plugins.core.frames import RoleInventory
from srl_plugins.core.syntax import apply_span_rule
from srl_plugins.formats.outputs.output import Output, Placed, Writer, Written
from srl_plugins.formats.requests import Request
from srl_plugins.labelling.discourse import Discourse
from srl_plugins.meaning.views.results import Result

if TYPE_CHECKING:
    from srl_plugins.labelling.labeller import Labeller


class Chunk(NamedTuple):
    requests: list[Request]
    # How many sentences came before it, and the document of the last of them.
    before: int
    last: str | None


class Labelled(NamedTuple):
    """A chunk's sentences: those that go on with the document before, then the output of its whole
    documents, and then those of a document that the next chunk may go on with.
    """

    head: list[tuple[Placed, Annotation]]
    whole: Written | None
    tail: list[tuple[Placed, Annotation]]
    frames: RoleInventory


def in_context(
    chunks: Iterable[list[Request]], before: int = 0, last: str | None = None
) -> Iterator[Chunk]:
    for requests in chunks:
        yield Chunk(requests, before, last)
        before += len(requests)
        last = requests[-1].source.document if requests else last


@dataclass(frozen=True)
class Job:
    # Each worker opens its model once, however many copies of the job it is sent.
    labeller: "Labeller"
    output: Output
    # Fields of each sentence that the model is not shown, with their empty values.
    hidden: dict[str, Any]

    def prepare(self) -> None:
        self.labeller.open()
        # The collector would otherwise walk every loaded library, again and again.
        if not gc.get_freeze_count():
            gc.freeze()

    def __call__(self, chunk: Chunk) -> Labelled:
        self.prepare()
        labeller, requests = self.labeller, chunk.requests
        inputs = requests
        if self.hidden:
            inputs = [replace(one, sentence=replace(one.sentence, **self.hidden)) for one in inputs]
        documents = [chunk.last, *(request.source.document for request in requests)]
        places = [
            Placed(
                apply_span_rule(request.sentence, labeller.span_rule),
                chunk.before + at,
                documents[at],
            )
            for at, request in enumerate(requests)
        ]
        found = list(zip(places, labeller.pipeline.annotate(inputs), strict=True))
        starts = [at for at, request in enumerate(requests) if request.source.opens_part]
        # Only a sentence of a document is numbered, so no other can be gone on with.
        if requests and requests[-1].source.sentence_number is None:
            starts.append(len(requests))
        frames = labeller.frames if self.output.layout.compares else {}
        if not starts:
            return Labelled(found, None, [], frames)
        writer = Finisher(self)
        whole = writer.add(found[starts[0] : starts[-1]], frames).then(writer.close())
        return Labelled(found[: starts[0]], whole, found[starts[-1] :], frames)


class Finisher:
    """Runs the document's steps on sentences, in order, and writes those that are finished."""

    def __init__(self, job: Job) -> None:
        self._least, self._writer = job.labeller.min_confidence, Writer(job.output)
        self._discourse, self._frames = Discourse(), RoleInventory()
        self._places: deque[Placed] = deque()

    def add(self, found: Sequence[tuple[Placed, Annotation]], frames: RoleInventory) -> Written:
        self._frames = frames
        self._places += (place for place, _ in found)
        return self._write(self._discourse.add(annotation for _, annotation in found))

    @property
    def waiting(self) -> int:
        """How many sentences it has taken, and not yet written."""
        return len(self._places)

    def flush(self) -> Written:
        return self._write(self._discourse.flush())

    def close(self) -> Written:
        return self._write(self._discourse.close()).then(self._writer.close())

    def _write(self, annotations: Sequence[Annotation]) -> Written:
        results = (Result.of(annotation, self._least) for annotation in annotations)
        texts = [
            self._writer.sentence(self._places.popleft(), one, self._frames) for one in results
        ]
        return Written.of(len(texts), "".join(texts))


def finished(
    finisher: Finisher,
    chunks: Iterable[Labelled],
    is_live: bool,
    after_chunk: Callable[[Finisher], None] = lambda finisher: None,
) -> Iterator[Written]:
    """Yields the output, in order. If the input `is_live`, no sentence waits for a later one."""
    try:
        for head, whole, tail, frames in chunks:
            written = finisher.add(head, frames)
            if whole is not None:
                yield written.then(finisher.close()).then(whole)
                written = finisher.add(tail, frames)
            yield written.then(finisher.flush()) if is_live else written
            after_chunk(finisher)
    except InputError:
        # Bad input ends the run only after all that came before it is written.
        last = finisher.close()._replace(is_settled=False)
        yield from [last] if last.sentences or last.content else ()
        raise
    yield finisher.close()
