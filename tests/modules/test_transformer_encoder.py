import numpy as np
import pytest
import torch
import transformers
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary
from hypothesis import given
from hypothesis import strategies as st

from srl_plugins.labelling.encoding.wordpieces import windows
from srl_plugins.modules import TransformerEncoder
from srl_plugins.modules.encoders.low_rank import LowRank
from srl_plugins.modules.encoders.standardizing import SAMPLE
from srl_plugins.modules.precision import autocast, has_bfloat16
from tests import tiny
from tests.strategies import quick

SENTENCES = [["Al", "unfollowed", "O'Shaughnessy", "."], ["Hi"], ["Bo", "left"], ["a"] * 20]


@pytest.mark.parametrize("kind", ["bert", "roberta", "distilbert", "deberta-v2"])
@pytest.mark.parametrize("pooling", ["mean", "sum"])
@pytest.mark.parametrize("gradients", [True, False])
def test_a_packed_batch_equals_the_transformer_on_each_sentence(
    tmp_path, monkeypatch, kind, pooling, gradients
):
    # The stock stack's own DeBERTa, which is the reference here, needs this alias.
    monkeypatch.setitem(vars(np), "int", int)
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


def test_int8_training_of_deberta_follows_the_float32_gradient(tmp_path):
    pytest.importorskip("peft")
    folder, gradients = tiny.save_transformer(tmp_path, "deberta-v2", layers=2), []
    quiet = {"hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0}
    for rounded in (False, True):
        torch.manual_seed(0)
        low_rank = LowRank(rank=4, first_layer=1, rounded=rounded)
        encoder = TransformerEncoder(Vocabulary(), folder, overrides=quiet, low_rank=low_rank)
        weights = [weight for weight in encoder.parameters() if weight.requires_grad]
        torch.manual_seed(0)
        for weight in weights:
            weight.data.normal_(std=0.2)
        vectors = encoder.train()(SENTENCES, None)
        found = torch.autograd.grad((vectors * torch.randn_like(vectors)).sum(), weights)
        gradients.append(torch.cat([gradient.flatten() for gradient in found]))
    assert 0.99 < torch.cosine_similarity(*gradients, dim=0) < 1


def test_pruning_keeps_the_likeliest_pieces_and_spells_the_others_by_letters(tmp_path):
    folder = tiny.save_transformer(tmp_path, "deberta-v2")
    whole = TransformerEncoder(Vocabulary(), folder).eval()
    pruned = TransformerEncoder(Vocabulary(), folder, pieces=12).eval()
    kept = [["Al", "zxqvj", "."]]
    torch.testing.assert_close(pruned(kept, None), whole(kept, None))
    letters = pruned.transformer.get_input_embeddings().weight[pruned._pieces.split("left")]
    assert len(letters) == 5 and len(whole._pieces.split("left")) == 1
    sizes = [own.description["config"]["vocab_size"] for own in (pruned, whole)]
    assert len(pruned.transformer.get_input_embeddings().weight) == sizes[0] < sizes[1]


def test_a_standardized_encoder_gives_centred_features_of_one_size(tmp_path):
    folder = tiny.save_transformer(tmp_path, "deberta-v2", layers=2)

    def features(**options):
        vectors = TransformerEncoder(Vocabulary(), folder, **options).eval()(SAMPLE, None)
        return torch.cat([own[: len(words)] for own, words in zip(vectors, SAMPLE, strict=True)])

    plain, even = features(), features(standardized=True)
    assert plain.mean(0).abs().max() > 0.01 and even.mean(0).abs().max() < 1e-3
    assert even.std(0).median().item() == pytest.approx(0.6, abs=1e-3) == even.std(0).max().item()
    with pytest.raises(ConfigurationError, match="pooling"):
        features(standardized=True, pooling="sum")


def test_only_a_sentencepiece_vocabulary_is_pruned(bert):
    with pytest.raises(ConfigurationError, match="needs a SentencePiece vocabulary, not WordPiece"):
        TransformerEncoder(Vocabulary(), bert, pieces=12)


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
@pytest.mark.parametrize("kind", ["bert", "distilbert", "deberta-v2"])
def test_bfloat16_training_follows_the_float32_gradient(tmp_path, kind):
    encoder = TransformerEncoder(Vocabulary(), tiny.save_transformer(tmp_path, kind)).eval()
    weights = [each for each in encoder.parameters() if each.requires_grad]

    def gradient(precision):
        with autocast(precision, torch.device("cpu")):
            loss = encoder(SENTENCES, None)[:, :, 0].sum()
        return torch.cat([each.flatten() for each in torch.autograd.grad(loss, weights)])

    wide, narrow = gradient("float32"), gradient("bfloat16")
    assert 0 < (wide - narrow).norm() < 0.02 * wide.norm()
