import pytest
import torch
import transformers

from srl_plugins.modules.encoders.low_rank import LowRank, change_name
from srl_plugins.modules.encoders.rounded_linear import RoundedLinear
from tests import tiny

# The stock stack has neither peft nor the torch that rounding needs.
pytest.importorskip("peft")
PIECES = torch.tensor([[2, 7, 9, 11, 3]])


def relative_error(found, wanted):
    return ((found - wanted).norm() / wanted.norm()).item()


@pytest.mark.parametrize("seed", range(3))
def test_a_rounded_layer_is_near_the_plain_one_in_both_passes(seed):
    torch.manual_seed(seed)
    plain = torch.nn.Linear(64, 48).requires_grad_(False)
    # Layer norms keep the inputs' rows near one size. The gradients' are of very different sizes.
    rows = (torch.randn(5, 64) * torch.logspace(0, 0.5, 5)[:, None]).requires_grad_()
    upstream = torch.randn(5, 48) * torch.logspace(-6, 0, 5)[:, None]
    rounded = RoundedLinear(plain)
    found, wanted = rounded(rows), plain(rows)
    gradients = [torch.autograd.grad(output, rows, upstream)[0] for output in (found, wanted)]
    for ours, exact in ((found, wanted), gradients):
        assert 0 < max(map(relative_error, ours, exact)) < 0.05
    assert torch.equal(rounded.eval()(rows), wanted)


def test_a_feature_that_is_always_large_does_not_drown_the_others():
    torch.manual_seed(0)
    plain = torch.nn.Linear(64, 48).requires_grad_(False)
    rounded, large = RoundedLinear(plain), 100 * torch.eye(64)[0]
    # The first batch is too small to go by, and the last is not the one that it went by.
    for count in (1, 200, 50):
        rows = torch.randn(count, 64) + large
        assert relative_error(rounded(rows) - plain(large), plain(rows) - plain(large)) < 0.03


def test_only_the_changes_train_and_merging_keeps_them(tmp_path):
    torch.manual_seed(0)
    model = transformers.AutoModel.from_pretrained(tiny.save_transformer(tmp_path, layers=2)).eval()
    before = model(PIECES)[0]
    LowRank(rank=2, first_layer=1).add_to(model)
    torch.testing.assert_close(model(PIECES)[0], before)
    trained = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    assert trained and all(change_name(name).startswith("encoder.layer.1.") for name in trained)
    for weight in trained.values():
        torch.nn.init.normal_(weight, std=0.3)
    assert relative_error(before, model(PIECES)[0]) > 0.05
