"""Whether meaning holds across NTREX's translations of the same news. The last line is JSON.

    python benchmarks/translations.py NTREX runs/ntrex
    python benchmarks/translations.py NTREX runs/audit --articles 6 --audit 50 > audit.jsonl

NTREX is a clone of https://github.com/MicrosoftTranslator/NTREX. Each article is labelled as one
document, whose language is found, and the results are kept in the second folder. A line counts as
negated if it has a negated fact, and `en` on the English line is the reference.
"""

import argparse
import json
import random
from functools import cache
from itertools import groupby
from pathlib import Path

from audit import KEYS
from common import record

import srl_plugins
from srl_plugins.core.evaluation.scoring import Counts

NAMES = dict(
    pair.split(":")
    for pair in """cs:ces de:deu es:spa fi:fin fr:fra id:ind it:ita nl:nld pl:pol pt:por ru:rus
    vi:vie""".split()
)
# The word lists and the rules were tuned on the lines before this one.
TUNED = 400
_load = cache(srl_plugins.load)


def labelled(options: argparse.Namespace, model: str, name: str) -> list[srl_plugins.Result]:
    """Returns a result for each sentence. Its `row` is its line's number, from 1."""
    saved = options.folder / f"{name}.jsonl"
    if not saved.exists():
        labeller, records = _load(model), []
        lines = (options.ntrex / "NTREX-128" / f"newstest2019-{name}.txt").read_text("utf-8")
        articles = (options.ntrex / "DOCUMENT_IDS.tsv").read_text("utf-8").splitlines()
        rows = list(enumerate(zip(articles, lines.splitlines(), strict=True), 1))
        rows = rows[:TUNED] if options.split == "dev" else rows[TUNED:]
        if options.articles:
            drawn = random.Random(0).sample(sorted({row[1][0] for row in rows}), options.articles)
            rows = [row for row in rows if row[1][0] in drawn]
        for _, group in groupby(rows, lambda row: row[1][0]):
            own = [(number, line) for number, (_, line) in group if line.strip()]
            for found in labeller.label("\n\n".join(line for _, line in own)).to_records(False):
                records.append(found | {"row": own[found["paragraph"] - 1][0]})
        options.folder.mkdir(parents=True, exist_ok=True)
        saved.write_text("".join(json.dumps(one) + "\n" for one in records), "utf-8")
    return list(srl_plugins.read_results(saved))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ntrex", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", default="xx")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--only", nargs="+", choices=NAMES, default=list(NAMES))
    parser.add_argument("--articles", type=int, help="label so many, and not all")
    parser.add_argument("--audit", type=int, default=0, help="print so many facts a language")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", type=Path, help="a results file, such as results/xx.json")
    options = parser.parse_args()
    english = [fact for result in labelled(options, "en", "src.eng") for fact in result.facts]
    wanted, figures = {fact.row for fact in english if fact.negated}, {}
    for code in options.only:
        results = labelled(options, options.model, f"ref.{NAMES[code]}")
        facts = [fact for result in results for fact in result.facts]
        found = {fact.row for fact in facts if fact.negated}
        figures[code] = Counts(len(found & wanted), len(found), len(wanted)).scores()
        codes = [result.to_records(False)[0].get("language") for result in results]
        figures[code] |= {"facts": len(facts), "language_found": codes.count(code) / len(codes)}
        for fact in random.Random(f"{options.seed} {code}").sample(facts, options.audit):
            drawn = {"language": code} | {key: getattr(fact, key) for key in KEYS}
            print(json.dumps(drawn, ensure_ascii=False))
    record(figures, options.save, f"negation_{options.split}")


if __name__ == "__main__":
    main()
