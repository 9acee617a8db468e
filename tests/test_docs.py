"""The manual's examples run."""

import ast
import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from srl_plugins.apps.commands.main import main
from srl_plugins.decoders.exact import Exact
from srl_plugins.losses.loss import Loss
from srl_plugins.modules import Encoder, Tagger
from srl_plugins.modules.decoding.decoder import Decoder
from tests import tiny
from tests.strategies import leaning_to

DOCS = tiny.ROOT / "docs"


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_worked_constraint_finds_its_violation_and_trains(bert, tmp_path):
    scope = {"__name__": "references"}
    exec(*blocks("new_constraint.md", "python"), scope)
    scores = leaning_to("B-A0 B-R-A0 B-V", "O B-R-A0 B-V")
    scores.constraints = [scope["References"]()]
    kept, mended = (scores.tag_set.decode(best.path) for best in Exact()(scores))
    assert kept == scores.propositions[0].spans and mended != scores.propositions[1].spans

    shutil.copytree(tiny.CONFIGS, tmp_path / "configs")
    config = tmp_path / "configs" / "references.jsonnet"
    config.write_text(*blocks("new_constraint.md", "jsonnet"))
    corpus = tiny.ROOT / "sample" / "train.jsonl"
    sample = f"{{ train:: '{corpus}', batch_size:: 64, dev:: '{tiny.SHORT}' }}"
    training = tiny.prepare(tiny.source(bert, sample, base=config), tmp_path / "run")
    assert [rule.name for rule in training.model.constraints] == ["parse", "references"]
    assert training.run()["training_si_loss"] != 0


@pytest.mark.parametrize("page", ["labelling.md", "migrating.md"])
def test_the_python_examples_print_frames(english, archive, capsys, page):
    for code in blocks(page, "python"):
        code = code.replace("en.tar.gz", str(archive))
        exec(code.replace("Ann sold her van.", "Bo left."), {})
        assert "ARG0" in capsys.readouterr().out


@pytest.mark.parametrize("kind", [Loss, Decoder, Tagger, Encoder])
def test_the_reference_names_every_component(kind):
    own = [name for name in kind.list_available() if "srl_plugins" in kind.by_name(name).__module__]
    reference = (DOCS / "config.md").read_text("utf-8")
    assert own and [name for name in own if f"`{name}`" not in reference] == []


def test_every_link_leads_somewhere():
    for page in [tiny.ROOT / "README.md", tiny.ROOT / "CHANGELOG.md", *DOCS.glob("*.md")]:
        for target, anchor in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            file = page.parent / target if target else page
            assert file.exists(), (page.name, target)
            if anchor:
                headings = re.findall("^#+ (.*)", file.read_text("utf-8").lower(), re.MULTILINE)
                slugs = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
                assert anchor in slugs, (page.name, target, anchor)


def run_commands(page):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["bash", "-ec", "".join(blocks(page, "sh"))],
        check=True,
        env=os.environ | {"PATH": path},
        stdout=subprocess.PIPE,
        text=True,
    ).stdout


def test_the_guide_goes_from_a_folder_to_a_table(english, tmp_path, monkeypatch, capsys):
    pytest.importorskip("duckdb")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "speeches").mkdir()
    speeches = {
        "1951-A.txt": "We will build roads. They will build walls. We will not raise taxes.",
        "1958-B.txt": "We must build schools in every town of this great and\ngrowing land.",
        "1994-C.txt": "We cut taxes last year. We will protect the forests.",
    }
    for name, text in speeches.items():
        (tmp_path / "speeches" / name).write_text(text)
    (tmp_path / "reviews.csv").write_text("stars,review\n5,I loved it.\n")
    (tmp_path / "inbox").mkdir()
    for name in ("forwarded.eml", "zimbra.eml"):
        shutil.copy(tiny.ROOT / "fixtures/documents/hard" / name, "inbox")
    run_commands("documents.md")
    rows = csv.DictReader(Path("mail_facts.csv").read_text("utf-8-sig").splitlines())
    stances = {row["relation"]: (row["stance"], row["attributed_to"]) for row in rows}
    assert (stances["sold"], stances["reject"]) == (("reported", "Bo"), ("asserted", ""))
    assert "accept" not in stances
    exec(blocks("documents.md", "python")[0], {})
    assert capsys.readouterr().out == "('1950s', 1, 1, 0, 3)\n('1990s', 1, 0, 1, 2)\n"
    assert Path("speeches.png").is_file()
    (row,) = csv.DictReader(Path("reviews_facts.csv").read_text("utf-8-sig").splitlines())
    assert [row[key] for key in ("stars", "subject", "object")] == ["5", "I", "it"]


