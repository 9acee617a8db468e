"""Serve a model over HTTP, with a page to try it in.

If SRL_API_KEY is set, the routes that label need it as a bearer token.
"""

import argparse
import os

from srl_plugins.apps.commands.support.options import at_least, json_object
from srl_plugins.apps.server.settings import KEY_VARIABLE, MEGABYTE, Limits, Settings

# Each limit's flag, its field, the size of its unit, and what it counts.
_LIMITS = [
    ("--max-body", "body_bytes", MEGABYTE, "megabytes of a JSON body"),
    ("--max-file", "file_bytes", MEGABYTE, "megabytes of an upload"),
    ("--max-texts", "texts", 1, "texts in a request"),
    ("--max-words", "words", 1, "words in a request"),
    ("--max-answer", "answer_bytes", MEGABYTE, "megabytes of an answer"),
    ("--max-queue", "queue", 1, "requests in progress in a worker"),
]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    models = "`en` (the default), `en_fast`, `en_large`, `xx`, an exported model or a model.tar.gz"
    add("model", metavar="MODEL", nargs="?", default=Settings.model, help=models)
    add("--host", default=Settings.host, help="by default %(default)s, for this machine alone")
    add("--port", type=at_least(0), default=Settings.port, help="by default, %(default)s")
    add("--workers", type=at_least(1), metavar="N", help="processes; one that dies is replaced")
    add("--options", type=json_object, default={}, metavar="JSON", help="the predictor's options")
    add("--access-log", action="store_true", help="log each request's route, status and time")
    add("--allow-anyone", action="store_true", help="serve another --host with no key")
    for flag, name, meaning in [
        ("--allow-host", "NAME", "another host name to answer to, such as a proxy's"),
        ("--allow-origin", "URL", "a site whose pages may call the server"),
    ]:
        add(flag, action="append", default=[], metavar=name, help=meaning)

    add = parser.add_argument_group("limits").add_argument
    for flag, name, unit, meaning in _LIMITS:
        default, text = getattr(Limits, name) // unit, f"{meaning}; by default, %(default)s"
        add(flag, dest=name, type=at_least(1), default=default, metavar="N", help=text)


def run(arguments: argparse.Namespace) -> None:
    from srl_plugins.apps.server.running import serve

    settings = Settings(
        arguments.model,
        arguments.options,
        arguments.host,
        arguments.port,
        os.environ.get(KEY_VARIABLE, "").strip() or None,
        arguments.allow_host,
        [origin.rstrip("/") for origin in arguments.allow_origin],
        arguments.access_log,
        Limits(**{name: getattr(arguments, name) * unit for _, name, unit, _ in _LIMITS}),
        arguments.allow_anyone,
    )
    serve(settings, arguments.workers)
