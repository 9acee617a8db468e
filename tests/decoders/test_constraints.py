import json
import math
import subprocess
import sys
import zlib
from dataclasses import replace

import pytest
import torch
from allennlp.common.checks import ConfigurationError
from allennlp.models import load_archive
from allennlp.predictors import Predictor
from hypothesis import given
from hypothesis import strategies as st

import srl_plugins
from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Proposition, Sentence, Span
from srl_plugins.decoders.astar import AStar
from srl_plugins.decoders.constraint import Constraint, Parse, broken_rates, build_constraints
from srl_plugins.decoders.exact import Exact
from srl_plugins.decoders.ranking import ranked_paths
from srl_plugins.modules.decoding.gradient import GradientDecoder
from srl_plugins.modules.tag_scores import Rescorer
from srl_plugins.workshop.export.export import export
from tests import tiny
from tests.decoders.brute_force import score_paths
from tests.decoders.test_gradient import one_row
from tests.strategies import leaning_to, quick, tag_scores

RULE = """
from srl_plugins.decoders.constraint import Constraint

@Constraint.register("test_without")
class Without(Constraint):
    def __init__(self, role="ARG0"):
        self.role = role

    def violation(self, frame, sentence):
        return any(span.role == self.role for span in frame.spans)
"""
exec(RULE, scope := {"__name__": __name__})
Without = scope["Without"]


class Arbitrary(Constraint):
    """Four frames in five break it, with no pattern that a search could use."""

    def violation(self, frame, sentence):
        return zlib.crc32(repr(frame.spans).encode()) % 5 / 4 if frame.spans else None


class Always(Constraint):
    def __init__(self, value=1):
        self.value = value

    def violation(self, frame, sentence):
        return self.value


def assert_best_that_obeys(decoder, scores, **penalties):
    scores.constraints = [Parse(), rule := Arbitrary()]
    for row, result in enumerate(decoder(scores)):
        scored = score_paths(scores, row, **penalties)
        allowed = {path: scored[path] for path in scored if not scores.violation(row, path, [rule])}
        assert allowed[tuple(result.path)] == pytest.approx(max(allowed.values()), abs=1e-4)
        assert result.notes == {"bound_hit": False, "constraint_broken": False}


@quick
@given(tag_scores(), st.sampled_from(["inf", 1.5]), st.booleans())
def test_the_exact_decoder_finds_the_best_frame_that_obeys(scores, syntax, unique):
    decoder = Exact(syntax, unique, frame_penalty=0)
    assert_best_that_obeys(decoder, scores, syntax=syntax, unique=math.inf if unique else 0)


@quick
@given(tag_scores(), st.data())
def test_astar_finds_the_best_frame_that_obeys(scores, data):
    names = ("unique", "continuation", "reference", "syntax")
    penalties = {name: data.draw(st.sampled_from([0, 0.7, "inf"])) for name in names}
    decoder = AStar(**{f"{name}_penalty": value for name, value in penalties.items()})
    assert_best_that_obeys(decoder, scores, **penalties)


@quick
@given(tag_scores(max_words=3, max_propositions=1))
def test_every_tagging_is_ranked_once_and_in_order(scores):
    problem = Exact(1.5, frame_penalty=0).problem(scores.arrays())
    scored = score_paths(scores, 0, syntax=1.5)
    ranked = list(map(tuple, ranked_paths(problem, 0, lambda *_: 0, len(scored))))
    assert sorted(ranked) == sorted(scored)
    assert [scored[path] for path in ranked] == pytest.approx(
        sorted(scored.values(), reverse=True), abs=1e-4
    )


@pytest.mark.parametrize("kind", [Exact, AStar])
def test_at_the_bound_only_the_argument_at_fault_is_dropped(kind):
    scores = leaning_to("B-A0 I-A0 I-A0 B-V B-A1", "O O O B-V B-A1")
    scores.constraints = [Without("A0")]
    cut, easy = kind(max_frames=2)(scores)
    assert cut.path == easy.path
    assert cut.notes == {"bound_hit": True, "constraint_broken": False}
    assert easy.notes == {"bound_hit": False, "constraint_broken": False}


def test_a_rule_that_no_frame_obeys_leaves_the_best_one_and_says_so():
    scores = leaning_to("B-A0 B-V")
    (best,) = Exact()(scores)
    (kept,) = Exact()(replace(scores, constraints=[Always()]))
    assert (kept.path, kept.notes) == (best.path, {"bound_hit": False, "constraint_broken": True})


