"""Types of option that several commands have."""

import argparse
import json
from collections.abc import Callable
from typing import Any


def at_least(least: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"expected {least} or more")
        return int(text)

    return count


def json_object(text: str) -> dict[str, Any]:
    try:
        return dict(**json.loads(text))
    except (ValueError, TypeError):
        raise argparse.ArgumentTypeError("expected an object, as '{\"nouns\": false}'") from None
