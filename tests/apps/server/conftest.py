from contextlib import ExitStack

import pytest


@pytest.fixture(scope="session")
def server(english, tmp_path_factory):
    """`srl serve`, with no option but its port."""
    from tests.apps.server.servers import as_command

    with as_command(tmp_path_factory.mktemp("server") / "log") as client:
        yield client


@pytest.fixture
def model(english):
    from tests.apps.server.servers import Watched

    return Watched(english)


@pytest.fixture
def serve(model):
    """Starts a server of `model` with these settings, and gives its client."""
    from tests.apps.server.servers import in_thread

    with ExitStack() as servers:
        yield lambda **settings: servers.enter_context(in_thread(model, **settings))
        model.go.set()
