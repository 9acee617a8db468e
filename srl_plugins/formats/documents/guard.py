"""Runs a reader in a process whose memory and time are capped.

A small PDF or workbook can make a parser take gigabytes, run for hours or crash, and nothing
outside the parser can tell beforehand. The process is kept for the next file.
"""

import atexit
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError
from srl_plugins.core.system.child import Child, Died

Reader = Callable[..., Iterator[Any]]
# It marks a process that is capped. Threads would each reserve memory that counts against the cap.
_CAPPED = "SRL_CAPPED_PROCESS"
_VARIABLES = {_CAPPED: "1", "OPENBLAS_NUM_THREADS": "1", "ARROW_DEFAULT_MEMORY_POOL": "system"}
# The processes that wait for a file, by their parent. A fork may not use its parent's.
_IDLE: dict[int, list[Child]] = {}
_TOO_LARGE = f"more than {limits.MAX_READER_BYTES >> 30} GiB of memory, the limit"


def new_child(*modules: str) -> Child:
    """Returns a process in which readers run with no further process."""
    return Child(_VARIABLES, modules, is_quiet=True)


def run(read: Reader, path: Path, **options: Any) -> Iterator[Any]:
    """What `read(path, **options)` gives, as it comes. Any failure is an `InputError`."""
    if not (size := path.stat().st_size) and "encoding" not in options:
        raise InputError("the file is empty")
    if _CAPPED in os.environ:
        yield from _capped(read, path, options, seconds_for(size))
        return
    child, is_done = _idle_child(), False
    try:
        yield from child.stream(_capped, read, path.absolute(), options, seconds_for(size))
        is_done = True
    except Died as death:
        raise cause_of(death, size) from None
    finally:
        if is_done:
            _IDLE[os.getpid()].append(child)
        else:
            child.kill()


def seconds_for(size: int) -> int:
    seconds = limits.READER_SECONDS + limits.READER_SECONDS_A_MIB * (size >> 20)
    return min(seconds, limits.MAX_READER_SECONDS)


def cause_of(death: Died, size: int) -> InputError:
    """Returns why a child died over a file of so many bytes."""
    if hasattr(signal, "SIGPROF") and death.status == -signal.SIGPROF:
        return InputError(f"parsing it takes more than {seconds_for(size)} seconds, the limit")
    return InputError(f"it is damaged, or parsing it takes {_TOO_LARGE}")


def _idle_child() -> Child:
    with suppress(IndexError):
        while not (child := _IDLE.setdefault(os.getpid(), []).pop()).is_alive:
            child.kill()
        return child
    return new_child()


@atexit.register
def _end_idle() -> None:
    for child in _IDLE.pop(os.getpid(), []):
        child.kill()


def _capped(read: Reader, path: Path, options: dict[str, Any], seconds: int) -> Iterator[Any]:
    # Windows has no such cap, and a lower one stays.
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (limits.MAX_READER_BYTES,) * 2)
    try:
        _allow(seconds)
        for item in read(path, **options):
            _allow(0)
            yield item
            _allow(seconds)
    except (InputError, ImportError):
        raise
    except MemoryError:
        raise InputError(f"parsing it takes {_TOO_LARGE}") from None
    # Each library has its own errors for a file that it cannot make sense of.
    except Exception as error:
        raise InputError(f"it is damaged, or not what its name says ({error!s:.200})") from None
    finally:
        _allow(0)


def _allow(seconds: int) -> None:
    """The signal ends the process, even within a library's own code. 0 lifts the limit."""
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, seconds)
