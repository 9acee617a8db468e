import logging
import os
import signal
import sys

import pytest
import torch

from tests.hub import fetch

# The tests build every model that they use. Only `fetch` reaches for the hub.
os.environ["HF_HUB_OFFLINE"] = os.environ["TRANSFORMERS_OFFLINE"] = "1"
os.environ["OMP_NUM_THREADS"] = "1"
# A fault in the rules raises, here and in every process that a test starts.
os.environ["SRL_STRICT"] = "1"
torch.set_num_threads(1)
# A shell has its background jobs ignore Ctrl-C, and their children would too.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def bert(tmp_path_factory):
    from tests import tiny

    return tiny.save_transformer(tmp_path_factory.mktemp("bert"))


@pytest.fixture(scope="session")
def train():
    """AllenNLP's `train` command, in this process. It takes Jsonnet, and gives the archive."""
    from allennlp.commands.train import train_model

    from tests import tiny

    def run(jsonnet, folder, **options):
        root, hook = logging.getLogger(), sys.excepthook
        handlers, level = list(root.handlers), root.level
        try:
            train_model(tiny.evaluate(jsonnet), folder, file_friendly_logging=True, **options)
        finally:
            root.handlers[:], sys.excepthook = handlers, hook
            root.setLevel(level)
            logging.getLogger("tqdm").handlers.clear()
        return folder / "model.tar.gz"

    return run


@pytest.fixture(scope="session")
def archive(train, tmp_path_factory):
    """A model that knows `short.jsonl` by heart. The transformer that it started from is gone."""
    import shutil

    from tests import tiny

    transformer = tiny.save_transformer(tmp_path_factory.mktemp("gone"))
    path = train(tiny.by_heart(transformer), tmp_path_factory.mktemp("by_heart"))
    shutil.rmtree(transformer)
    return path


@pytest.fixture(scope="session")
def labeller(archive):
    import srl_plugins

    return srl_plugins.load(archive)


@pytest.fixture(scope="session")
def exported(archive, tmp_path_factory):
    """The same model, in int8."""
    from srl_plugins.workshop.export.export import export

    folder = tmp_path_factory.mktemp("exported") / "model"
    export(archive, folder)
    return folder


@pytest.fixture(scope="session")
def english(tmp_path_factory):
    """The ready model, fetched as a user's first run does. `en` then names it in every process."""
    os.environ["SRL_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    fetch("en")
    import srl_plugins

    return srl_plugins.load()
