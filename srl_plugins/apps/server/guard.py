"""Stands before the routes, as ASGI middleware.

It refuses what it can from the headers alone, reads no more of a body than the limit, and cancels
the work of a client that has gone.
"""

import asyncio
import hmac
import json
import re
import time
from collections.abc import Awaitable, Callable, Collection, Iterator, MutableMapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

from srl_plugins.apps.server.errors import FAULT, Refusal, log_fault, logger, too_large
from srl_plugins.apps.server.settings import SMALL_BODY_BYTES, Settings

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    b"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    b"require-trusted-types-for 'script'; trusted-types frames"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
_REFUSAL_HEADERS = {401: [(b"www-authenticate", b"Bearer")], 503: [(b"retry-after", b"1")]}
_PORT = re.compile(r":\d*$")


class _Gone(Exception):
    """The client hung up."""


@dataclass
class _Places:
    what: str
    limit: int
    taken: int = 0

    @contextmanager
    def one(self) -> Iterator[None]:
        if self.taken >= self.limit:
            raise Refusal(503, f"the server is busy with {self.limit:,} {self.what}. Try again")
        self.taken += 1
        try:
            yield
        finally:
            self.taken -= 1


class _Reply:
    """The way back to one client, which knows how far the answer has got."""

    def __init__(self, send: Send, stall_seconds: float) -> None:
        self._send, self._stall_seconds = send, stall_seconds
        self.status: int | None = None
        self.finished = False

    async def __call__(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self.status = message["status"]
            await self._send({**message, "headers": [*message["headers"], *_HEADERS]})
        elif message.get("more_body"):
            try:
                async with asyncio.timeout(self._stall_seconds):
                    await self._send(message)
            except TimeoutError:
                raise _Gone from None
        else:
            self.finished = True
            await self._send(message)

    async def refuse(self, refusal: Refusal) -> None:
        if self.status is not None:
            return
        body = json.dumps({"error": refusal.message}).encode()
        headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
        headers += _REFUSAL_HEADERS.get(refusal.status, [])
        await self({"type": "http.response.start", "status": refusal.status, "headers": headers})
        await self({"type": "http.response.body", "body": body})


def _is_from_another_site(headers: dict[str, str]) -> bool:
    if site := headers.get("sec-fetch-site"):
        return site in ("cross-site", "same-site")
    # Over plain HTTP to another machine, a browser sends only its page's origin.
    return "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")


class Guard:
    """`labelling` has the paths that take a body, and `uploads` those of them that take a file."""

    def __init__(
        self, app: App, settings: Settings, labelling: Collection[str], uploads: Collection[str]
    ) -> None:
        self._app, self._settings, self._limits = app, settings, settings.limits
        self._labelling, self._uploads = labelling, uploads
        self._host_names = settings.host_names()
        self._places = _Places("requests", self._limits.queue)
        self._large_places = _Places("large requests", self._limits.large_queue)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
        reply, started = _Reply(send, self._limits.stall_seconds), time.perf_counter()
        labels = scope["method"] == "POST" and scope["path"] in self._labelling
        try:
            self._check_host(headers)
            if labels:
                self._check_sender(headers)
                with self._places.one(), ExitStack() as held:
                    body = await self._read(scope["path"], headers, receive, held)
                    await self._run_while_connected(scope, body, receive, reply)
            else:
                await self._app(scope, receive, reply)
        except _Gone:
            pass
        except Refusal as refusal:
            await reply.refuse(refusal)
        except Exception as error:
            log_fault(error)
            await reply.refuse(Refusal(500, FAULT))
        if labels and self._settings.access_log:
            milliseconds = 1000 * (time.perf_counter() - started)
            status = reply.status if reply.finished else "gone"
            logger.info("POST %s %s %.0f ms", scope["path"], status, milliseconds)

    def _check_host(self, headers: dict[str, str]) -> None:
        name = _PORT.sub("", headers.get("host", "")).lower()
        if self._host_names is not None and name not in self._host_names:
            raise Refusal(400, "this is not one of the server's host names. See --allow-host")

    def _check_sender(self, headers: dict[str, str]) -> None:
        # Any site can make a browser send a form here, though it cannot read the answer.
        allowed = self._settings.allowed_origins
        if _is_from_another_site(headers) and not {headers.get("origin"), "*"} & set(allowed):
            raise Refusal(403, "another site's pages may not use this server. See --allow-origin")
        if key := self._settings.key:
            scheme, _, token = headers.get("authorization", "").partition(" ")
            is_right = hmac.compare_digest(token.strip().encode("latin-1"), key.encode())
            if not (is_right and scheme.lower() == "bearer"):
                raise Refusal(401, "send the server's key, as `Authorization: Bearer KEY`")

    async def _read(
        self, path: str, headers: dict[str, str], receive: Receive, held: ExitStack
    ) -> bytes:
        """A large request's place goes into `held`. A body in chunks declares no length."""
        is_upload, is_large = path in self._uploads, False
        limit = self._limits.file_bytes if is_upload else self._limits.body_bytes
        declared, size, more = int(headers.get("content-length", 0)), 0, True
        chunks: list[bytes] = []
        while True:
            if max(declared, size) > limit:
                raise too_large("the upload" if is_upload else "the body", limit)
            if not is_large and (is_upload or max(declared, size) > SMALL_BODY_BYTES):
                held.enter_context(self._large_places.one())
                is_large = True
            if not more:
                return b"".join(chunks)
            try:
                async with asyncio.timeout(self._limits.stall_seconds):
                    message = await receive()
            except TimeoutError:
                raise Refusal(408, "the rest of the body did not come") from None
            if message["type"] == "http.disconnect":
                raise _Gone
            chunks.append(message["body"])
            size, more = size + len(message["body"]), message["more_body"]

    async def _run_while_connected(
        self, scope: Message, body: bytes, receive: Receive, reply: _Reply
    ) -> None:
        unread: asyncio.Queue[Message] = asyncio.Queue()
        unread.put_nowait({"type": "http.request", "body": body})
        work = asyncio.ensure_future(self._app(scope, unread.get, reply))
        # After the body, the only message left is that the exchange is over.
        ended = asyncio.ensure_future(receive())
        ended.add_done_callback(lambda _: reply.finished or work.cancel())
        try:
            await work
        except asyncio.CancelledError:
            if not ended.done():
                raise
        finally:
            ended.cancel()
