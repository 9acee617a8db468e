"""The `srl` script.

Every other module of this folder is a subcommand. It has `add_arguments(parser)` and
`run(arguments)`, and its docstring is its help. All are imported for `srl --help`, so each imports
any large library in `run`.
"""

import argparse
import os
import pkgutil
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from srl_plugins import __version__
from srl_plugins.apps import commands
from srl_plugins.apps.commands.support.signals import Terminated, unwinding_on_sigterm
from srl_plugins.apps.commands.support.terminal import say
from srl_plugins.core.errors import InputError

COMMANDS: dict[str, ModuleType] = {
    module.name: import_module(f"{commands.__name__}.{module.name}")
    for module in pkgutil.iter_modules(commands.__path__)
    if module.name != "main" and not module.ispkg
}

# A shell's statuses for SIGINT, SIGPIPE and SIGTERM.
_INTERRUPTED, _PIPE_CLOSED, _TERMINATED = 130, 141, 143


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="srl", description="Semantic role labelling.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, module in COMMANDS.items():
        description = module.__doc__ or ""
        summary = description.partition("\n")[0]
        module.add_arguments(subparsers.add_parser(name, help=summary, description=description))
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand, and return the exit status."""
    parser = build_parser()
    arguments, rest = parser.parse_known_args(argv)
    # Argparse takes no paths after an option.
    if rest and (not hasattr(arguments, "paths") or any(re.match("-.", each) for each in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if rest:
        arguments.paths = [*arguments.paths, *rest]
    try:
        with unwinding_on_sigterm():
            COMMANDS[arguments.command].run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes again at exit, and would report the closed pipe then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except Terminated:
        return _TERMINATED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except (InputError, OSError, ImportError) as error:
        say(arguments.command, _message(error))
        return 1
    return 0


def _message(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename and error.strerror:
        return f"{error.filename}: {error.strerror}"
    return str(error)


if __name__ == "__main__":
    sys.exit(main())
