import pytest
import torch
from allennlp.common import Params

from srl_plugins.modules import ConstituentHead, HighwayTagger, Tagger
from srl_plugins.modules.dropout import ByteDropout
from srl_plugins.modules.taggers.bilstm import BiLstm

LENGTHS = torch.tensor([5, 1, 3])
MASK = torch.arange(5) < LENGTHS[:, None]


@pytest.fixture
def vectors():
    torch.manual_seed(0)
    return torch.randn(3, 5, 4)


def test_the_bilstm_equals_torchs_on_each_row(vectors):
    ours, plain = BiLstm(4, 3, 2), torch.nn.LSTM(4, 3, 2, bidirectional=True, batch_first=True)
    for suffix, layers in (("", ours.forwards), ("_reverse", ours.backwards)):
        for number, layer in enumerate(layers):
            for name, weight in layer.named_parameters():
                getattr(plain, name.replace("l0", f"l{number}{suffix}")).data.copy_(weight)
    for row, own, length in zip(vectors, ours(vectors, MASK), LENGTHS, strict=True):
        torch.testing.assert_close(own[:length], plain(row[None, :length])[0][0])


@pytest.mark.parametrize("name", ["predicate_aware", "pair", "highway_lstm"])
def test_a_tagger_heeds_the_predicate_and_not_the_batch(vectors, name):
    params = Params({"type": name, "hidden_size": 8})
    tagger = Tagger.from_params(params, input_dim=4, tag_count=7).eval()
    owners, predicates = torch.tensor([0, 1, 2, 2]), torch.tensor([4, 0, 0, 2])
    logits = tagger(vectors, owners, predicates, MASK[owners]).logits
    alone = tagger(vectors[2:, :3], owners[:1], predicates[3:], MASK[2:, :3]).logits
    torch.testing.assert_close(logits[3, :3], alone[0])
    assert not torch.equal(logits[2, :3], logits[3, :3])


def test_the_highway_tagger_equals_allennlps_own_loop(vectors):
    tagger = HighwayTagger(4, 7, hidden_size=6, num_layers=3, indicator_dim=2).eval()
    owners, predicates = torch.tensor([1, 0, 2, 2]), torch.tensor([0, 4, 0, 2])
    marks = tagger.indicator((torch.arange(5) == predicates[:, None]).long())
    plain = tagger.lstm(torch.cat([vectors[owners], marks], dim=2), MASK[owners])
    ours = tagger(vectors, owners, predicates, MASK[owners]).states
    torch.testing.assert_close(ours, plain)
    weights = [*tagger.lstm.parameters(), tagger.indicator.weight]
    slopes = [torch.autograd.grad(states.square().sum(), weights) for states in (ours, plain)]
    torch.testing.assert_close(*slopes)


def test_span_scores_ignore_padding(vectors):
    head = ConstituentHead(4, 8)
    torch.testing.assert_close(
        head(vectors, MASK)[2, :3, :3], head(vectors[2:, :3], MASK[2:, :3])[0]
    )


@pytest.mark.parametrize("rate", [0.1, 0.5])
def test_dropout_keeps_the_mean_at_every_byte_of_a_draw(rate):
    torch.manual_seed(0)
    ones = torch.ones(20_000, 8)
    output = ByteDropout(rate)(ones)
    assert (output == 0).float().mean(0).tolist() == pytest.approx([rate] * 8, abs=0.015)
    assert output.mean().item() == pytest.approx(1, abs=0.01)
    assert torch.equal(ByteDropout(rate).eval()(ones), ones)
