"""The linking head, against plainer twins."""

import json
import math
import shutil

import numpy as np
import pytest
import torch

import srl_plugins
from srl_plugins.labelling.link_scoring import PRECISION, Outcome, trust_from
from srl_plugins.labelling.store import linking
from srl_plugins.labelling.store.calibration import Scaling
from srl_plugins.labelling.store.exported import LINKING, write_checksums
from srl_plugins.meaning.entities.candidates import DESCRIPTION, NAME, PRONOUN, Candidate
from srl_plugins.meaning.entities.linker import Proposal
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


def guesses(random, count, shift):
    """Each is right with the odds that its cues give, under the weights 1, -2 and `shift`."""
    for odds, rival in zip(random.normal(2, 2, count), random.random(count), strict=True):
        cues = {"guess": 1.0, "guess odds": odds, "rival": rival}
        is_right = random.random() < 1 / (1 + math.exp(2 * rival - odds - shift))
        yield Outcome(True, Proposal(None, None, cues, 0.0, False), False, is_right)


def test_calibration_finds_the_weights_and_a_threshold_that_holds_on_other_documents():
    random = np.random.default_rng(0)
    trust = trust_from([list(guesses(random, 100, 0.5)) for _ in range(50)])
    found = [trust.weights[cue] for cue in ("guess odds", "rival", "guess")]
    assert found == pytest.approx([1, -2, 0.5], abs=0.25)
    taken = [
        one.is_right
        for one in guesses(random, 5000, 0.5)
        if trust.confidence(one.proposal.cues) >= trust.threshold
    ]
    assert len(taken) > 2000 and np.mean(taken) > PRECISION - 0.01


def test_no_guess_is_taken_where_none_was_seen_to_be_right():
    assert trust_from([list(guesses(np.random.default_rng(0), 50, -30))]).threshold > 1
    assert trust_from([[]]).threshold > 1


def test_a_head_of_format_1_is_as_sure_as_it_was():
    scaling, chance = Scaling(0.8, 0.3, 0.5), 0.7
    trust = linking._trust_of_format_1(list(scaling), chance)
    odds, log = math.log(chance / (1 - chance)), math.log(chance)
    cues = {"guess": 1.0, "guess odds": odds, "guess log": log, "rival": 0.2}
    assert trust.confidence(cues) == pytest.approx(scaling(chance)) == trust.threshold
    assert trust.confidence({"rule": 1.0, "rule odds": 3.0}) == pytest.approx(0.9)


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
