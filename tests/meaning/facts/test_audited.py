"""The sentences of the audit, with the trees and frames that they had. A fact that was judged right
must still be given, so the rules cannot get worse unseen.
"""

import json

import srl_plugins
from srl_plugins.meaning.facts.reading import facts_of
from tests.frozen import FOLDER

KEYS = "sentence subject relation object stance negated norm attributed_to".split()
# The fixture has the sentences of this draw.
SEED = 37
# Its tree leaves a preposition with no noun, and that is more often a wrong fact than a right one.
WITHHELD = {"were obtained at"}
# The same facts are given with better relations: `give`, and `was attended by`.
REWORDED = {"to give", "to gather", "to use", "was attended"}
# They follow `Please note that` and `except that`. The audit let `supposed` pass.
VOUCHED = {"identifies", "may keep"}


def test_each_fact_that_was_judged_right_is_still_given():
    results = srl_plugins.read_results(FOLDER / "audited.jsonl.gz")
    facts = [fact for result in results for fact in facts_of(result.annotation)]
    found = {tuple(getattr(fact, key) for key in KEYS) for fact in facts}
    lines = (FOLDER.parents[1] / "results" / "audit.jsonl").read_text("utf-8").splitlines()
    rows = [row for row in map(json.loads, lines) if row["seed"] == SEED]
    right = [row for row in rows if row["model_label"] == "right"]
    assert len(right) > 200
    lost = {row["relation"] for row in right if tuple(row[key] for key in KEYS) not in found}
    assert lost <= WITHHELD | REWORDED | VOUCHED
    assert {fact.stance for fact in facts if fact.relation in VOUCHED} == {"asserted"}
    verbs = {(fact.sentence, fact.relation.removesuffix(" by")) for fact in facts}
    for row in (row for row in right if row["relation"] in REWORDED):
        assert (row["sentence"], row["relation"].removeprefix("to ")) in verbs
