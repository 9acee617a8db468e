"""Real servers for the tests, each on a free port of loopback."""

import os
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from srl_plugins.apps.server.app import create_app
from srl_plugins.apps.server.settings import KEY_VARIABLE, Limits, Settings

pytest.importorskip("fastapi")
pytest.importorskip("python_multipart")
httpx = pytest.importorskip("httpx")
uvicorn = pytest.importorskip("uvicorn")

ROOT = Path(__file__).parents[3]
# Only a test that fails waits so long.
PATIENCE = 120


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


class Client(httpx.Client):
    def __init__(self, port):
        super().__init__(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)
        self.port, self.url = port, f"http://127.0.0.1:{port}"

    def results(self, *texts, **options):
        answer = self.post("/label", json={"texts": texts, **options})
        assert answer.status_code == 200, answer.text
        return answer.json()["results"]

    def upload(self, name, content, **fields):
        answer = self.post("/files", files={"file": (name, content)}, data=fields)
        assert answer.status_code == 200, answer.text
        (result,) = answer.json()["results"]
        return result

    def begin(self, body=b"", length=None, path="/label"):
        """A connection on which a request has been sent, or only its start."""
        connection = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        connection.sendall(f"{head}Content-Length: {length or len(body)}\r\n\r\n".encode() + body)
        return connection


def status_of(connection):
    with connection, connection.makefile("rb") as answer:
        return int(answer.readline().split()[1])


@contextmanager
def in_thread(labeller, limits=None, http="auto", **settings):
    """It starts at once, since its model is open already."""
    app = create_app(Settings(limits=Limits(**limits or {}), **settings), labeller)
    server = uvicorn.Server(
        uvicorn.Config(app, http=http, lifespan="off", ws="none", log_config=None)
    )
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        client = Client(listener.getsockname()[1])
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            with client:
                yield client
        finally:
            server.should_exit = True
            thread.join(PATIENCE)


@contextmanager
def as_command(log, *arguments, key=""):
    """`srl serve`, as a client with the command's `process`. All that it prints goes to `log`."""
    command = [sys.executable, "-m", "srl_plugins.apps.commands.main", "serve", "--port", "0"]
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*command, *arguments],
            cwd=ROOT,
            env=os.environ | {KEY_VARIABLE: key},
            stdout=output,
            stderr=output,
        )

    def address():
        assert process.poll() is None, log.read_text()
        return re.search(r"http://127\.0\.0\.1:(\d+)\n", log.read_text())

    try:
        with Client(int(wait_until(address)[1])) as client:
            client.process, client.log = process, log
            yield client
    finally:
        process.terminate()
        process.wait(PATIENCE)


class Watched:
    """A labeller whose model records its batches. It waits for `go` at a sentence that starts with
    `Hold`, and fails at one that starts with `Crash`.
    """

    def __init__(self, labeller):
        self.batches, self.holding, self.go = [], threading.Event(), threading.Event()
        self._labeller, watched, backend = labeller, self, labeller.pipeline.backend

        class Backend:
            def __getattr__(self, name):
                return getattr(backend, name)

            def encode(self, sentences):
                watched.see([sentence.words[0] for sentence in sentences])
                return backend.encode(sentences)

        self.pipeline = replace(labeller.pipeline, backend=Backend())

    def __getattr__(self, name):
        return getattr(self._labeller, name)

    def see(self, first_words):
        self.batches.append(first_words)
        if "Crash" in first_words:
            raise ValueError(f"cannot label {first_words}")
        if "Hold" in first_words:
            self.holding.set()
            self.go.wait(PATIENCE)
