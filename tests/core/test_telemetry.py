"""Nothing here connects to anything: the libraries are only asked what they would do."""

import os
import subprocess
import sys
from unittest.mock import Mock

import pytest

from srl_plugins.core.system.telemetry import quiet_onnx_runtime

VARIABLES = ("HF_HUB_DISABLE_TELEMETRY", "DISABLE_TELEMETRY", "DO_NOT_TRACK")


@pytest.mark.parametrize(
    ("first", "chosen", "reports"),
    [
        ("os", {}, False),
        ("huggingface_hub.constants", {}, False),
        ("os", {VARIABLES[0]: "0"}, True),
    ],
    ids=["by default", "imported before", "chosen"],
)
def test_the_hubs_client_and_xet_report_only_if_the_user_chose_so(first, chosen, reports):
    pytest.importorskip("hf_xet")
    code = f"""if True:
        import {first}, hf_xet
        from srl_plugins.core.system.telemetry import quiet_hub
        quiet_hub()
        from huggingface_hub import constants
        print(not constants.HF_HUB_DISABLE_TELEMETRY)
        print(hf_xet.XetConfig().get("telemetry.enabled"))"""
    unset = {
        name: value
        for name, value in os.environ.items()
        if name not in VARIABLES and not name.endswith("_OFFLINE")
    }
    printed = subprocess.check_output([sys.executable, "-c", code], env=unset | chosen, text=True)
    assert printed.split() == [str(reports)] * 2


@pytest.mark.parametrize(("chosen", "calls"), [("1", 1), ("0", 0)])
def test_onnx_runtime_is_also_told_by_its_api(monkeypatch, chosen, calls):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", chosen)
    quiet_onnx_runtime(library := Mock())
    assert library.disable_telemetry_events.call_count == calls
