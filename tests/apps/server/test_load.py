"""Batches, limits and clients that go. The model is held still, so nothing here is timed."""

import asyncio
import json
import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from srl_plugins.apps.server import apart, lanes
from srl_plugins.apps.server.connections import impatient_protocol
from srl_plugins.apps.server.errors import FAULT, Refusal
from tests.apps.server.servers import PATIENCE, in_thread, status_of, wait_until

LONG = "Hold on. " + "Al sold the van to Bo. " * 1000
RUN_ON = "Hold on and " + "Al ran and " * 300


def body(*texts):
    return json.dumps({"texts": texts}).encode()


def holding(client, model, text="Hold on."):
    connection = client.begin(body(text))
    assert model.holding.wait(PATIENCE)
    return connection


@pytest.fixture
def waiting(monkeypatch):
    """The answer of each slice that has been handed to a lane."""
    answers, make = [], lanes._Slice

    def record(*fields):
        answers.append(fields[-1])
        return make(*fields)

    monkeypatch.setattr(lanes, "_Slice", record)
    return answers


def test_requests_that_wait_share_a_batch(serve, model, waiting):
    client, names = serve(), ["Al", "Bo", "Cy", "Di"]
    connections = [holding(client, model), *(client.begin(body(f"{name} ran.")) for name in names)]
    wait_until(lambda: len(waiting) == 5)
    model.go.set()
    assert list(map(status_of, connections)) == [200] * 5
    assert list(map(sorted, model.batches)) == [["Hold"], names]


@pytest.mark.parametrize("text", [LONG[:2000], RUN_ON], ids=["document", "run-on"])
def test_a_long_request_does_not_hold_up_a_short_one(serve, model, text):
    client = serve()
    with holding(client, model, text):
        assert client.results("Bo left.")[0]["facts"]
        assert client.get("/health").status_code == 200


def test_a_run_on_sentence_does_not_hold_up_a_document(serve, model):
    client = serve()
    with holding(client, model, RUN_ON):
        assert len(client.results("Bo left. " * 100)[0]["sentences"]) == 100


def test_documents_take_turns(serve, model, waiting):
    client = serve()
    with holding(client, model, LONG):
        second = client.begin(body("Bo left. " * 100))
        wait_until(lambda: len(waiting) == 2)
        model.go.set()
        assert status_of(second) == 200
    assert "Bo" in model.batches[1]


def test_work_stops_for_a_client_that_has_gone(serve, model, waiting):
    client = serve()
    connections = [holding(client, model, LONG), client.begin(body("Cy left. " * 100))]
    wait_until(lambda: len(waiting) == 2)
    for connection in connections:
        connection.close()
    wait_until(lambda: all(answer.cancelled() for answer in waiting))
    model.go.set()
    assert client.results("Bo left. " * 100)[0]["facts"]
    assert [set(batch) for batch in model.batches] == [{"Hold", "Al"}, {"Bo"}]
    assert len(model.batches[0]) < 200


def test_a_sentence_that_fails_takes_no_other_with_it(serve, caplog):
    first, failed, last = serve().results("Al ran.", "Crash now.", "Bo left.")
    assert first["facts"] and last["facts"] and failed == {"error": FAULT}
    assert "ValueError" in caplog.text and "Crash" not in caplog.text


def test_a_full_queue_refuses_before_it_reads_and_then_recovers(serve, model, waiting):
    client = serve(limits={"queue": 2})
    accepted = [holding(client, model), client.begin(body("Al ran."))]
    wait_until(lambda: len(waiting) == 2)
    assert status_of(client.begin(length=100)) == 503
    assert client.post("/label", json={"texts": []}).headers["Retry-After"] == "1"
    assert client.get("/health").status_code == 200
    model.go.set()
    assert list(map(status_of, accepted)) == [200, 200]
    assert client.results("Bo left.")[0]["facts"]


def test_large_requests_leave_room_for_short_ones(serve, model):
    client = serve(limits={"queue": 8})
    with holding(client, model, LONG + " " * 50_000):
        assert status_of(client.begin(length=100_000)) == 503
        assert status_of(client.begin(length=100, path="/files")) == 503
        assert client.results("Bo left.")[0]["facts"]


def test_a_flood_gets_answers_or_refusals(serve):
    client = serve(limits={"queue": 3})
    with ThreadPoolExecutor(20) as clients:
        statuses = clients.map(lambda _: status_of(client.begin(body("Al ran."))), range(200))
    assert {200} <= set(statuses) <= {200, 503}
    assert client.results("Bo left.")[0]["facts"]


@pytest.mark.parametrize("path", ["/label", "/files", "/predict", "/page/files"])
def test_a_body_past_the_limit_is_refused_unread(server, path):
    assert status_of(server.begin(length=10**9, path=path)) == 413


def test_a_body_of_no_stated_length_has_the_same_limit(serve):
    answer = serve(limits={"body_bytes": 2**20}).post("/label", content=[b" " * 2**16] * 17)
    assert answer.status_code == 413 and "1 MB" in answer.json()["error"]


@pytest.mark.parametrize(
    ("texts", "limit"),
    [(["Al ran."] * 4, "3 texts"), (["Al ran. " * 4], "10 words"), (["a " * 50_000], "10 words")],
    ids=["texts", "words", "many words"],
)
def test_too_much_is_refused_with_nothing_labelled(serve, model, texts, limit):
    client = serve(limits={"texts": 3, "words": 10})
    answer = client.post("/label", json={"texts": texts})
    assert answer.status_code == 413 and limit in answer.json()["error"]
    assert model.batches == []
    assert len(client.results(*["Al ran."] * 3)) == 3


def test_labelling_stops_when_the_answer_is_too_large(serve, model):
    answer = serve(limits={"answer_bytes": 1000}).post("/label", json={"texts": ["Al ran. " * 900]})
    assert answer.status_code == 413 and len(model.batches) == 1


def test_a_client_that_stalls_loses_its_place(serve):
    client = serve(limits={"queue": 1, "stall_seconds": 0.05})
    assert status_of(client.begin(b'{"texts', length=100)) == 408
    assert client.post("/label", json={"texts": []}).status_code == 200


@pytest.mark.parametrize(
    ("read", "seconds", "status"),
    [(partial(time.sleep, 1000), 0.5, 413), (partial(os._exit, 1), PATIENCE, 422)],
    ids=["hangs", "crashes"],
)
def test_a_reader_that_hangs_or_crashes_is_ended(read, seconds, status):
    psutil = pytest.importorskip("psutil")
    apart.prepare()
    pid = apart._READY[0]._process.pid
    with pytest.raises(Refusal) as refused:
        asyncio.run(apart.run_apart(read, seconds))
    assert refused.value.status == status
    assert not psutil.pid_exists(pid)


def test_a_connection_that_sends_nothing_is_closed(english):
    protocol = partial(impatient_protocol, 0.1)
    with (
        in_thread(english, http=protocol) as client,
        socket.create_connection(("127.0.0.1", client.port), PATIENCE) as connection,
    ):
        assert connection.recv(1) == b""
