"""Runs a job on each chunk of a stream in several processes, and keeps the order."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import TypeVar

from srl_plugins.core.errors import InputError
from srl_plugins.core.system.child import Child, Died
from srl_plugins.core.system.cores import usable_cores

T = TypeVar("T")
U = TypeVar("U")


def in_order(job: Callable[[T], U], chunks: Iterable[T], workers: int, ahead: int) -> Iterator[U]:
    """At most `ahead` chunks are read past the one that is awaited, so memory stays flat.

    Bad input is raised only after the results of all that came before it.
    """
    # The workers share the cores, unless the user has said otherwise.
    threads = os.environ.get("OMP_NUM_THREADS", str(max(1, usable_cores() // workers)))
    children = [Child({"OMP_NUM_THREADS": threads}) for _ in range(workers)]
    idle: SimpleQueue[Child] = SimpleQueue()
    for child in children:
        idle.put(child)

    def run(chunk: T) -> U:
        child = idle.get()
        try:
            if not all(other.is_alive for other in children):
                raise Died(0)
            return child.call(job, chunk)
        finally:
            idle.put(child)

    waiters, pending = ThreadPoolExecutor(workers), deque[Future[U]]()
    try:
        for chunk in _with_fault(chunks):
            while pending and isinstance(chunk, InputError):
                yield pending.popleft().result()
            if isinstance(chunk, InputError):
                raise chunk
            pending.append(waiters.submit(run, chunk))
            while pending and (len(pending) > ahead or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except Died:
        raise OSError("a worker died, perhaps for lack of memory. The output stops early") from None
    finally:
        for child in children:
            child.kill()
        waiters.shutdown(cancel_futures=True)


def _with_fault(chunks: Iterable[T]) -> Iterator[T | InputError]:
    try:
        yield from chunks
    except InputError as error:
        yield error
