"""Reads a file or a long text in a process of its own.

That can be killed when its client goes, it does not keep the interpreter from other requests, and a
reader that crashes takes nothing with it. Each serves one request, so no upload meets another.
"""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from srl_plugins.apps.server.errors import FAULT, Refusal, logger, places_of
from srl_plugins.core.system.child import Child, Died
from srl_plugins.formats.documents import guard

T = TypeVar("T")
# One is started ahead, so that a request does not wait for its imports.
_READY: list[Child] = []


def prepare() -> None:
    _READY.append(guard.new_child("srl_plugins.apps.server.reading"))


async def run_apart(read: Callable[[], T], seconds: float, size: int = 0) -> T:
    """`size` is that of any file that it reads."""
    prepare()
    if not (child := _READY.pop(0)).is_alive:
        child.kill()
        return await run_apart(read, seconds, size)
    # The loop's own threads are few, and this may wait for minutes.
    thread = ThreadPoolExecutor(1)
    try:
        answer = asyncio.wrap_future(thread.submit(child.call, _answer, read))
        found = await asyncio.wait_for(answer, seconds)
    except asyncio.TimeoutError:
        raise Refusal(413, f"reading took over {seconds:g} seconds, the limit") from None
    except Died as death:
        raise Refusal(422, f"the reader stopped: {guard.cause_of(death, size)}") from None
    finally:
        # It is gone before its folder is deleted, which Windows needs.
        child.kill()
        thread.shutdown(wait=False)
    if isinstance(found, str):
        logger.error("%s", found)
        raise Refusal(500, FAULT)
    return found


def _answer(read: Callable[[], T]) -> T | str:
    """Returns where any fault of ours was."""
    if hasattr(os, "nice"):
        os.nice(5)
    try:
        return read()
    except Refusal:
        raise
    except Exception as error:
        return places_of(error)
