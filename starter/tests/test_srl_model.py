"""Trains the tiny config, saves it, loads it, and checks that every weight gets a gradient."""

from pathlib import Path

from allennlp.common.testing import ModelTestCase

# Import your own package here too, so that its parts are registered.
import srl_plugins.plugin  # noqa: F401


class TestTinyModel(ModelTestCase):
    def test_trains_saves_and_loads(self, monkeypatch):
        monkeypatch.chdir(Path(__file__).parents[1])
        self.ensure_model_can_train_save_and_load("tests/srl_fixtures/tiny.jsonnet")
