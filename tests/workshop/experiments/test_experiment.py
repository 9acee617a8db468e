import json
import shutil

import pytest
from allennlp.training import TrainerCallback

from srl_plugins.apps.commands.main import main
from srl_plugins.workshop.experiments.results import FORMAT_VERSION
from tests import tiny


@TrainerCallback.register("test_watch")
class Watch(TrainerCallback):
    """Records each epoch that is trained, and is killed in the one numbered `fatal`."""

    epochs, fatal = [], None

    def on_batch(self, trainer, inputs, outputs, metrics, epoch, batch, is_training, **kwargs):
        if is_training and batch == 1:
            Watch.epochs.append(epoch)
            if len(Watch.epochs) == Watch.fatal:
                raise KeyboardInterrupt


def write_grid(folder, bert, change="{}"):
    base = tiny.source(
        bert,
        f"{{ train:: '{tiny.SHORT}', head_rate:: 0.05, epochs:: 3, batch_size:: 2 }}",
        "{ trainer+: { callbacks+: [{ type: 'test_watch' }] } }",
    )
    (folder / "grid.jsonnet").write_text(f"""
      local base = {base}, mehta = {tiny.imported("mehta.libsonnet")}, corpus = '{tiny.SHORT}';
      {{
        fractions: [0.5], seeds: [1, 2],
        evaluations: {{
          bio: {{ corpus: corpus, decoder: 'viterbi', beam_sizes: [1] }},
          parse: {{ corpus: corpus, parse: true, span_rule: 'phrases', against: 'bio' }},
          words: {{ corpus: corpus, given_predicates: false }},
        }},
        regimes: [
          {{ name: 'B', config:: base }},
          {{
            name: 'J|<b>', config:: base + mehta.b_j + {{ unlabelled_multiple:: 0.5 }},
            start_from: 'B', controls: ['B'], search: {{ head_rate: [0, 0.05] }},
          }} + {change},
          {{ name: 'B again', config:: base, controls: ['B'] }},
        ],
      }}""")
    return ["experiment", str(folder / "grid.jsonnet"), "-s", str(folder / "out")]


def test_a_grid_shares_runs_searches_resumes_and_reports(bert, tmp_path, monkeypatch, capsys):
    command = write_grid(tmp_path, bert)
    monkeypatch.setattr(Watch, "epochs", [])
    monkeypatch.setattr(Watch, "fatal", 5)
    assert main(command) == 130
    assert main(command) == main(command) == 0
    # Two seeds of B, two candidates, and the better one's second seed; one epoch was cut short.
    assert Watch.epochs == [0, 1, 2, 0, 1, 1, 2] + [0, 1, 2] * 3

    rows = json.loads((tmp_path / "out" / "grid.json").read_text())["rows"]
    rows = {(row["regime"], row["evaluation"]): row for row in rows}
    joint, base = rows["J|<b>", "bio"], rows["B", "bio"]
    dev = {each["settings"]["head_rate"]: each["dev_f1"] for each in joint["search"]}
    assert dev.keys() == {0, 0.05} and joint["settings"] == {"head_rate": max(dev, key=dev.get)}
    f1 = [sum(seed["scores"]["f1"] for seed in row["seeds"]) / 2 for row in (joint, base)]
    assert joint["gains"]["B"]["gain"] == pytest.approx(f1[0] - f1[1])
    assert rows["B again", "bio"]["gains"] == {"B": {"gain": 0, "low": 0, "high": 0}}
    parse = rows["B", "parse"]["seeds"][0]["scores"]
    assert parse.get("disagreement", 0) == 0 and "noise_free_f1" in parse
    assert "predicate_f1" in rows["B", "words"]["seeds"][0]["scores"]
    assert r"| J\|\<b\> | bio | 2 |" in capsys.readouterr().out
    assert (tmp_path / "out" / "grid.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("{ start_from: 'C' }", "it needs C before it"),
        ("{ seeds: [3] }", "it needs B before it, at 0.5, with its seeds"),
        ("{ seeds: 1 }", "must be a list"),
        ("{ name: 'B' }", "listed twice"),
        ("{ serach: {} }", "'serach' is not a key"),
        ("{ search: { rate: [1] } }", "no setting 'rate'"),
        ("{ evaluations: { a: {} } }", "'corpus' is missing"),
        ("{ evaluations: { a: { corpus: 'absent' } } }", "absent: no such file"),
        ("{", "grid.jsonnet:"),
    ],
)
def test_a_bad_grid_is_refused_before_any_training(bert, tmp_path, capsys, change, cause):
    assert main(write_grid(tmp_path, bert, change)) == 1
    assert cause in capsys.readouterr().err and not (tmp_path / "out").exists()


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_stored_results_of_each_format_give_their_report(tmp_path, capsys, version):
    stored = tiny.ROOT / "fixtures" / "results" / f"format_{version}.json"
    shutil.copy(stored, tmp_path / "grid.json")
    assert main(["experiment", "grid.jsonnet", "-s", str(tmp_path), "--report"]) == 0
    assert capsys.readouterr().out == stored.with_suffix(".md").read_text(encoding="utf-8")


def test_newer_results_ask_for_an_upgrade(tmp_path, capsys):
    (tmp_path / "grid.json").write_text('{"format": 99, "rows": []}')
    assert main(["experiment", "grid.jsonnet", "-s", str(tmp_path), "--report"]) == 1
    assert "Upgrade" in capsys.readouterr().err
