"""What a command shows to its user. No document may steer their terminal."""

import sys

from srl_plugins.core.controls import harmless


def say(command: str, message: str) -> None:
    """Writes to standard error, above any bar of progress."""
    from tqdm import tqdm

    tqdm.write(f"srl {command}: {harmless(message)}", sys.stderr)


def for_output(content: bytes) -> bytes:
    """Returns UTF-8 as it may go to standard output. A file or a pipe gets it unchanged."""
    return harmless(content.decode()).encode() if sys.stdout.isatty() else content
