"""Draws random facts for an audit, from texts that have a paragraph a line, as JSON lines.

    python benchmarks/audit.py --seed 1 --count 300 news.txt encyclopaedia.txt law.txt

Each text gives as many. A paragraph is labelled with the one before it, for its quotations.
"""

import argparse
import json
import random
from pathlib import Path

import srl_plugins

KEYS = """subject relation object modifiers stance negated modality norm attributed_to confidence
    sentence""".split()
# So few facts of each paragraph are drawn, so that a sample is spread widely.
FACTS_A_PARAGRAPH = 0.35


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", nargs="+", type=Path)
    parser.add_argument("--model", default="en")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=300)
    options = parser.parse_args()
    labeller, rng = srl_plugins.load(options.model), random.Random(options.seed)
    for text in options.texts:
        paragraphs, drawn = list(filter(None, text.read_text("utf-8").splitlines())), []
        while len(drawn) < options.count // len(options.texts):
            at = rng.randrange(1, len(paragraphs))
            facts = labeller.label("\n\n".join(paragraphs[at - 1 : at + 1])).facts
            own = [fact for fact in facts if fact.sentence_start > len(paragraphs[at - 1])]
            drawn += [fact for fact in own if rng.random() < FACTS_A_PARAGRAPH]
        for fact in drawn[: options.count // len(options.texts)]:
            record = {"text": text.stem} | {key: getattr(fact, key) for key in KEYS}
            print(json.dumps(record, ensure_ascii=False))


if __name__ == "__main__":
    main()
