"""The roles and trees of a model of many languages, with no parses. The last line is JSON.

It needs `srl data languages data/languages` and `srl data ewt data/ewt`.
"""

import argparse
import re
from dataclasses import replace
from pathlib import Path

from common import ROOT, attachment, corpus, paired, record, scorer

import srl_plugins
from srl_plugins.core.evaluation.head_scoring import HeadScorer
from srl_plugins.core.sentence import Sentence, Span
from srl_plugins.formats.corpus import read_corpus

DATA = ROOT / "data" / "languages"
ROLES = {"fi_dev": "fi_dev.conllu", "fi_test": "fi_test.conllu"}
ROLES |= {"vi": "vi.conllup", "lv": "lv.conllu"}
PARTS = (*ROLES, "ewt_dev", "ewt_test", "attachment")


def with_long_names(sentence: Sentence) -> Sentence:
    """`A0` is read as `ARG0`, and `AM-TMP` as `ARGM-TMP`."""

    def renamed(span: Span) -> Span:
        return span._replace(role=re.sub(r"\bA(?=[\dM]\b)", "ARG", span.role))

    frames = (replace(one, heads=tuple(map(renamed, one.heads))) for one in sentence.propositions)
    return replace(sentence, propositions=tuple(frames))


def by_heads(labeller: srl_plugins.Labeller, name: str) -> dict[str, float]:
    """Every role counts, also those that English lacks."""
    gold = list(map(with_long_names, read_corpus(DATA / "roles" / ROLES[name])))
    bare = [Sentence(one.words, one.without_labels().propositions) for one in gold]
    scores = HeadScorer()
    for wanted, found in paired(gold, labeller.label_sentences(bare)):
        scores.add(wanted, found)
    return scores.overall().scores()


def by_spans(labeller: srl_plugins.Labeller, name: str) -> dict[str, float]:
    gold = corpus(name.removeprefix("ewt_"))
    found = labeller.label_sentences([replace(one, parse_spans=None) for one in gold])
    return scorer(paired(gold, found)).overall().scores()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default="xx")
    parser.add_argument("--only", nargs="+", choices=PARTS)
    parser.add_argument("--save", type=Path, help="a results file, such as results/xx.json")
    parser.add_argument("--key", default="xx", help="what the figures are kept under")
    options = parser.parse_args()
    labeller, figures = srl_plugins.load(options.model), {}
    for name in options.only or PARTS:
        if name == "attachment":
            files = sorted((DATA / "kept").iterdir())
            figures[name] = {file.stem: attachment(labeller, file) for file in files}
        else:
            figures[name] = (by_heads if name in ROLES else by_spans)(labeller, name)
    record(figures, options.save, options.key)


if __name__ == "__main__":
    main()
