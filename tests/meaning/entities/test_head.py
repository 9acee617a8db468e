"""The linking head, against plainer twins."""

import json
import shutil

import numpy as np
import pytest
import torch

import srl_plugins
from srl_plugins.labelling.store import linking
from srl_plugins.labelling.store.exported import LINKING, write_checksums
from srl_plugins.meaning.entities.candidates import DESCRIPTION, NAME, PRONOUN, Candidate
from srl_plugins.meaning.entities.window import NEAR, PAIR_FEATURES, Window
from srl_plugins.models.linking import log_of_right
from srl_plugins.modules.heads.linking import LinkingHead
from tests.tiny import ROOT


def random_candidates(random, count):
    kinds, words = [PRONOUN, NAME, DESCRIPTION], [f"w{at}" for at in range(40)]
    return [
        Candidate(
            at,
            at,
            at,
            random.choice(kinds),
            (random.choice(words),),
            random.choice([None, "he", "she"]),
            0,
            at,
            ("a",),
            is_subject=random.random() < 0.4,
        )
        for at in range(count)
    ]


@pytest.mark.parametrize("seed", range(5))
def test_the_loss_is_that_of_a_softmax_for_each_candidate(seed):
    torch.manual_seed(seed)
    owners = torch.randint(4, (12,))
    logits, new, is_right = torch.randn(12), torch.randn(4), torch.rand(12) < 0.4
    is_new = torch.tensor([not is_right[owners == at].any() for at in range(4)])
    found = log_of_right(logits, owners, is_right, new, torch.arange(4), is_new)
    for at in range(4):
        chances = torch.cat([logits[owners == at], new[at, None]]).softmax(0)
        right = torch.cat([is_right[owners == at], is_new[at, None]])
        assert float(found[at]) == pytest.approx(float(chances[right].sum().log()), abs=1e-5)


@pytest.mark.parametrize("seed", range(3))
def test_numpy_scores_links_as_torch_does(seed):
    torch.manual_seed(seed)
    random, head = np.random.default_rng(seed), LinkingHead(6, 2, 8, 4, 4).eval()
    weights = {name: array.numpy() for name, array in head.state_dict().items()}
    network = linking.StoredLinking(weights, ["", "a"], "").network()
    candidates, inputs = random_candidates(random, 7), torch.randn(7, 6)
    pairs = Window().add(candidates, candidates)
    found = network.links(network.states(inputs.numpy(), candidates), pairs)
    with torch.no_grad():
        states = head.states(inputs, torch.ones(7, 1, dtype=torch.long))
        for at in range(1, 7):
            rows = torch.tensor([[at, before, *pairs.features[at, before]] for before in range(at)])
            wanted = torch.cat([head(states, rows), head.new(states[at])]).softmax(0)[:-1]
            assert found[at, :at] == pytest.approx(wanted.numpy(), abs=1e-5)


def test_the_window_stays_small_and_looks_only_back():
    random, window = np.random.default_rng(0), Window()
    for _ in range(200):
        candidates = random_candidates(random, 5)
        pairs = window.add(candidates, candidates)
        numbers = np.array([seen.number for seen in pairs.seen])
        assert len(numbers) <= NEAR + 10 and pairs.features.max() < PAIR_FEATURES
        assert not (pairs.allowed & (numbers >= numbers[-5:, None])).any()


@pytest.mark.parametrize("version", range(1, linking.FORMAT_VERSION + 1))
def test_a_head_of_each_format_gives_its_recorded_mentions(tmp_path, version):
    """Each is over the exported model of format 3."""
    stored = ROOT / "fixtures" / "linking" / f"format_{version}"
    model = shutil.copytree(ROOT / "fixtures" / "exported" / "format_3", tmp_path / "model")
    shutil.copyfile(stored.with_suffix(".safetensors"), model / LINKING)
    write_checksums(model)
    record = json.loads(stored.with_suffix(".json").read_text())
    mentions = srl_plugins.load(model).label(record["text"]).mentions
    assert [[one.text, one.entity, one.type] for one in mentions] == record["mentions"] != []
