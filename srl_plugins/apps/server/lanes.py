"""Shares the model among requests.

A request hands its sentences to a lane one slice at a time, and a lane labels the slices that are
waiting as one batch. So requests take turns, and one that is cancelled has nothing left in line.

A run-on sentence takes seconds. So each size of work has its own lane, with its own thread, and the
operating system shares the processor among them.
"""

import asyncio
import os
import sys
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from srl_plugins.apps.server.errors import FAULT, log_fault
from srl_plugins.core.annotation import Annotation
from srl_plugins.core.errors import InputError
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.formats.requests import Request
from srl_plugins.labelling.bulk.buffering import buffered
from srl_plugins.labelling.discourse import Discourse
from srl_plugins.labelling.pipeline import Pipeline

# A request with no more words than this is short, and a sentence with more is a run-on.
SHORT_WORDS = 200
BATCH_WORDS = 800
# Against a busy short lane, a long one then gets about a quarter of a core.
_NICENESS = 5

Hidden = frozenset[PredicateKind]
# It makes a sentence's part of an answer, in the lane's thread.
Render = Callable[[Annotation], Any]


class Failure(NamedTuple):
    """It stands in for a sentence's part of an answer."""

    message: str


class _Abandoned(Exception):
    """No client waits for the batch any more."""


def word_count(request: Request) -> int:
    return len(request.sentence.words)


class _Finisher:
    """Runs the document's steps on one request's slices, in order, and renders what is finished."""

    def __init__(self, count: int, render: Render) -> None:
        self._left, self._render, self._discourse = count, render, Discourse()

    def __call__(self, labelled: Sequence[Annotation | Failure]) -> list[Any]:
        done: list[Annotation | Failure] = []
        for item in labelled:
            done += (
                [*self._discourse.close(), item]
                if isinstance(item, Failure)
                else self._discourse.add([item])
            )
        self._left -= len(labelled)
        done += [] if self._left else self._discourse.close()
        return list(map(self._rendered, done))

    def _rendered(self, item: Annotation | Failure) -> Any:
        try:
            return item if isinstance(item, Failure) else self._render(item)
        except Exception as error:
            log_fault(error)
            return Failure(FAULT)


@dataclass
class _Slice:
    requests: list[Request]
    hidden: Hidden
    finish: _Finisher
    answer: "asyncio.Future[list[Any]]"


class _Lane:
    def __init__(self, pipeline: Pipeline, prepare: Callable[[], None] | None = None) -> None:
        self._pipeline, self._thread = pipeline, ThreadPoolExecutor(1, "lane", prepare)
        self._waiting: deque[_Slice] = deque()
        self._draining: asyncio.Task[None] | None = None

    async def label(self, requests: list[Request], hidden: Hidden, finish: _Finisher) -> list[Any]:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append(_Slice(requests, hidden, finish, answer))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await answer

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._next_batch():
            try:
                outputs = await loop.run_in_executor(self._thread, self._run, batch)
            except _Abandoned:
                continue
            except Exception as error:
                for piece in batch:
                    if not piece.answer.cancelled():
                        piece.answer.set_exception(error)
                continue
            for piece, rendered in zip(batch, outputs, strict=True):
                if not piece.answer.cancelled():
                    piece.answer.set_result(rendered)

    def _next_batch(self) -> list[_Slice]:
        batch, words = [], 0
        while self._waiting and words < BATCH_WORDS:
            if not (piece := self._waiting.popleft()).answer.cancelled():
                batch.append(piece)
                words += sum(map(word_count, piece.requests))
        return batch

    def _run(self, batch: list[_Slice]) -> list[list[Any]]:
        """Slices that hide the same kinds of predicate go through the model together."""

        def decode(scores: Any) -> Any:
            # A long sentence comes here many times, so it can be given up halfway.
            if all(piece.answer.cancelled() for piece in batch):
                raise _Abandoned
            return self._pipeline.decoder(scores)

        jobs: dict[Hidden, list[Request]] = {}
        for piece in batch:
            jobs.setdefault(piece.hidden, []).extend(piece.requests)
        outputs = {
            hidden: iter(_annotated(replace(self._pipeline, decoder=decode, hidden=hidden), job))
            for hidden, job in jobs.items()
        }
        return [
            piece.finish([next(outputs[piece.hidden]) for _ in piece.requests]) for piece in batch
        ]


def _annotated(pipeline: Pipeline, job: list[Request]) -> Sequence[Annotation | Failure]:
    """A sentence that fails takes no other with it."""
    try:
        return pipeline.annotate(job)
    except _Abandoned:
        raise
    except Exception as error:
        if len(job) == 1 and isinstance(error, InputError):
            return [Failure(str(error))]
        if len(job) == 1:
            log_fault(error)
            return [Failure(FAULT)]
    return [_annotated(pipeline, [sentence])[0] for sentence in job]


def _give_way() -> None:
    # Elsewhere, it would apply to the whole process.
    if sys.platform == "linux":
        os.nice(_NICENESS)


class Lanes:
    def __init__(self, pipeline: Pipeline) -> None:
        self._short = _Lane(pipeline)
        self._long, self._run_on = _Lane(pipeline, _give_way), _Lane(pipeline, _give_way)

    async def label(
        self, requests: Sequence[Request], hidden: Hidden, render: Render
    ) -> AsyncIterator[list[Any]]:
        """What `render` makes of each sentence, or a `Failure`: in order, some at a time."""
        finish = _Finisher(len(requests), render)
        is_short = sum(map(word_count, requests)) <= SHORT_WORDS
        for part in filter(None, buffered(requests, word_count, BATCH_WORDS)):
            has_run_on = max(map(word_count, part)) > SHORT_WORDS
            lane = self._short if is_short else self._run_on if has_run_on else self._long
            yield await lane.label(part, hidden, finish)
