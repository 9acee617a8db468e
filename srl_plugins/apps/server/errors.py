"""How the server says no, and how it records its own faults."""

import logging
import traceback

from srl_plugins.apps.server.settings import MEGABYTE

logger = logging.getLogger("srl_plugins.apps.server")
FAULT = "the server failed on this input. Its log says where"


class Refusal(Exception):
    """The whole request is answered with this status, and `{"error": message}`."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(status, message)
        self.status, self.message = status, message


def too_much(what: str, limit: int, unit: str) -> Refusal:
    return Refusal(413, f"{what} has more than {limit:,} {unit}, the limit. Send it in parts")


def too_large(what: str, limit_bytes: int) -> Refusal:
    size = f"{limit_bytes / MEGABYTE:g} MB"
    return Refusal(413, f"{what} is larger than {size}, the limit. Send it in parts")


def log_fault(error: BaseException) -> None:
    logger.error("%s", places_of(error))


def places_of(error: BaseException) -> str:
    """Returns its type and its place. Its message is left out, since it may quote a user's text."""
    places = "".join(traceback.format_tb(error.__traceback__))
    return f"a request failed with {type(error).__name__}, at:\n{places.rstrip()}"
