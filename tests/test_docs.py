"""The manual's examples run."""

import re
import shutil

import pytest

from srl_plugins.decoders.decoder import Decoder
from srl_plugins.losses.loss import Loss
from srl_plugins.modules import Encoder, Tagger
from tests import tiny
from tests.strategies import leaning_to

DOCS = tiny.ROOT / "docs"


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_worked_constraint_finds_its_violation_and_trains(bert, tmp_path):
    scope = {}
    exec(*blocks("new_constraint.md", "python"), scope)
    loss = scope["References"]()
    assert loss(leaning_to("B-A0 B-R-A0 B-V")) == 0
    assert loss(leaning_to("O B-R-A0 B-V", "B-A0 O B-V")).item() == pytest.approx(4)

    shutil.copytree(tiny.CONFIGS, tmp_path / "configs")
    config = tmp_path / "configs" / "references.jsonnet"
    config.write_text(*blocks("new_constraint.md", "jsonnet"))
    corpus = tiny.ROOT / "sample" / "train.jsonl"
    sample = f"{{ train:: '{corpus}', batch_size:: 64, dev:: '{tiny.SHORT}' }}"
    metrics = tiny.prepare(tiny.source(bert, sample, base=config), tmp_path / "run").run()
    assert metrics["training_references_loss"] > 0


@pytest.mark.parametrize("page", ["labelling.md", "migrating.md"])
def test_the_python_examples_print_frames(archive, capsys, page):
    for code in blocks(page, "python"):
        code = code.replace("runs/joint/model.tar.gz", str(archive))
        exec(code.replace("Ann sold her van.", "Bo left."), {})
        assert "ARG0" in capsys.readouterr().out


@pytest.mark.parametrize("kind", [Loss, Decoder, Tagger, Encoder])
def test_the_reference_names_every_component(kind):
    own = [name for name in kind.list_available() if "srl_plugins" in kind.by_name(name).__module__]
    reference = (DOCS / "config.md").read_text("utf-8")
    assert own and [name for name in own if f"`{name}`" not in reference] == []


def test_every_link_leads_somewhere():
    for page in [tiny.ROOT / "README.md", *DOCS.glob("*.md")]:
        for target, anchor in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            file = page.parent / target if target else page
            assert file.exists(), (page.name, target)
            if anchor:
                headings = re.findall("^#+ (.*)", file.read_text("utf-8").lower(), re.MULTILINE)
                slugs = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
                assert anchor in slugs, (page.name, target, anchor)
