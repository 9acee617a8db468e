"""What the package promises as a whole: its imports, its layers and its public names."""

import ast
import os
import re
import subprocess
import sys

import pytest

import srl_plugins
from tests import tiny

PACKAGE = tiny.ROOT / "srl_plugins"
# Each may import those before it.
LAYERS = """core decoders languages meaning formats labelling compat dataset_readers data_loaders
    modules losses training models predictors workshop apps""".split()
# An archive runs on torch, so opening one crosses to the training half.
BRIDGES = {("opening.py", "srl_plugins.predictors.opening")}
EXTRAS = """pandas dask pyarrow docx lxml tinycss2 webencodings pypdfium2 python_calamine
    selectolax mdit_py_plugins fastapi starlette uvicorn""".split()


def python(code, **variables):
    environment = {key: value for key, value in os.environ.items() if not key.startswith("ORT_")}
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, env=environment | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_every_module_imports_with_no_extra_installed():
    code = f"""if True:
        import sys
        sys.modules.update(dict.fromkeys({EXTRAS}))
        from allennlp.common.util import import_module_and_submodules
        import_module_and_submodules("srl_plugins")
        print(*sys.modules)"""
    wanted = {"apps.server.app", "formats.outputs.data_frames", "workshop.datasets.it_happened"}
    assert {f"srl_plugins.{name}" for name in wanted} <= set(python(code))


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_one_way(layer):
    allowed, wrong = {*LAYERS[: LAYERS.index(layer) + 1]}, []
    for file in (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("srl_plugins."):
                wrong += [(file.name, node.module)] * (node.module.split(".")[1] not in allowed)
    assert set(wrong) <= BRIDGES


@pytest.mark.parametrize(("chosen", "wanted"), [({}, "1"), ({"ORT_DISABLE_TELEMETRY": "0"}, "0")])
def test_telemetry_is_off_before_onnx_runtime_loads_unless_the_user_chose(chosen, wanted):
    """The import is stopped at its start, so nothing is ever sent."""
    code = f"""if True:
        import os, sys
        def stop(event, arguments):
            if event == "import" and arguments[0] == "onnxruntime":
                print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
                os._exit(0)
        sys.addaudithook(stop)
        import srl_plugins
        srl_plugins.load({str(tiny.ROOT / "fixtures" / "exported" / "format_1")!r})"""
    assert python(code, **chosen) == [wanted]


def test_the_reference_lists_each_public_name_and_no_guide_sends_users_further():
    docs = {page.name: page.read_text("utf-8") for page in (tiny.ROOT / "docs").glob("*.md")}
    for name in srl_plugins.__all__:
        assert getattr(srl_plugins, name) and re.search(f"`{name}[`(]", docs["api.md"]), name
    inner = {
        name for text in docs.values() for name in re.findall(r"srl_plugins\.\w+\.[\w.]*\w", text)
    }
    assert [name for name in inner if name not in docs["api.md"]] == []
