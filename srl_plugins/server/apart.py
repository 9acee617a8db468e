"""Reads a file or a long text in a process of its own.

That can be killed when its client goes, it does not keep the interpreter from other requests, and a
reader that crashes takes nothing with it.
"""

import asyncio
import contextlib
import logging
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from srl_plugins.server.errors import FAULT, Refusal, log_fault

T = TypeVar("T")
_HAS_FORK = hasattr(os, "fork")


@cache
def prepare() -> Any:
    """Where it can, a process is forked from one that has the readers imported and no threads."""
    if not _HAS_FORK:
        return multiprocessing.get_context("spawn")
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload(["srl_plugins.commands.label", "srl_plugins.server.reading"])
    forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


async def run_apart(read: Callable[[], T], seconds: float) -> T:
    ours, theirs = prepare().Pipe()
    process = prepare().Process(target=_serve_one, args=(theirs,), daemon=True)
    with theirs:
        process.start()
    # The loop's own threads are few, and this may wait for minutes.
    thread = ThreadPoolExecutor(1)
    try:
        answer = await asyncio.wait_for(
            asyncio.wrap_future(thread.submit(_ask, ours, read)), seconds
        )
    except asyncio.TimeoutError:
        raise Refusal(413, f"reading took over {seconds:g} seconds, the limit") from None
    finally:
        # A document's parser is one more process, in the same group.
        with contextlib.suppress(AttributeError, ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        thread.shutdown(wait=False)
    if isinstance(answer, Refusal):
        raise answer
    return answer


def _ask(connection: Connection, read: Callable[[], T]) -> T | Refusal:
    with connection:
        try:
            connection.send(read)
            return connection.recv()
        except (EOFError, OSError):
            return Refusal(500, "the reader stopped: the input is damaged, or too big for memory")


def _serve_one(connection: Connection) -> None:
    # A signal to the server's group asks it to finish its requests, and this is one of them.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if _HAS_FORK:
        os.setpgid(0, 0)
        os.nice(5)
    # A library's warnings may quote the document.
    logging.captureWarnings(True)
    logging.disable(logging.WARNING)
    with contextlib.suppress(EOFError, ConnectionError):
        connection.send(_answer(connection.recv()))


def _answer(read: Callable[[], T]) -> T | Refusal:
    try:
        return read()
    except Refusal as refusal:
        return refusal
    except Exception as error:
        log_fault(error)
        return Refusal(500, FAULT)
