"""Each of AllenNLP's optimizers, schedulers and callbacks trains our model, or says what to use."""

import inspect
import json
import sys
from importlib.util import find_spec
from unittest.mock import Mock

import pytest
import torch
from allennlp.common.push_to_hf import push_to_hf
from allennlp.training import gradient_descent_trainer
from allennlp.training.callbacks import TrainerCallback
from allennlp.training.learning_rate_schedulers import LearningRateScheduler
from allennlp.training.momentum_schedulers import MomentumScheduler
from allennlp.training.optimizers import Optimizer

from srl_plugins.core.errors import FatalInputError
from tests import tiny

pytestmark = pytest.mark.skipif(
    torch.__version__.startswith("1."), reason="the stock stack has AllenNLP's own libraries"
)

KINDS = {
    "optimizer": Optimizer,
    "learning_rate_scheduler": LearningRateScheduler,
    "momentum_scheduler": MomentumScheduler,
    "callbacks": TrainerCallback,
}
# A value for each argument that some part cannot do without.
NEEDED = {
    "lr": 0.01,
    "num_warmup_steps": 0,
    "num_training_steps": 4,
    "warmup_steps": 1,
    "t_initial": 2,
    "model_size": 8,
    "step_size": 1,
    "milestones": [1],
    "cool_down": 1,
    "warm_up": 1,
    "schedulers": [[2, {"type": "constant"}]],
    "optimizers": {"default": {"type": "adam"}},
    "parameter_groups": [[["^encoder"], {"optimizer_name": "default"}]],
}
WITH_WORD_VECTORS = """{
  reader+:: { token_indexers: { tokens: { type: 'single_id' } } },
  frames:: null, validated_epochs:: 2,
  model+: { encoder: { type: 'embedder', embedder: { token_embedders: {
    tokens: { type: 'embedding', embedding_dim: 4, sparse: %s },
  } } } },
  trainer+: { optimizer: { type: 'sgd', lr: 0.1, momentum: 0.5 }, learning_rate_scheduler: null },
}"""


def prepare(folder, key, part):
    own = {key: [part] if key == "callbacks" else part}
    is_sparse = part["type"] == "sparse_adam"
    if is_sparse:
        own["no_grad"] = ["^(?!encoder)"]
    mixins = WITH_WORD_VECTORS % json.dumps(is_sparse), f"{{ trainer+: {json.dumps(own)} }}"
    config = tiny.source("unused", *mixins)
    tiny.evaluate(config).to_file(folder / "config.json")
    return tiny.prepare(config, folder)


@pytest.mark.parametrize(
    ("key", "name"),
    [(key, name) for key, kind in KINDS.items() for name in kind.list_available()],
)
def test_a_part_trains_the_model(key, name, tmp_path, monkeypatch):
    keys = inspect.signature(KINDS[key].by_name(name)).parameters.values()
    part = {
        one.name: NEEDED[one.name]
        for one in keys
        if one.default is one.empty and one.name in NEEDED
    }
    if name == "wandb":
        monkeypatch.setenv("WANDB_MODE", "disabled")
        if not find_spec("wandb"):
            with pytest.raises(FatalInputError, match="pip install wandb"):
                prepare(tmp_path, key, {"type": name})
            return
    training = prepare(tmp_path, key, part | {"type": name})
    if name == "mixed_precision_backward":
        with pytest.raises(FatalInputError, match="set the model's `precision`"):
            training.run()
        return
    before = [weight.clone() for weight in training.model.parameters()]
    assert training.run()["training_loss"] > 0
    assert not all(map(torch.equal, before, training.model.parameters()))


def test_wandb_needs_only_its_public_functions(tmp_path, monkeypatch):
    wandb = Mock(spec=["init", "save", "watch", "log", "finish"], __spec__=Mock())
    monkeypatch.setitem(sys.modules, "wandb", wandb)
    prepare(tmp_path, "callbacks", {"type": "wandb"}).run()
    assert any("validation/f1" in call.args[0] for call in wandb.log.call_args_list)


def test_a_sparse_gradient_is_clipped_as_a_dense_one_is():
    found = []
    for sparse in (True, False):
        table = torch.nn.Embedding.from_pretrained(torch.eye(3), freeze=False, sparse=sparse)
        (5 * table(torch.tensor([0, 2, 0]))).square().sum().backward()
        norm = gradient_descent_trainer.clip_grad_norm_([table.weight], 1.0)
        found.append((norm, table.weight.grad.to_dense()))
    torch.testing.assert_close(*found)


def test_adamw_refuses_the_one_option_that_torchs_lacks(tmp_path):
    with pytest.raises(FatalInputError, match="leave out `correct_bias`"):
        prepare(tmp_path, "optimizer", {"type": "huggingface_adamw", "correct_bias": False})


def test_push_to_hf_says_how_to_share_a_model(tmp_path):
    with pytest.raises(FatalInputError, match=r"srl export .*hf upload"):
        push_to_hf("name", tmp_path / "absent")
