"""Types of option that several commands have."""

import argparse
from collections.abc import Callable


def at_least(least: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"expected {least} or more")
        return int(text)

    return count
