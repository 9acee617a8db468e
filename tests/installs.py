"""Runs the manual's install commands as written: with no pins, in a fresh environment, and outside
the checkout. The Makefile runs it. It installs what is committed.
"""

import configparser
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
URL = ROOT.as_uri()
FIXTURES = ROOT / "fixtures"
ADD_ALLENNLP = "pip install --no-deps allennlp"


class Environment:
    def __init__(self, folder):
        self.home, self.work = folder / "environment", folder / "work"
        venv.create(self.home, with_pip=True)
        self.work.mkdir()
        self.variables = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        self.variables["PATH"] = f"{self.home / 'bin'}{os.pathsep}{os.environ['PATH']}"
        self.variables["SRL_CACHE"] = str(folder / "cache")

    def run(self, command, status=0):
        """Returns what it printed, or for a command that should fail, its message."""
        done = subprocess.run(
            ["bash", "-ec", command.replace("URL", URL)],
            cwd=self.work,
            env=self.variables,
            capture_output=True,
            text=True,
        )
        assert done.returncode == status, (command, done.stdout[-3000:], done.stderr[-3000:])
        return done.stderr if status else done.stdout

    def megabytes(self):
        return sum(file.lstat().st_size for file in self.home.rglob("*")) / 1e6


def block(page, language, piece=""):
    """Its first block of code that has this piece."""
    found = re.findall(r"```(\w*)\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    return next(code for kind, code in found if kind == language and piece in code)


def light(environment):
    install, extras = block("README.md", "sh", "pip install").splitlines()
    environment.run(install)
    example = f"srl label en {ROOT}/sample/news.txt --rows facts --format text"
    # A factuality's last digit may differ between processors.
    printed, wanted = (
        re.sub(r"\d\.\d\d", lambda number: str(float(number[0]) > 0.5), text).split()
        for text in (environment.run(example), block("README.md", ""))
    )
    assert printed == wanted, printed
    size = environment.megabytes()
    assert size <= 400, size
    installed = environment.run("pip freeze")
    assert not re.search("(?im)^(torch|allennlp|transformers|spacy|pandas)=", installed), installed

    run = environment.run
    (environment.work / "in.txt").write_text("Kim sold her van.\n")
    for decoder in ("exact", "astar", "viterbi"):
        options = json.dumps({"decoder": decoder})
        labelled = run(f"srl label en in.txt --format text --options '{options}'")
        assert labelled == "[ARG0: Kim] [V: sold] [ARG1: her van] .\n\n", labelled
    given = json.dumps({"words": ["Bo", "left"], "predicates": [1]})
    stored = run(f"echo '{given}' | srl label {FIXTURES}/exported/format_1")
    assert json.loads(stored)["verbs"][0]["verb"] == "left"
    for command in (
        f"label {FIXTURES}/archives/format_1.tar.gz in.txt",
        f"export {FIXTURES}/archives/format_1.tar.gz exported",
        f"experiment {ROOT}/training_config/grids/ours.jsonnet -s runs",
        "build en",
    ):
        assert ADD_ALLENNLP in run(f"srl {command}", 1)
    (environment.work / "in.md").write_text("# Sales\n\nKim *sold* her van.\n")
    for command, extra in (("label en in.md", "documents"), ("serve", "server")):
        assert f"needs the extra `{extra}`" in run(f"srl {command}", 1)

    run(extras.replace("[", "[spacy,"))
    assert "[V: sold]" in run("srl label en in.md --format text")
    (environment.work / "component.py").write_text(
        "import spacy\n"
        "nlp = spacy.blank('en')\n"
        "nlp.add_pipe('srl')\n"
        "doc = nlp('Kim sold her van.')\n"
        "print(*doc._.frames[0], sep='|')\n"
    )
    assert run("python component.py") == "Kim|her van\n"
    run("python -c 'import srl_plugins.apps.server.app'")
    print(f"The light install labels text, in {size:.0f} MB.")


def lowest(environment):
    """Every library of the light install and of `documents`, at the least version that we allow."""
    config = configparser.ConfigParser()
    config.read(ROOT / "setup.cfg")
    lines = (ROOT / "requirements" / "light.txt").read_text("utf-8")
    lines += config["options.extras_require"]["documents"]
    pins = re.findall(r"(?m)^([\w-]+)>=([\d.]+)", lines)
    (environment.work / "pins.txt").write_text("".join(f"{name}=={at}\n" for name, at in pins))
    run, files = environment.run, FIXTURES / "documents"
    run('pip install -c pins.txt "git+URL#subdirectory=light"')
    run('pip install -c pins.txt "srl_plugins[documents]"')
    for name in ("harbour.md", "harbour.html", "harbour.docx", "harbour_writer.pdf"):
        assert "sublet" in run(f"srl label en {files / name} --rows facts --format text"), name
    for name in ("reviews.csv", "reviews.xlsx", "reviews.xls", "reviews.ods"):
        assert run(f"srl label en {files / name} --text-column 'review text'"), name
    run(f"srl label en {files}/hard/base64.eml -o saved.jsonl")
    run("srl graph saved.jsonl -o a.graphml && srl table saved.jsonl --format parquet > a.parquet")
    assert "[V: sold]" in run("srl label en a.parquet --text-column sentence --format text")
    assert "German" in run("echo Der Käufer darf die Ware nicht verkaufen. | srl label en", 1)
    print("The lowest versions label each format.")


def full(environment):
    commands = block("docs/training.md", "sh")
    assert "--include-package srl_plugins" in commands
    brief = {"trainer.num_epochs": 1, "train_data_path": "sample/dev.jsonl"}
    environment.run(f"{commands.strip()} --overrides '{json.dumps(brief)}'")
    assert (environment.work / "my_project" / "runs" / "demo" / "model.tar.gz").is_file()
    print("The full install trains.")


if __name__ == "__main__":
    scratch = Path(tempfile.mkdtemp())
    try:
        {"light": light, "full": full, "lowest": lowest}[sys.argv[1]](Environment(scratch))
    finally:
        shutil.rmtree(scratch)