def test_the_guide_lists_a_contracts_duties_bans_and_rights(english, tmp_path, monkeypatch, capsys):
    pytest.importorskip("duckdb")
    monkeypatch.chdir(tmp_path)
    Path("LICENSE").write_text(
        "1. The buyer must keep this notice.\n\n2. The buyer may not sell it.\n\n3. Al left."
    )
    run_commands("licences.md")
    exec(*blocks("licences.md", "python"), {})
    assert [ast.literal_eval(line)[1:6:4] for line in capsys.readouterr().out.splitlines()] == [
        ("ban", "may not sell"),
        ("duty", "must keep"),
    ]


def test_the_guide_goes_from_articles_to_a_timeline(english, tmp_path, monkeypatch, capsys):
    pytest.importorskip("duckdb")
    monkeypatch.chdir(tmp_path)
    Path("wikinews_2019.csv").write_text(
        "url,date,title,text\n"
        "a,1903-12-11,Prize,Marie Curie won a prize yesterday. She said that Al lied.\n"
        "b,1904-01-05,Life,Marie Curie was born in Warsaw. She left Poland in 1891.\n"
        "c,1904-02-01,Visit,Pelosi visited the US.\n"
    )
    run_commands("entities.md")
    (code,) = blocks("entities.md", "python")
    exec(code.replace("Nancy Pelosi", "Marie Curie"), {})
    did, said, timeline = re.split("(?m)^(?:said|timeline)$", capsys.readouterr().out)
    assert "Marie Curie left Poland" in did and "According to Marie Curie, Al lied" in said
    assert re.findall(r"\('([\d-]+)'", timeline) == ["1891", "1903-12-10"]
    assert "Marie Curie,person" in Path("entities.csv").read_text()
    for name in ("corrected.csv", "graph.html", "graph.graphml"):
        assert "Nancy Pelosi" in Path(name).read_text()


def test_the_papers_examples_run(english, bert, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_commands("papers.md")
    (searched,), (moved,) = (
        json.loads(Path(f"{name}.jsonl").read_text())["verbs"] for name in ("astar", "gradient")
    )
    whole = "[ARG1: the man with a telescope]"
    assert whole not in searched["description"] and not searched["bound_hit"]
    assert moved["parse_broken"] == (whole in moved["description"])
    config = shutil.copytree(tiny.CONFIGS, tmp_path / "configs") / "with_rules.jsonnet"
    config.write_text(blocks("papers.md", "jsonnet")[0])
    losses = tiny.evaluate(f"import '{config}'")["model"]["losses"]
    assert {"si", "unique_roles", "exclusive_overlap"} <= {loss["type"] for loss in losses}


def test_the_page_on_facts_runs(english, tmp_path, monkeypatch):
    pytest.importorskip("pyarrow")
    monkeypatch.chdir(tmp_path)
    assert "failed to acquire" in run_commands("facts.md")
    assert "her van" in Path("facts.csv").read_text("utf-8")


def test_the_guide_goes_from_a_treebank_to_an_export(bert, train, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(tiny.CONFIGS, "training_config")
    Path("data/finnish").mkdir(parents=True)
    (example,) = re.findall("```\n(1  .*?)```", (DOCS / "new_language.md").read_text("utf-8"), re.S)
    for name in ("train", "dev", "test"):
        Path(f"data/finnish/{name}.conllu").write_text(f"{example}\n" * 6, encoding="utf-8")
    shutil.copy(tiny.HEADS / "ud.conllu", "data/finnish/trees.conllu")
    small = f"{{ start_from:: null, transformer:: '{bert}', layers:: 1, epochs:: 40 }}"
    small += " + { head_rate:: 1e-2 }"
    (config,) = blocks("new_language.md", "jsonnet")
    Path("training_config/mine.jsonnet").write_text(f"{config} + {small}", encoding="utf-8")
    training, *commands = "".join(blocks("new_language.md", "sh")).splitlines()
    _, _, config, _, folder = training.split()
    train(f"import '{tmp_path / config}'", Path(folder))
    # In this process, since each would take seconds to start.
    for command in commands:
        piped, _, command = command.rpartition("| ")
        command, _, file = command.partition(" > ")
        arguments = command.split()[1:]
        if piped:
            Path("piped").write_text(shlex.split(piped)[1], encoding="utf-8")
            arguments.append("piped")
        assert main(arguments) == 0
        with open(file or "shown", "a", encoding="utf-8") as output:
            output.write(capsys.readouterr().out)
    shown = Path("shown").read_text("utf-8")
    assert "[ARG0: Kissa] [V: söi] [ARG1: ison kalan" in shown
    assert re.search(r"overall +100\.00 +100\.00", shown)
