"""Runs an exported model with ONNX Runtime. Each graph mirrors a module of `modules`."""

import os

# ONNX Runtime reports to its maker unless this is set when it is imported. Users label private
# text, so it is set for those who have not chosen.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
