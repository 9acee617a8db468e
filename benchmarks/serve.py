"""`srl serve` on EWT's dev sentences, with one thread: its rate, its latency, and how it holds up.

Run it under `taskset -c 0` for one core, which the clients then share with the server.
"""

import argparse
import asyncio
import json
import os
import random
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import Any

import psutil
import uvloop
from common import SRL, corpus

import srl_plugins

CLIENTS = 8
TIMED_SENTENCES = 300
PAGES, WORDS_A_PAGE = 100, 500
OVERLOAD = 10


def post(path: str, body: bytes, media_type: str = "application/json") -> bytes:
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: {media_type}\r\n"
    return f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body


def label(text: str) -> bytes:
    """A few of EWT's sentences are not English."""
    return post("/label", json.dumps({"texts": [text], "any_language": True}).encode())


def upload(text: str) -> bytes:
    head = '--cut\r\nContent-Disposition: form-data; name="file"; filename="long.txt"\r\n\r\n'
    body = f"{head}{text}\r\n--cut--\r\n".encode()
    return post("/files", body, "multipart/form-data; boundary=cut")


class Client:
    """A library's client would take more of the core than the server's own HTTP does."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def send(self, request: bytes) -> tuple[int, bytes]:
        while self._idle and self._idle[-1][0].at_eof():
            self._idle.pop()[1].close()
        if not self._idle:
            self._idle.append(await asyncio.open_connection("127.0.0.1", self._port))
        reader, writer = self._idle.pop()
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
        self._idle.append((reader, writer))
        return int(head.split()[1]), body

    async def milliseconds(self, request: bytes) -> float:
        started = perf_counter()
        status, body = await self.send(request)
        assert status == 200, body
        return 1000 * (perf_counter() - started)


@contextmanager
def serving(model: str) -> Iterator[tuple[Client, psutil.Process]]:
    command = [SRL, "serve", model, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            port = re.search(r":(\d+)$", said := server.stderr.readline())
            assert port, said
            yield Client(int(port[1])), psutil.Process(server.pid)
        finally:
            server.terminate()


def command_rate(model: str, texts: list[str]) -> tuple[float, list[Any]]:
    """Without the command's start, which is the time that it takes for one sentence."""

    def run(part: list[str]) -> tuple[float, bytes]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "texts.jsonl")
            path.write_text("".join(json.dumps({"text": text}) + "\n" for text in part))
            started = perf_counter()
            output = subprocess.check_output(
                [SRL, "label", model, path, "--text-column", "text", "--any-language"]
            )
            return perf_counter() - started, output

    (start, _), (seconds, output) = run(texts[:1]), run(texts)
    frames = [json.loads(line)["verbs"] for line in output.splitlines()]
    return (len(texts) - 1) / (seconds - start), frames


async def shared_rate(client: Client, texts: list[str]) -> tuple[float, list[Any]]:
    waiting, answers = iter(enumerate(map(label, texts))), {}

    async def ask() -> None:
        for at, request in waiting:
            _, answers[at] = await client.send(request)

    started = perf_counter()
    await asyncio.gather(*(ask() for _ in range(CLIENTS)))
    rate = len(texts) / (perf_counter() - started)
    results = [json.loads(answers[at])["results"][0] for at in range(len(texts))]
    return rate, [sentence["verbs"] for result in results for sentence in result["sentences"]]


async def latencies(client: Client, model: str, texts: list[str]) -> tuple[list[float], ...]:
    """In this process, and then from the server. They take turns, so that noise falls on both."""
    labeller, direct, served = srl_plugins.load(model), [], []
    labeller.label(texts[0])
    for at in range(0, len(texts), 50):
        for text in texts[at : at + 50]:
            started = perf_counter()
            labeller.label(text)
            direct.append(1000 * (perf_counter() - started))
        served += [await client.milliseconds(label(text)) for text in texts[at : at + 50]]
    return direct, served


