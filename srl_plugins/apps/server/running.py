"""Runs the app under uvicorn: in this process, or in workers that share its socket."""

import contextlib
import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from typing import Any

from srl_plugins.apps.server import apart
from srl_plugins.apps.server.app import create_app
from srl_plugins.apps.server.connections import impatient_protocol
from srl_plugins.apps.server.errors import logger
from srl_plugins.apps.server.settings import Settings
from srl_plugins.core.errors import InputError
from srl_plugins.core.system.cores import usable_cores
from srl_plugins.labelling.labeller import Labeller

_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "srl serve: %(message)s"}},
    "handlers": {"errors": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "loggers": {
        name: {"handlers": ["errors"], "level": level, "propagate": False}
        # The parser of forms quotes the bytes that it does not like.
        for name, level in [(logger.name, "INFO"), ("uvicorn", "WARNING"), ("python_multipart", 99)]
    },
}
# Python's own 5 ms is what a short request would wait each time it came back from the model.
_SWITCH_SECONDS = 0.0005


def serve(settings: Settings, workers: int | None = None) -> None:
    """Until SIGTERM or Ctrl-C, and then until the accepted requests are answered."""
    if not all(map(find_spec, ("fastapi", "uvicorn", "python_multipart"))):
        raise ImportError("the server needs the extra `server`. Run `make serve`, or install it")
    settings.check_access()
    import uvicorn

    # A ready model is fetched once, and a wrong name is refused before the port is taken.
    Labeller.unopened(settings.model, **settings.options)
    if workers and "OMP_NUM_THREADS" not in os.environ:
        shared = {"threads": max(1, usable_cores() // workers)}
        settings = replace(settings, options=shared | settings.options)
    config = uvicorn.Config(
        partial(_worker_app if workers else _app, settings),
        factory=True,
        workers=workers or 1,
        log_config=_LOGGING,
        # Uvicorn's has the query, where a client might put text.
        access_log=False,
        http=partial(impatient_protocol, settings.limits.stall_seconds),  # type: ignore[arg-type]
        ws="none",
        lifespan="off",
        proxy_headers=False,
        server_header=False,
        timeout_worker_healthcheck=60,
    )
    with _listen(settings) as listener:
        if not workers:
            config.load()
        address = f"http://{settings.url_host}:{listener.getsockname()[1]}"
        logger.info("serving %s at %s", settings.model, address)
        if workers:
            return _supervise(config, listener)
        # Uvicorn raises the signal again when it has finished.
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except (OSError, OverflowError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise InputError(
            f"cannot listen on {settings.url_host}:{settings.port}: {cause}. "
            "Choose another --host or --port"
        ) from None
    # Connections inherit it. Without it, an answer's body may wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _app(settings: Settings) -> Any:
    app = create_app(settings, Labeller(settings.model, **settings.options))
    apart.prepare()
    sys.setswitchinterval(_SWITCH_SECONDS)
    # The collector would otherwise walk every loaded library, again and again.
    gc.freeze()
    return app


def _worker_app(settings: Settings) -> Any:
    from uvicorn.config import STARTUP_FAILURE

    def stop_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=stop_with_parent, daemon=True).start()
    try:
        app = _app(settings)
    except Exception as error:
        # With any other status, the worker would be started again for ever.
        logger.error("%s", error)
        sys.exit(STARTUP_FAILURE)
    logger.info("worker %d is ready", os.getpid())
    return app


def _supervise(config: Any, listener: socket.socket) -> None:
    from uvicorn.config import STARTUP_FAILURE
    from uvicorn.supervisors import Multiprocess

    class Supervisor(Multiprocess):
        def terminate_all(self) -> None:
            # New clients are refused, and not left waiting while the workers finish.
            listener.close()
            super().terminate_all()

    # It says when a worker has died.
    logging.getLogger("uvicorn").setLevel(logging.INFO)
    supervisor = Supervisor(config, [listener])
    supervisor.run()
    if any(process.exitcode == STARTUP_FAILURE for process in supervisor.processes):
        raise InputError("a worker could not start")
