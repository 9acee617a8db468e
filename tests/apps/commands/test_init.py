import subprocess
import sys

from srl_plugins.apps.commands.main import main


def test_the_test_that_it_writes_passes(tmp_path):
    assert main(["init", str(tmp_path)]) == 0
    command = [sys.executable, "-m", "pytest", "-q", "-k", "trains", "tests/test_srl_model.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "1 passed" in done.stdout, done.stdout
