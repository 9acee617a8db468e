"""What the operator chooses, and what follows from it. A request can change none of it."""

import ipaddress
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from srl_plugins import ENGLISH_CODE
from srl_plugins.core.errors import InputError

KEY_VARIABLE = "SRL_API_KEY"
MEGABYTE = 2**20
# A request with a longer body, or with a file, is a large one.
SMALL_BODY_BYTES = 64 * 2**10


@dataclass(frozen=True)
class Limits:
    """Those of one worker."""

    body_bytes: int = 4 * MEGABYTE
    file_bytes: int = 20 * MEGABYTE
    texts: int = 1_000
    words: int = 200_000
    # An answer grows with the square of a sentence's length, so `words` does not bound it.
    answer_bytes: int = 128 * MEGABYTE
    # Requests that have been accepted and not yet answered.
    queue: int = 64
    # How long a client may send or take nothing.
    stall_seconds: float = 30
    reading_seconds: float = 120

    @property
    def large_queue(self) -> int:
        """The places that large requests may take, which leaves room for short ones."""
        return max(1, self.queue // 8)


@dataclass(frozen=True)
class Settings:
    model: str = ENGLISH_CODE
    # Those of `srl_plugins.load`.
    options: dict[str, Any] = field(default_factory=dict)
    host: str = "127.0.0.1"
    port: int = 8000
    key: str | None = field(default=None, repr=False)
    allowed_hosts: Sequence[str] = ()
    allowed_origins: Sequence[str] = ()
    access_log: bool = False
    limits: Limits = Limits()
    allows_anyone: bool = False

    @property
    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host.lower() == "localhost"

    @property
    def url_host(self) -> str:
        return f"[{self.host}]" if ":" in self.host else self.host

    def host_names(self) -> set[str] | None:
        """Those that a request may be addressed to, or None for any.

        A site can point its own name at 127.0.0.1, and a browser then lets it read the answers.
        """
        if not (self.is_loopback or self.allowed_hosts):
            return None
        names = ("localhost", "127.0.0.1", "[::1]", self.url_host, *self.allowed_hosts)
        return {name.lower() for name in names}

    def check_access(self) -> None:
        if not (self.is_loopback or self.key or self.allows_anyone):
            raise InputError(
                f"anyone who can reach {self.host or 'this machine'} could use this server. Set "
                f"{KEY_VARIABLE} to require a key, or give --allow-anyone if that is meant"
            )
