"""The OpenAPI schema is true of the server."""

import subprocess
import sys
from dataclasses import fields

import pytest

from srl_plugins.core.documents import Source
from srl_plugins.core.facts import Fact
from srl_plugins.meaning.views.frames import Argument, Frame
from tests.apps.server.texts import TEXTS


@pytest.fixture(scope="module")
def models(server):
    return server.get("/openapi.json").json()["components"]["schemas"]


def test_every_key_is_described(models):
    bare = [
        f"{name}.{key}"
        for name, model in models.items()
        for key, value in model["properties"].items()
        if not value.get("description")
    ]
    assert bare == []


@pytest.mark.parametrize(
    ("kind", "name", "unwritten"),
    [
        (Source, "Sentence", set()),
        (Frame, "Frame", {"spans", "notes"}),
        (Argument, "Argument", set()),
        (Fact, "Fact", {"places", "entities", "restated"}),
    ],
)
def test_every_field_is_a_key(models, kind, name, unwritten):
    assert {field.name for field in fields(kind)} - set(models[name]["properties"]) == unwritten


def test_an_answer_has_no_key_that_the_schema_lacks(server, models):
    jsonschema = pytest.importorskip("jsonschema")
    closed = {name: model | {"additionalProperties": False} for name, model in models.items()}
    schema = {"$ref": "#/components/schemas/Labelled", "components": {"schemas": closed}}
    table = server.upload("a.jsonl", b'{"id": 7, "stars": 5, "sentence": "Al ran."}', keep="stars")
    for result in [*server.results(*TEXTS), *server.results(TEXTS[0], tags=False), table]:
        jsonschema.validate(result, schema)


def test_generated_requests_get_what_the_schema_promises(server, tmp_path):
    pytest.importorskip("schemathesis")
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    command += ["--seed", "0", "--max-examples", "10", "--phases", "examples,fuzzing"]
    command += ["--suppress-health-check", "all", "--generation-database", "none", "--no-color"]
    # Each made-up file would start a reader's process, which takes minutes in all.
    command += ["--exclude-path", "/files"]
    (tmp_path / "schemathesis.toml").write_text(
        "[checks.negative_data_rejection]\nexpected-statuses = [400, 413, 422]\n"
    )
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Tested: 4" in done.stdout
