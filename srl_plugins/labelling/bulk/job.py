"""What `srl label` does to each chunk of its input, in its own process or in a worker."""

import gc
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from srl_plugins.core.syntax import apply_span_rule
from srl_plugins.formats.outputs.output import Output
from srl_plugins.formats.requests import Request

if TYPE_CHECKING:
    from srl_plugins.labelling.labeller import Labeller


class Chunk(NamedTuple):
    requests: list[Request]
    # How many sentences came before it, and the document of the last of them.
    before: int
    last: str | None


def in_context(chunks: Iterable[list[Request]]) -> Iterator[Chunk]:
    before, last = 0, None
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

    def __call__(self, chunk: Chunk) -> tuple[int, bytes]:
        """How many sentences there were, and their output."""
        self.prepare()
        labeller, inputs = self.labeller, chunk.requests
        if self.hidden:
            inputs = [
                replace(each, sentence=replace(each.sentence, **self.hidden)) for each in inputs
            ]
        texts, last = [], chunk.last
        results = zip(chunk.requests, labeller.label_requests(inputs), strict=True)
        for number, (request, result) in enumerate(results, chunk.before):
            given = apply_span_rule(request.sentence, labeller.span_rule)
            texts.append(self.output.sentence(given, result, labeller.frames, number, last))
            last = request.source.document
        return len(inputs), "".join(texts).encode(errors="backslashreplace")
