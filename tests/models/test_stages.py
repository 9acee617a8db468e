"""A run does what its config says, or does not start."""

import pytest
import torch
from allennlp.common.checks import ConfigurationError

from tests import tiny

SEMI = "{ labelled_fraction:: 0.5, unlabelled_multiple:: 1 }"
SI = "{ losses+:: [{ type: 'si', stream: 'unlabelled', %s }] }"
NAMED = (
    f"unlabelled_path: '{tiny.CORPUS.with_name('names.jsonl')}', unlabelled_reader: 'srl_corpus'"
)


@pytest.mark.parametrize(
    ("mixins", "cause"),
    [
        ([SI % ""], "there are no unlabelled sentences"),
        ([SI % "", "{ unlabelled_multiple:: 5 }"], "there are no unlabelled sentences"),
        ([SI % "", SEMI, "{ data_loader+: { unlabelled_ratio: 0 } }"], "no unlabelled sentences"),
        ([SI % "start_epoch: 2", SEMI], "the run ends before epoch 2"),
        ([SI % "", SEMI, "{ train:: 'bare.jsonl' }"], "no unlabelled sentence has a tree"),
    ],
)
def test_a_loss_that_would_do_nothing_is_an_error(bert, tmp_path, monkeypatch, mixins, cause):
    monkeypatch.chdir(tmp_path)
    line = '{"words": ["%s", "ran"], "verbs": [{"tags": ["B-ARG0", "B-V"]}]}\n'
    (tmp_path / "bare.jsonl").write_text(line % "Al" + line % "Bo")
    with pytest.raises(ConfigurationError, match=f"the si loss would do nothing, as.* {cause}"):
        tiny.prepare(tiny.source(bert, *mixins), tmp_path)
    optional = "{ losses:: [loss { optional: true } for loss in super.losses] }"
    model = tiny.prepare(tiny.source(bert, *mixins, optional), tmp_path).model
    assert [loss.weight for loss in model.losses.values()] == [1, 0]


def test_the_recipes_losses_are_optional_unless_the_config_says_not(bert, tmp_path):
    recipe = tiny.imported("recipe.libsonnet")
    model = tiny.prepare(tiny.source(bert, recipe), tmp_path).model
    assert model.losses["self_training_loss"].weight == 0
    needed = "{ self_training+:: { optional: false } }"
    with pytest.raises(ConfigurationError, match="the self_training loss would do nothing"):
        tiny.prepare(tiny.source(bert, recipe, needed), tmp_path)


@pytest.mark.parametrize(
    ("loader", "kept"),
    [("", False), (NAMED, True), (f"{NAMED}, unlabelled_ratio: 0", False)],
    ids=["no names", "names", "names that are never drawn"],
)
def test_a_new_names_head_stays_only_if_names_train_it(bert, tmp_path, loader, kept):
    own = f"{{ model+: {{ names_weight: 1 }}, data_loader+: {{ {loader} }} }}"
    assert (tiny.prepare(tiny.source(bert, own), tmp_path).model.names_head is not None) == kept


def test_one_command_trains_both_stages_and_other_labels_are_refused(bert, train, tmp_path):
    def second(name, settings=""):
        start = f"start_from:: '{tmp_path}/b/model.tar.gz'"
        own = f"{{ labelled_fraction:: 0.5, {start}, first_stage+: {{ epochs:: 1 }} }}"
        config = tiny.source(bert, own, f"{{ {settings} }}", base="ewt/mehta_b_j.jsonnet")
        return torch.load(train(config, tmp_path / name).with_name("best.th"))

    with_first = second("one")
    written = (tmp_path / "b" / "model.tar.gz").stat().st_mtime_ns
    torch.testing.assert_close(second("two"), with_first, rtol=0, atol=0)
    assert (tmp_path / "b" / "model.tar.gz").stat().st_mtime_ns == written
    for name, settings in (("fewer", "labelled_fraction:: 0.25"), ("other", "seed:: 2")):
        with pytest.raises(ConfigurationError, match=r"saw others: it had 50% .* \(seed 1\)"):
            second(name, settings)
    second("more", "labelled_fraction:: 0.75")
    second("elsewhere", f"seed:: 2, train:: '{tiny.CORPUS.with_name('conll2012.gold_conll')}'")
