import pytest
import torch
import transformers
from allennlp.data import Vocabulary
from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.labelling.wordpieces import windows
from srl_plugins.modules import TransformerEncoder
from srl_plugins.modules.precision import autocast, has_bfloat16
from tests import tiny
from tests.strategies import quick

SENTENCES = [["Al", "unfollowed", "O'Shaughnessy", "."], ["Hi"], ["Bo", "left"], ["a"] * 20]


@pytest.mark.parametrize("kind", ["bert", "roberta", "distilbert"])
@pytest.mark.parametrize("pooling", ["mean", "sum"])
@pytest.mark.parametrize("gradients", [True, False])
def test_a_packed_batch_equals_the_transformer_on_each_sentence(tmp_path, kind, pooling, gradients):
    folder = tiny.save_transformer(tmp_path, kind)
    with torch.set_grad_enabled(gradients):
        vectors = TransformerEncoder(Vocabulary(), folder, pooling).eval()(SENTENCES, None)
    plain = transformers.AutoModel.from_pretrained(folder).eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder).backend_tokenizer
    for words, own in zip(SENTENCES, vectors, strict=True):
        encoding = tokenizer.encode([f" {word}" for word in words], is_pretokenized=True)
        pieces = plain(torch.tensor([encoding.ids]))[0][0]
        for at in range(len(words)):
            expected = getattr(pieces[slice(*encoding.word_to_tokens(at))], pooling)(0)
            torch.testing.assert_close(own[at], expected, atol=1e-4, rtol=1e-4)


@quick
@given(length=st.integers(1, 300), width=st.integers(1, 64))
def test_windows_give_each_piece_once_with_context(length, width):
    found = windows(length, width)
    assert [at for each in found for at in range(each.first, each.last)] == list(range(length))
    for start, end, first, last in found:
        assert end - start <= width
        assert start <= max(0, first - width // 4) and end >= min(length, last + width // 4)


def test_the_end_of_a_long_sentence_is_read(bert):
    encoder = TransformerEncoder(Vocabulary(), bert).eval()
    first, second = encoder([["zxqvj"] * 300 + [name, "left"] for name in ("Al", "Bo")], None)
    torch.testing.assert_close(first[:250], second[:250])
    assert not torch.equal(first[-1], second[-1])


def test_word_dropout_acts_only_in_training(bert):
    quiet = {"hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0}
    encoder = TransformerEncoder(Vocabulary(), bert, word_dropout=1, overrides=quiet)
    words = [["Al", "ran"], ["Bo", "ate"]]
    assert torch.allclose(*encoder.train()(words, None), atol=1e-5)
    assert not torch.allclose(*encoder.eval()(words, None), atol=1e-5)


def test_a_frozen_encoder_has_no_dropout_and_no_gradient(bert):
    encoder = TransformerEncoder(Vocabulary(), bert, frozen=True).train()
    first, second = encoder(SENTENCES, None), encoder(SENTENCES, None)
    assert torch.equal(first, second) and not first.requires_grad


@pytest.mark.skipif(not has_bfloat16(torch.device("cpu")), reason="needs bfloat16 instructions")
@pytest.mark.parametrize("kind", ["bert", "distilbert"])
def test_bfloat16_training_follows_the_float32_gradient(tmp_path, kind):
    encoder = TransformerEncoder(Vocabulary(), tiny.save_transformer(tmp_path, kind)).eval()
    weights = [each for each in encoder.parameters() if each.requires_grad]

    def gradient(precision):
        with autocast(precision, torch.device("cpu")):
            loss = encoder(SENTENCES, None)[:, :, 0].sum()
        return torch.cat([each.flatten() for each in torch.autograd.grad(loss, weights)])

    wide, narrow = gradient("float32"), gradient("bfloat16")
    assert 0 < (wide - narrow).norm() < 0.02 * wide.norm()
