"""From an archive to a folder that the ONNX backend opens, and back."""
