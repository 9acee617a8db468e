from pathlib import Path

import pytest

from srl_plugins.apps.commands.main import main

FILES = Path(__file__).parents[3] / "fixtures" / "documents"
HARD = FILES / "hard"


@pytest.fixture
def text(tmp_path, monkeypatch, capsys):
    """Runs `srl text --sentences`, and gives its status, its lines and its messages."""
    monkeypatch.chdir(tmp_path)

    def run(file, *options, content=None):
        if content is not None:
            (tmp_path / file).write_bytes(content.encode() if isinstance(content, str) else content)
        status = main(["text", str(file), "--sentences", *options])
        output, messages = capsys.readouterr()
        return status, output.splitlines(), messages

    return run
