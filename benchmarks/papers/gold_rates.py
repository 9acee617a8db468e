"""Prints how often a corpus's own labels break the papers' rules.

Usage: python benchmarks/papers/gold_rates.py data/ewt/test.gold_conll data/ewt/frames
"""

import sys

from srl_plugins.core.evaluation.violations import Violations
from srl_plugins.core.syntax import SPAN_RULES, apply_span_rule
from srl_plugins.formats.corpora.frame_files import read_frames
from srl_plugins.formats.corpus import read_corpus

if __name__ == "__main__":
    sentences, frames = list(read_corpus(sys.argv[1])), read_frames(sys.argv[2])
    for rule in SPAN_RULES:
        violations = Violations(frames)
        for sentence in sentences:
            violations.add(apply_span_rule(sentence, rule))
        print(rule, {name: round(rate, 2) for name, rate in violations.rates().items()})
