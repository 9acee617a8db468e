"""The command: how it starts, what it logs, and how it ends."""

import json
import os
import re
import signal
import socket

import pytest

from srl_plugins.apps.commands.main import main
from srl_plugins.apps.server import running
from srl_plugins.apps.server.settings import KEY_VARIABLE
from tests.apps.server.servers import as_command, status_of, uvicorn, wait_until

BODY = json.dumps({"texts": ["Al ran. " * 100]}).encode()


def accepted(client):
    """The server asks for the body once it has taken the request."""
    connection = socket.create_connection(("127.0.0.1", client.port))
    head = "POST /label HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    head += f"Expect: 100-continue\r\nContent-Length: {len(BODY)}\r\n\r\n"
    connection.sendall(head.encode())
    assert connection.recv(100).startswith(b"HTTP/1.1 100")
    return connection


def is_closed(client):
    with socket.socket() as connection:
        return connection.connect_ex(("127.0.0.1", client.port)) != 0


def assert_that_sigterm_finishes_what_was_accepted(client):
    connection = accepted(client)
    client.process.terminate()
    wait_until(lambda: is_closed(client))
    connection.sendall(BODY)
    assert status_of(connection) == 200
    assert client.process.wait() == 0


def test_it_logs_no_text_and_ends_cleanly(english, tmp_path):
    with as_command(tmp_path / "log", "--access-log", "--max-texts", "2", key="sesame") as client:
        assert client.post("/label", json={"texts": ["Secret"]}).status_code == 401
        client.headers["Authorization"] = "Bearer sesame"
        client.results("Secret left.", "Secret " * 5001)
        client.post("/label?Secret", json={"texts": ["Secret"] * 3})
        client.post("/label", json={"Secret": "Secret"})
        client.post(
            "/files", content="Secret", headers={"Content-Type": "multipart/form-data; boundary=a"}
        )
        client.upload("Secret.txt", b"Secret left.")
        client.get("/Secret")
    first, *lines = client.log.read_text().splitlines()
    assert first == f"srl serve: serving en at {client.url}"
    statuses = [re.fullmatch(r"srl serve: POST /\w+ (\d+) \d+ ms", line) for line in lines]
    assert [found and int(found[1]) for found in statuses] == [401, 200, 413, 422, 400, 200], lines


def test_sigterm_finishes_what_was_accepted(english, tmp_path):
    with as_command(tmp_path / "log") as client:
        assert_that_sigterm_finishes_what_was_accepted(client)


def test_a_worker_that_dies_is_replaced(english, tmp_path):
    def workers(count):
        ready = re.findall(r"worker (\d+) is ready", client.log.read_text())
        return len(ready) == count and list(map(int, ready))

    with as_command(tmp_path / "log", "--workers", "2") as client:
        os.kill(wait_until(lambda: workers(2))[0], signal.SIGKILL)
        assert client.results("Al ran.")[0]["facts"]
        started = wait_until(lambda: workers(3))
        assert_that_sigterm_finishes_what_was_accepted(client)
    for worker in started:
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)


@pytest.mark.parametrize(
    ("host", "key", "is_open"),
    [
        ("0.0.0.0", "", True),
        ("::", " ", True),
        ("0.0.0.0", "sesame", False),
        ("localhost", "", False),
        ("::1", "", False),
    ],
)
def test_another_address_needs_a_key_or_a_flag(english, monkeypatch, capsys, host, key, is_open):
    """Nothing listens on that address, and nothing is served."""
    monkeypatch.setenv(KEY_VARIABLE, key)
    monkeypatch.setattr(running, "_listen", lambda _: socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(running, "_LOGGING", None)
    monkeypatch.setattr(uvicorn.Config, "load", lambda *_: None)
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    assert main(["serve", "--host", host]) == is_open
    assert (KEY_VARIABLE in capsys.readouterr().err) == is_open
    assert main(["serve", "--host", host, "--allow-anyone"]) == 0


def test_what_stops_it_starting_is_said_plainly(english, monkeypatch, capsys):
    monkeypatch.setattr(running, "_LOGGING", None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, message in [
            (["--port", str(taken.getsockname()[1])], "Choose another --host or --port"),
            (["nowhere"], "no such file or folder"),
            (["--port", "0", "--options", '{"nouns": 3}'], "nouns must be true or false"),
        ]:
            assert main(["serve", *arguments]) == 1
            assert message in capsys.readouterr().err
    monkeypatch.setattr(running, "find_spec", lambda name: None)
    assert main(["serve"]) == 1
    assert "the extra `server`" in capsys.readouterr().err
