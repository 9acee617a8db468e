"""The one way in which we run code in another process: for workers, readers and uploads.

A child can be killed at any moment, gives its results as they come, and does not import the user's
own program again. The standard library's pools have none of those, and an upload needs all three.
"""

import inspect
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from typing import IO, Any

_ITEM, _ERROR, _END = range(3)


class Died(Exception):
    """The child ended before it had answered. `status` is negative for a signal."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status


class Child:
    """It runs one call at a time, and ends when its parent does. It imports `modules` at once. If
    it `is_quiet`, nothing that it prints is shown.
    """

    def __init__(
        self, variables: Mapping[str, str] = {}, modules: Sequence[str] = (), is_quiet: bool = False
    ) -> None:
        code = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as child; "
        self._process = subprocess.Popen(
            [
                sys.executable,
                "-c",
                f"{code}child.serve({list(modules)})",
                *map(os.path.abspath, sys.path),
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if is_quiet else None,
            env={**os.environ, **variables},
            # Ctrl-C, and a signal to the parent's group, are for the parent to act on.
            start_new_session=True,
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def stream(self, function: Callable[..., Any], *arguments: Any) -> Iterator[Any]:
        """Yields what a generator yields, or else the one result. Its error is raised here."""
        process = self._process
        assert process.stdin and process.stdout
        request = pickle.dumps((function, arguments))
        while True:
            try:
                if request:
                    process.stdin.write(request)
                    process.stdin.flush()
                request, (kind, value) = b"", pickle.load(process.stdout)
            # A pipe that another thread has closed raises ValueError.
            except (EOFError, pickle.UnpicklingError, OSError, ValueError):
                process.kill()
                raise Died(process.wait()) from None
            if kind == _ERROR:
                raise value
            if kind == _END:
                return
            yield value

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        (result,) = self.stream(function, *arguments)
        return result

    def kill(self) -> None:
        """Any thread may call it, and it returns once the child is gone."""
        self._process.kill()
        with suppress(OSError, ValueError), self._process:
            pass


def serve(modules: Sequence[str]) -> None:
    """The child's side."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Nothing that a library prints may get among the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    for name in modules:
        import_module(name)
    with suppress(EOFError, BrokenPipeError):
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            try:
                result = function(*arguments)
                for item in result if inspect.isgenerator(result) else [result]:
                    _send(_ITEM, item, answers)
            except Exception as error:
                _send(_ERROR, error, answers)
            else:
                _send(_END, None, answers)
    os._exit(0)


def _send(kind: int, value: Any, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps((kind, value)))
    pipe.flush()
