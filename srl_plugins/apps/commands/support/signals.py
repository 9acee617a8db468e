"""Ends a command cleanly on SIGINT and SIGTERM."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any


class Terminated(KeyboardInterrupt):
    """SIGTERM, which then unwinds as Ctrl-C does, and so removes temporary folders."""


@contextmanager
def _handling(numbers: Sequence[int], handler: Callable[[int, Any], None]) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        numbers = ()
    before = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, own in before.items():
            signal.signal(number, own)


@contextmanager
def unwinding_on_sigterm() -> Iterator[None]:
    def stop(number: int, frame: Any) -> None:
        raise Terminated

    with _handling([signal.SIGTERM], stop):
        yield


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A first signal waits until the end. A second does not, in case the output is stuck."""
    waiting: list[int] = []

    def note(number: int, frame: Any) -> None:
        if waiting:
            raise Terminated if number == signal.SIGTERM else KeyboardInterrupt
        waiting.append(number)

    with _handling([signal.SIGINT, signal.SIGTERM], note):
        yield
    if waiting:
        signal.raise_signal(waiting[0])