async def beside(client: Client, long: bytes, texts: list[str]) -> tuple[list[float], float]:
    """The latencies of short requests, ten a second, and the seconds that the long one takes."""
    labelling, times = asyncio.create_task(client.milliseconds(long)), []
    for text in cycle(texts):
        await asyncio.sleep(0.1)
        if labelling.done():
            break
        times.append(await client.milliseconds(label(text)))
    return times, await labelling / 1000


def megabytes(server: psutil.Process) -> int:
    return server.memory_info().rss >> 20


async def overload(
    client: Client, server: psutil.Process, texts: list[str], rate: float, seconds: int
) -> tuple[Counter[int | str], list[int]]:
    """Requests go out on time, whatever comes back. It gives their statuses, and the memory after
    each sixth of the time.
    """
    statuses: Counter[int | str] = Counter()
    requests, memory, sent = cycle([label(text) for text in texts]), [], 0

    async def ask() -> None:
        try:
            status: int | str = (await client.send(next(requests)))[0]
        except (OSError, asyncio.IncompleteReadError) as error:
            status = type(error).__name__
        statuses[status] += 1

    started = perf_counter()
    async with asyncio.TaskGroup() as group:
        while len(memory) < 6:
            await asyncio.sleep(0.01)
            elapsed = perf_counter() - started
            while sent < rate * elapsed:
                group.create_task(ask())
                sent += 1
            if elapsed >= seconds * (len(memory) + 1) / 6:
                memory.append(megabytes(server))
    return statuses, memory


def long_document(texts: list[str]) -> str:
    paragraphs, words, sentences = [], 0, cycle(texts)
    while words < PAGES * WORDS_A_PAGE:
        paragraphs.append(" ".join(next(sentences) for _ in range(5)))
        words += len(paragraphs[-1].split())
    return "\n\n".join(paragraphs)


def percentile_95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


async def measure(model: str, seconds: int) -> None:
    texts = [" ".join(sentence.words) for sentence in corpus("dev")]
    sample = random.Random(0).sample(texts, TIMED_SENTENCES)
    alone, expected = command_rate(model, texts)
    with serving(model) as (client, server):
        rate, frames = await shared_rate(client, texts)
        assert frames == expected, "the server's frames are not those of srl label"
        print(f"{CLIENTS} clients: {rate:.0f} sentences a second. srl label: {alone:.0f}")
        print(f"  {rate / alone:.0%} of its rate (target: 75% or more)")

        direct, idle = await latencies(client, model, sample)
        print(f"One client: a median of {median(idle):.1f} ms. In process: {median(direct):.1f}")
        print(f"  {median(idle) - median(direct):.1f} ms more (target: 3 or less)")

        times, taken = await beside(client, upload(long_document(texts)), sample)
        print(
            f"Beside {PAGES} pages, which took {taken:.0f} s: a 95th percentile of "
            f"{percentile_95(times):.0f} ms, over {len(times)}. Idle: {percentile_95(idle):.0f}"
        )
        ratio = percentile_95(times) / median(idle)
        print(f"  {ratio:.1f} times the idle median (target: 10 or less)")

        before = megabytes(server)
        statuses, memory = await overload(client, server, texts, OVERLOAD * rate, seconds)
        after = [await client.milliseconds(label(text)) for text in sample]
        print(f"{OVERLOAD * rate:.0f} requests a second for {seconds} s: {dict(statuses)}")
        print(f"  MB of memory: {before} before, then {memory} (target: flat)")
        print(f"  straight afterwards, a median of {median(after):.1f} ms (target: as before)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default="en")
    parser.add_argument("--seconds", type=int, default=60, help="of overload")
    arguments = parser.parse_args()
    os.environ["OMP_NUM_THREADS"] = "1"
    uvloop.run(measure(arguments.model, arguments.seconds))


if __name__ == "__main__":
    main()
