"""Prints what the SI-loss would reward and penalise in a model's output, against the gold roles.

Usage: python benchmarks/papers/si_signal.py data/ewt/dev.gold_conll ARCHIVE...
"""

import sys
from collections import Counter
from collections.abc import Sequence

from allennlp.models import load_archive

from srl_plugins.core.roles import arguments
from srl_plugins.core.sentence import Sentence
from srl_plugins.core.syntax import SPAN_RULES, apply_span_rule, disagreement
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.predictors import SrlPredictor

SHARES = [
    ("rewarded frames", "frames"),
    ("penalised frames", "frames"),
    ("rewarded frames with a mistake", "rewarded frames"),
    ("penalised frames with a mistake", "penalised frames"),
    ("wrong arguments that are phrases", "wrong arguments"),
    ("right arguments that are no phrases", "right arguments"),
]


def count(gold: Sentence, predicted: Sentence) -> Counter[str]:
    counts: Counter[str] = Counter()
    for wanted, found in zip(gold.propositions or (), predicted.propositions or (), strict=True):
        rate = disagreement(found.spans, gold.parse_spans)
        if rate is None or gold.parse_spans is None:
            continue
        right, given = set(arguments(wanted.spans)), set(arguments(found.spans))
        counts["frames"] += 1
        if rate != 0.5:
            kind = "rewarded frames" if rate < 0.5 else "penalised frames"
            counts[kind] += 1
            counts[f"{kind} with a mistake"] += given != right
        for span in given:
            kind = "right arguments" if span in right else "wrong arguments"
            shape = "phrases" if (span.start, span.end) in gold.parse_spans else "no phrases"
            counts.update([kind, f"{kind} that are {shape}"])
    return counts


def main(corpus: str, paths: Sequence[str]) -> None:
    gold = [sentence for sentence in read_corpus(corpus) if sentence.propositions]
    totals = {rule: Counter[str]() for rule in SPAN_RULES}
    for archive in map(load_archive, paths):
        predictor = SrlPredictor(
            archive.model, archive.validation_dataset_reader, decoder="viterbi"
        )
        for sentence, result in zip(gold, predictor.label(gold), strict=True):
            for rule in SPAN_RULES:
                totals[rule] += count(apply_span_rule(sentence, rule), result.to_sentence())
    for rule, counts in totals.items():
        print(rule)
        for part, whole in SHARES:
            print(f"  {part}: {100 * counts[part] / counts[whole]:.1f}% of {counts[whole]:,}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
