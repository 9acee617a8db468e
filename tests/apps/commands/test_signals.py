import signal

import pytest

from srl_plugins.apps.commands.main import main
from srl_plugins.apps.commands.support.signals import uninterrupted


def test_sigterm_while_loading_leaves_nothing_behind(archive, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    (tmp_path / "a.txt").write_text("Al ran.")
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    seen = []

    def build(*arguments):
        seen.extend(scratch.iterdir())
        signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr("srl_plugins.models.archive._build", build)
    assert main(["label", str(archive), str(tmp_path / "a.txt")]) == 143
    assert seen and not list(scratch.iterdir())


@pytest.mark.parametrize(("signals", "finished"), [(1, True), (2, False)])
def test_a_first_signal_waits_for_the_write_and_a_second_does_not(signals, finished):
    done = False
    with pytest.raises(KeyboardInterrupt), uninterrupted():
        for _ in range(signals):
            signal.raise_signal(signal.SIGINT)
        done = True
    assert done == finished
