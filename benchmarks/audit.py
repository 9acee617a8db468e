"""Draws random facts for an audit, from texts that have a paragraph a line, as JSON lines.

    python benchmarks/audit.py --seed 1 --count 300 news.txt encyclopaedia.txt law.txt

Each text gives as many. A paragraph is labelled with the one before it, for its quotations.
`--keep` saves the sentences' trees and frames, as `tests/meaning/facts/test_audited.py` reads them.
"""

import argparse
import gzip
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
    parser.add_argument("--keep", type=Path, help="such as fixtures/facts/audited.jsonl.gz")
    options = parser.parse_args()
    labeller, rng = srl_plugins.load(options.model, any_language=True), random.Random(options.seed)
    lines = []
    for text in options.texts:
        paragraphs, drawn = list(filter(None, text.read_text("utf-8").splitlines())), []
        while len(drawn) < options.count // len(options.texts):
            at = rng.randrange(1, len(paragraphs))
            for one in labeller.label("\n\n".join(paragraphs[at - 1 : at + 1])).sentences:
                own = one.facts if one.source.sentence_start > len(paragraphs[at - 1]) else ()
                drawn += [(fact, one) for fact in own if rng.random() < FACTS_A_PARAGRAPH]
        for fact, sentence in drawn[: options.count // len(options.texts)]:
            lines.append(json.dumps(sentence.to_records(False)[0]) + "\n")
            record = {"text": text.stem} | {key: getattr(fact, key) for key in KEYS}
            print(json.dumps(record, ensure_ascii=False))
    if options.keep:
        options.keep.write_bytes(gzip.compress("".join(dict.fromkeys(lines)).encode(), mtime=0))


if __name__ == "__main__":
    main()
