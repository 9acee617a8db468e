"""Runs a reader in a process of its own, whose memory and time are capped.

A small PDF or workbook can make a parser take gigabytes, run for hours or crash, and nothing
outside the parser can tell beforehand. The process is kept for the next file.
"""

import atexit
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError

Reader = Callable[..., Iterator[Any]]
# The processes that wait for a file, by their parent. A fork may not use its parent's.
_IDLE: dict[int, list["subprocess.Popen[bytes]"]] = {}
_TOO_LARGE = f"more than {limits.MAX_READER_BYTES >> 30} GiB of memory, the limit"


def run(read: Reader, path: Path, **options: Any) -> Iterator[Any]:
    """What `read(path, **options)` gives, as it comes. Any failure is an `InputError`."""
    if not (size := path.stat().st_size) and "encoding" not in options:
        raise InputError("the file is empty")
    seconds = limits.READER_SECONDS + limits.READER_SECONDS_A_MIB * (size >> 20)
    seconds = min(seconds, limits.MAX_READER_SECONDS)
    process, done = _idle_process(), False
    assert process.stdin and process.stdout
    try:
        _send((read, path.absolute(), options, seconds), process.stdin)
        while (item := pickle.load(process.stdout)) is not None:
            if isinstance(item, Exception):
                raise item
            yield item
        done = True
    except (EOFError, pickle.UnpicklingError, BrokenPipeError):
        if hasattr(signal, "SIGPROF") and process.wait() == -signal.SIGPROF:
            raise InputError(f"parsing it takes more than {seconds} seconds, the limit") from None
        raise InputError(f"it is damaged, or parsing it takes {_TOO_LARGE}") from None
    finally:
        if done:
            _IDLE[os.getpid()].append(process)
        else:
            _end(process)


def _idle_process() -> "subprocess.Popen[bytes]":
    with suppress(IndexError):
        while (process := _IDLE.setdefault(os.getpid(), []).pop()).poll() is not None:
            _end(process)
        return process
    code = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as guard; guard.serve()"
    # Threads would each reserve memory that counts against the cap.
    quiet = {"OPENBLAS_NUM_THREADS": "1", "ARROW_DEFAULT_MEMORY_POOL": "system"}
    return subprocess.Popen(
        [sys.executable, "-c", code, *map(str, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | quiet,
    )


def _end(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), process:
        process.kill()


@atexit.register
def _end_idle() -> None:
    for process in _IDLE.pop(os.getpid(), []):
        _end(process)


def _send(item: Any, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(item))
    pipe.flush()


def serve() -> None:
    """The child's side. It ends when its parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Nothing that a library prints may get among the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # Windows has no such cap, and a lower one stays.
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (limits.MAX_READER_BYTES,) * 2)
    while True:
        read, path, options, seconds = pickle.load(sys.stdin.buffer)
        _allow(seconds)
        try:
            for item in read(path, **options):
                _send(item, answers)
                _allow(seconds)
        except (InputError, ImportError) as error:
            _send(error, answers)
        except MemoryError:
            _send(InputError(f"parsing it takes {_TOO_LARGE}"), answers)
        # Each library has its own errors for a file that it cannot make sense of.
        except Exception as error:
            _send(InputError(f"it is damaged, or not what its name says ({error!s:.200})"), answers)
        else:
            _send(None, answers)


def _allow(seconds: int) -> None:
    """The signal ends the process, even within a library's own code."""
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, seconds)
