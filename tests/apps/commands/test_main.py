import os
import subprocess
import sys
from pathlib import Path

import pytest

from srl_plugins.apps.commands import score
from srl_plugins.apps.commands.main import COMMANDS, main
from srl_plugins.core.errors import InputError

ROOT = Path(__file__).parents[3]
CORPUS = str(ROOT / "fixtures" / "corpora" / "propbank.gold_conll")


def python(*arguments, **streams):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, text=True, **streams)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help(command, capsys):
    with pytest.raises(SystemExit) as stop:
        main([command, "--help"])
    assert stop.value.code == 0
    assert f"usage: srl {command}" in capsys.readouterr().out


def test_no_command_prints_the_usage(capsys):
    with pytest.raises(SystemExit) as stop:
        main([])
    assert stop.value.code == 2
    assert "usage: srl" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("error", "status", "message"),
    [
        (InputError("a, line 3: bad"), 1, "srl score: a, line 3: bad\n"),
        (PermissionError(13, "Permission denied", "a"), 1, "srl score: a: Permission denied\n"),
        (ImportError("AllenNLP is not installed"), 1, "srl score: AllenNLP is not installed\n"),
        (KeyboardInterrupt(), 130, ""),
    ],
    ids=["input", "system", "import", "interrupt"],
)
def test_an_error_becomes_a_message_and_a_status(monkeypatch, capsys, error, status, message):
    def fail(arguments):
        raise error

    monkeypatch.setattr(score, "run", fail)
    assert main(["score", "a", "b"]) == status
    assert capsys.readouterr() == ("", message)


def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing) as pipe:
        arguments = ("-m", "srl_plugins.apps.commands.main", "score", CORPUS, CORPUS)
        result = python(*arguments, stdout=pipe, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (141, "")


def test_scoring_imports_nothing_heavy():
    code = (
        "import sys; from srl_plugins.apps.commands.main import main; main(); print(*sys.modules)"
    )
    printed = python("-c", code, "score", CORPUS, CORPUS, capture_output=True).stdout.split()
    assert "overall" in printed
    assert not {"torch", "allennlp", "spacy", "numpy", "matplotlib", "numba"} & set(printed)
