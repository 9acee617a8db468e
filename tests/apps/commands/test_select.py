import json
from dataclasses import replace

import pytest

import srl_plugins
from srl_plugins.apps.commands.main import main
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.labelling.selection import doubts, in_order_of_worth
from tests import tiny


def sentence(text, *predicates):
    return Sentence(tuple(text.split()), tuple(map(Proposition, predicates)))


def test_doubt_is_higher_for_the_unfamiliar_and_against_the_tree(labeller, exported):
    known = max(read_corpus(tiny.SHORT), key=lambda s: (len(s.propositions) == 1, len(s.words)))
    bare = replace(known.without_labels(), parse_spans=None)
    long = sum(end > start for role, start, end in known.propositions[0].spans if role != "V")
    strange = sentence("qq zz xx kk jj ww vv yy", 3)
    pool = [bare, known, replace(bare, parse_spans=frozenset()), strange, sentence("Hi")]
    for pipeline in (labeller.pipeline, srl_plugins.load(exported).pipeline):
        sure, parsed, off_the_tree, unsure, empty = doubts(pipeline, pool)
        assert empty == 0 < sure < unsure
        assert long and (parsed, off_the_tree) == pytest.approx((sure, sure + long), abs=0.01)


def test_near_duplicates_and_known_sentences_are_passed_over():
    texts = ["Al ate five figs today", "AL ate six figs today !", "Bo ran", "Cy left", "* *"]
    pool = list(map(sentence, texts))
    assert list(in_order_of_worth(pool, [2, 3, 1, 4, 5])) == [3, 1, 2]
    assert list(in_order_of_worth(pool, [2, 3, 1, 4, 5], [sentence("Cy left .")])) == [1, 2]


def test_the_most_doubted_quarter_comes_first_in_an_order_that_the_seed_gives():
    pool = [sentence(f"w{at}") for at in range(40)]
    one, same, other = (list(in_order_of_worth(pool, range(40), (), seed)) for seed in (1, 1, 2))
    assert one == same != other
    assert sorted(one[:10]) == list(range(30, 40)) and one[10:] == list(range(29, -1, -1))


def test_the_output_is_a_corpus_to_correct_and_owes_nothing_to_the_pools_roles(
    exported, tmp_path, capsys
):
    pool = [each.to_json() for each in read_corpus(tiny.SHORT)]
    (tmp_path / "bare.jsonl").write_text("\n".join(json.dumps(s | {"verbs": None}) for s in pool))
    outputs = []
    for path in (tiny.SHORT, tmp_path / "bare.jsonl"):
        assert main(["select", str(exported), str(path), "--count", "3"]) == 0
        outputs.append(list(map(json.loads, capsys.readouterr().out.splitlines())))
    chosen = outputs[0]
    assert [each["verbs"] for each in chosen] == [each["verbs"] for each in outputs[1]]
    assert len(chosen) == 3 and all(each["doubt"] > 0 for each in chosen)
    chosen[0]["verbs"][0]["arguments"][0]["role"] = "Corrected"
    (tmp_path / "next.jsonl").write_text("\n".join(map(json.dumps, chosen)))
    assert main(["check", str(tmp_path / "next.jsonl"), "--strict"]) == 0
    assert "Corrected 1" in capsys.readouterr().out

    more = ["--count", "99", "--exclude", str(tmp_path / "next.jsonl")]
    assert main(["select", str(exported), str(tiny.SHORT), *more]) == 0
    rest = capsys.readouterr()
    words = [json.loads(line)["words"] for line in rest.out.splitlines()]
    assert words and not any(each["words"] in words for each in chosen)
    assert f"only {len(words)} sentences" in rest.err
