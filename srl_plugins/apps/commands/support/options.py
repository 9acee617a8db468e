"""Options that several commands have."""

import argparse
import json
from collections.abc import Callable
from typing import Any

from srl_plugins.apps.commands.support.terminal import say
from srl_plugins.core.errors import InputError

MODELS = "`en`, `en_fast`, `en_large`, `xx`, an exported model or a model.tar.gz"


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


def skipping(command: str) -> Callable[[InputError], None]:
    """What --skip-bad does with a fault."""
    return lambda error: say(command, f"skipped {error}")
