"""Runs a job on each chunk of a stream in several processes, and keeps the order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TypeVar

from srl_plugins.core.errors import InputError
from srl_plugins.labelling.cores import usable_cores

T = TypeVar("T")
U = TypeVar("U")


@contextmanager
def _without_interrupts() -> Iterator[None]:
    """A worker that starts here inherits the mask, so Ctrl-C cannot break into its imports."""
    # Windows has no masks.
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _start_worker() -> None:
    """A worker ends with its parent, however that ends. Ctrl-C is for the parent alone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def in_order(job: Callable[[T], U], chunks: Iterable[T], workers: int, ahead: int) -> Iterator[U]:
    """At most `ahead` chunks are read past the one that is awaited, so memory stays flat.

    Bad input is raised only after the results of all that came before it.
    """
    # The workers share the cores, unless the user has said otherwise.
    os.environ.setdefault("OMP_NUM_THREADS", str(max(1, usable_cores() // workers)))
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    pending: deque[Future[U]] = deque()
    try:
        for chunk in _with_fault(chunks):
            while pending and isinstance(chunk, InputError):
                yield pending.popleft().result()
            if isinstance(chunk, InputError):
                raise chunk
            with _without_interrupts():
                pending.append(pool.submit(job, chunk))
            while pending and (len(pending) > ahead or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise OSError("a worker died, perhaps for lack of memory. The output stops early") from None
    finally:
        for process in set(multiprocessing.active_children()) - others:
            process.kill()
        pool.shutdown(cancel_futures=True)


def _with_fault(chunks: Iterable[T]) -> Iterator[T | InputError]:
    try:
        yield from chunks
    except InputError as error:
        yield error