@pytest.mark.parametrize("kind", [Exact, AStar])
def test_a_parse_binds_only_if_its_rule_is_listed(kind):
    scores = leaning_to("B-A0 I-A0 B-V", parse_spans={(0, 0)})
    assert kind()(scores)[0].path == [1, 0, 3]
    assert kind()(replace(scores, constraints=[]))[0].path == [1, 2, 3]


def test_a_rate_counts_the_frames_that_the_rule_can_judge():
    frames = [Proposition(2, (Span("A0", 0, end),)) for end in (0, 1, 1, 1)]
    parsed = Sentence(("a", "b", "c"), tuple(frames), parse_spans=frozenset({(0, 1)}))
    sentences = [parsed, replace(parsed, parse_spans=None)]
    assert broken_rates([Parse(), Always(None)], sentences) == {"rho_parse": 25}
    assert broken_rates(build_constraints(["any_span"]), sentences) == {"rho_any_span": 0}
    with pytest.raises(InputError, match="Always gave 2, not 0 to 1"):
        broken_rates([Always(2)], sentences)


@pytest.mark.parametrize(
    ("listed", "cause"),
    [
        ("parse", "must be a list"),
        ([{}], "an object with a type"),
        (["os.system"], "--include-package"),
        ([{"type": "parse", "weight": 1}], "cannot take"),
    ],
)
def test_a_bad_list_is_explained(listed, cause):
    with pytest.raises(InputError, match=cause):
        build_constraints(listed)


def roles(result):
    return [argument.role for argument in result.frames[0].arguments]


@pytest.mark.parametrize(("steps", "broken"), [(1, True), (50, False)])
def test_the_gradient_decoder_moves_towards_the_rule(steps, broken):
    scores = leaning_to("B-A0 B-V", margin=2)
    tagger = torch.nn.Embedding.from_pretrained(torch.zeros(scores.log_probs.shape[1:]))
    scores.constraints = [Without("A0")]
    scores.rescorer = Rescorer(
        torch.nn.ModuleDict({"tagger": tagger}),
        lambda modules, row: one_row(scores, row, modules["tagger"].weight),
    )
    (best,) = GradientDecoder(0.5, 0, steps)(scores)
    assert (scores.tag_set.index["B-A0"] in best.path) == best.notes["constraint_broken"] == broken


def test_an_option_gives_a_model_other_rules(archive):
    assert roles(srl_plugins.load(archive).label("Bo left.")) == ["ARG0"]
    assert "ARG0" not in roles(srl_plugins.load(archive, constraints=[Without()]).label("Bo left."))


def test_a_listed_rule_goes_from_the_config_to_an_export(archive, bert, train, tmp_path):
    own = f"""{{
      start_from:: '{archive}', train:: '{tiny.SHORT}', epochs:: 1,
      constraints+:: [{{ type: 'test_without', role: 'ARG0' }}], losses+:: [{{ type: 'si' }}],
      model+: {{ decoder: 'viterbi' }},
    }}"""
    path = train(tiny.source(bert, own), tmp_path / "run")
    metrics = json.loads((tmp_path / "run" / "metrics.json").read_text())
    assert metrics["validation_rho_test_without"] > 50 and metrics["training_si_loss"] != 0
    for name, obeys in (("constrained_srl", False), ("astar_srl", True)):
        (verb,) = Predictor.from_archive(load_archive(path), name).predict("Bo left.")["verbs"]
        assert ("B-ARG0" not in verb["tags"]) == obeys

    export(path, tmp_path / "exported")
    (tmp_path / "my_rule.py").write_text(RULE)
    code = """if True:
        import sys, srl_plugins
        try:
            srl_plugins.load("exported")
        except srl_plugins.InputError as error:
            print("--include-package" in str(error))
        for options in ({"include_package": "my_rule"}, {"constraints": []}):
            result = srl_plugins.load("exported", **options).label("Bo left.")
            print("ARG0" in str(result.to_json()))
        print("torch" in sys.modules)"""
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stdout.split() == ["True", "False", "True", "False"], done.stderr


def test_training_refuses_a_rule_that_is_not_registered(bert, tmp_path):
    with pytest.raises(ConfigurationError, match="the constraint 'absent' is none of"):
        tiny.prepare(tiny.source(bert, "{ constraints+:: ['absent'] }"), tmp_path)
