"""Writes `srl_plugins/languages/english/implications.tsv`, from people's judgements.

    python benchmarks/implications.py mega-veridicality-v2.1.tsv mega-negraising-v1-normalized.tsv

The first file has raw answers (yes, maybe or no) to whether a clause is true, for each verb, frame
and polarity. The second says how often "I don't think that X" is taken for "I think that not X".
"""

import csv
import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

import srl_plugins.languages.english as english
from srl_plugins.languages.fact_words import FAILS, HOLDS, OPEN, PASSIVE_THAT, SAYS, THAT
from srl_plugins.workshop.datasets.mega_attitude import LINKS, read_veridicality

# The mean answer, from −1 to 1, from which a clause holds, and up to which it fails.
SURE_YES, SURE_NO = 0.75, -0.6
# A clause with a tense that holds under the plain verb needs less under the negated one.
STILL_YES = 0.6
# The share of readings from which a negation moves down to the clause.
RAISED = 0.6
HEADER = """\
# From MegaVeridicality 2.1 (White and Rawlins 2018) and MegaNegRaising (An and White 2020).
# CC BY-SA 4.0, https://github.com/MegaAttitude/megaattitude.github.io
"""


def sign(answers: list[float]) -> str:
    answer = mean(answers)
    return HOLDS if answer >= SURE_YES else FAILS if answer <= SURE_NO else OPEN


def raising_verbs(file: Path) -> set[str]:
    shares = defaultdict(list)
    with file.open(encoding="utf-8") as stream:
        for row in csv.DictReader(stream, delimiter="\t"):
            if row["frame"] == "NP V that S" and float(row["acceptability"]) > 0.6:
                shares[row["verb"]].append(float(row["negraising"]))
    return {verb for verb, values in shares.items() if mean(values) >= RAISED}


def main(veridicality: Path, negraising: Path) -> None:
    answers: dict = defaultdict(lambda: {True: [], False: []})
    for item in read_veridicality(veridicality):
        answers[LINKS[item.frame], item.verb][item.is_positive].append(item.answer)
    raising, groups = raising_verbs(negraising), defaultdict(list)
    for (link, verb), judged in sorted(answers.items()):
        if not all(judged.values()):
            continue
        signature = sign(judged[True]) + sign(judged[False])
        if link in (THAT, PASSIVE_THAT) and signature[0] == HOLDS:
            signature = HOLDS + (HOLDS if mean(judged[False]) >= STILL_YES else OPEN)
        # Unless it holds under a negation too, a clause with a tense is only what someone says.
        if link in (THAT, PASSIVE_THAT) and signature != HOLDS * 2 and signature[0] != FAILS:
            signature = SAYS + ("!" if link == THAT and verb in raising else OPEN)
        # A negation alone never makes a clause hold.
        if signature[0] != OPEN:
            groups[link, signature].append(verb)
    rows = [
        f"{link}\t{signs}\t{' '.join(verbs)}\n" for (link, signs), verbs in sorted(groups.items())
    ]
    Path(english.__file__).with_name("implications.tsv").write_text(HEADER + "".join(rows))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
