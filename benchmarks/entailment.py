"""Prints the statements that a model of entailment doubts most, to find faults that break no law.

    python benchmarks/entailment.py --words 17000 saved/*.jsonl

The model says how surely each sentence entails an asserted statement of its own. It errs too, so
this ranks statements for a reader, and gives no score.
"""

import argparse
import random
import re

import stored
from transformers import pipeline

from srl_plugins.meaning.views.facts import whole_facts

JUDGE = "cross-encoder/nli-deberta-v3-base"


def _is_within(statement: str, sentence: str) -> bool:
    """A name from another sentence is never entailed, and would hide the real faults."""
    return all(name.lower() in sentence.lower() for name in re.findall(r"\b[A-Z]\w+", statement))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    stored.add_options(parser)
    parser.add_argument("--count", type=int, default=300, help="judge so many sentences")
    parser.add_argument("--show", type=int, default=30)
    options = parser.parse_args()
    sentences = list(stored.sentences(options))
    pairs = [
        {"text": fact.sentence, "text_pair": fact.statement}
        for sentence in random.Random(0).sample(sentences, options.count)
        for fact in whole_facts(sentence)
        if fact.statement
        and fact.stance == "asserted"
        and _is_within(fact.statement, fact.sentence)
    ]
    judged = pipeline("text-classification", JUDGE, top_k=None)(pairs, truncation=True)
    scores = [{one["label"]: one["score"] for one in labels}["entailment"] for labels in judged]
    print(f"{sum(score < 0.5 for score in scores)} of {len(scores)} statements are doubted")
    for at in sorted(range(len(pairs)), key=scores.__getitem__)[: options.show]:
        print(f"\n{scores[at]:.3f} {pairs[at]['text_pair']}\n      {pairs[at]['text']}")


if __name__ == "__main__":
    main()
