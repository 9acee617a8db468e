"""Drops a connection that sends no request. Uvicorn only does so after it has answered one."""

import asyncio
from functools import cache
from typing import Any


def impatient_protocol(seconds: float, **options: Any) -> asyncio.Protocol:
    protocol = _protocol_class()(**options)
    protocol.patience = seconds
    return protocol


@cache
def _protocol_class() -> Any:
    from uvicorn.protocols.http.auto import AutoHTTPProtocol

    class Impatient(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
        patience: float
        _timer: asyncio.TimerHandle | None = None

        def connection_made(self, transport: asyncio.Transport) -> None:
            super().connection_made(transport)
            self._wait()

        def data_received(self, data: bytes) -> None:
            self._wait()
            super().data_received(data)

        def connection_lost(self, error: Exception | None) -> None:
            if self._timer:
                self._timer.cancel()
            super().connection_lost(error)

        def _wait(self) -> None:
            if self._timer:
                self._timer.cancel()
            self._timer = self.loop.call_later(self.patience, self._drop)

        def _drop(self) -> None:
            # The guard times a request that is under way.
            if self.cycle is None or self.cycle.response_complete:
                self.transport.close()
            else:
                self._wait()

    return Impatient
