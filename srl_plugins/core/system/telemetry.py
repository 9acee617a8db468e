"""Turns off the usage reports that libraries send by default, unless the user has chosen."""

import os
import sys
from typing import Any


def quiet_hub() -> None:
    """Call it before a download. The hub's client, `hf_xet` and transformers obey one variable."""
    if "HF_HUB_DISABLE_TELEMETRY" not in os.environ:
        os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
        # The client reads the variable when it is imported, which may have happened already.
        if constants := sys.modules.get("huggingface_hub.constants"):
            vars(constants)["HF_HUB_DISABLE_TELEMETRY"] = True


def quiet_onnx_runtime(onnxruntime: Any) -> None:
    """Call it before a session is made.

    A build that reports through Windows' own tracing ignores ORT_DISABLE_TELEMETRY, and so does one
    that the user's program imported before the variable was set.
    """
    if os.environ.get("ORT_DISABLE_TELEMETRY") == "1":
        onnxruntime.disable_telemetry_events()
