"""`hf://` models, from a stand-in for the hub that the real client talks to."""

import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import srl_plugins
from tests import tiny

FOLDER = tiny.ROOT / "fixtures" / "exported" / "format_3"
WHOLE = {file.name: file.read_bytes() for file in FOLDER.iterdir()} | {"setup.py": b"1 / 0"}
REVISIONS = {
    "main": WHOLE,
    "damaged": WHOLE | {"lexicon.json": WHOLE["lexicon.json"] + b" "},
    "other": {"config.json": b"{}"},
}
COMMITS = {name: hashlib.sha1(name.encode()).hexdigest() for name in REVISIONS}
PROGRAM = """
import sys, srl_plugins
for address in sys.argv[1:]:
    try:
        print(srl_plugins.load(address).label("Bo left.").to_json()["verbs"])
    except srl_plugins.InputError as error:
        print(repr(str(error)))
"""


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        parts, body = self.path.partition("?")[0].split("/"), None
        name = next((key for key in COMMITS if {key, COMMITS[key]} & set(parts)), "main")
        files = REVISIONS[name]
        if parts[1:4] == ["ann", "roles", "resolve"]:
            body = files.get(parts[-1])
        elif parts[1:6] == ["api", "models", "ann", "roles", "tree"]:
            sizes = {file: len(content) for file, content in files.items()}
            rows = [{"type": "file", "path": f, "size": sizes[f], "oid": "0"} for f in files]
            body = json.dumps(rows).encode()
        elif parts[1:5] == ["api", "models", "ann", "roles"]:
            siblings = [{"rfilename": file} for file in files]
            about = {"id": "ann/roles", "sha": COMMITS[name], "siblings": siblings}
            body = json.dumps(about).encode()
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Length", str(len(body or b"")))
        self.send_header("ETag", hashlib.sha1(body or b"").hexdigest())
        self.send_header("X-Repo-Commit", COMMITS[name])
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body or b"")

    do_HEAD = do_GET

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_a_model_on_the_hub_opens_with_a_folders_checks(hub, tmp_path):
    environment = {key: value for key, value in os.environ.items() if not key.startswith("HF_")}
    environment.pop("TRANSFORMERS_OFFLINE")
    environment |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "NO_PROXY": "127.0.0.1"}
    environment |= {"HF_HOME": str(tmp_path / "hub"), "SRL_CACHE": str(tmp_path / "cache")}
    names = ["ann/roles", "ann/roles@damaged", "ann/roles@other", "ann/absent", "roles"]
    command = [sys.executable, "-c", PROGRAM, *(f"hf://{name}" for name in names)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    whole, damaged, other, absent, malformed = done.stdout.splitlines()
    assert whole == str(srl_plugins.load(FOLDER).label("Bo left.").to_json()["verbs"])
    assert "lexicon.json is damaged" in damaged and "no exported model" in other
    assert "hf://ann/absent: cannot download" in absent and "expected hf://USER/NAME" in malformed
    assert not any("setup.py" in path for path in hub.asked)

    offline = environment | {"HF_HUB_OFFLINE": "1"}
    again = subprocess.run(command[:4], env=offline, capture_output=True, text=True)
    assert again.stdout.splitlines() == [whole], again.stderr
