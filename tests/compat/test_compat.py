import importlib.util
import subprocess
import sys

import pytest

import srl_plugins
from srl_plugins import compat
from srl_plugins.compat.stand_ins import missing_classes, missing_package


def test_a_stand_in_refuses_use_and_is_gone_afterwards():
    with missing_package("absent_package", "part"):
        from absent_package.part import Thing

    with pytest.raises(ImportError, match=r"needs absent_package\.part\.Thing"):
        Thing()
    assert importlib.util.find_spec("absent_package") is None


def test_an_installed_package_is_never_hidden():
    with missing_package("colorsys"), missing_classes("json", "JSONDecoder", "Absent"):
        import colorsys
        import json

        assert colorsys.rgb_to_hsv(0, 0, 0) == (0, 0, 0)
        assert json.JSONDecoder().decode("1") == 1 and json.Absent
    assert not hasattr(json, "Absent")


def test_starting_python_loads_only_the_hook():
    script = (
        "import sys; print(*(name for name in sys.modules if 'srl' in name or 'torch' in name))"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    own = {name for name in loaded.split() if "editable" not in name}
    assert own == {"srl_plugins", "srl_plugins.compat"}


def test_without_allennlp_the_install_command_is_given(monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(ImportError, match=compat.INSTALL_COMMAND):
        srl_plugins.load(__file__)
