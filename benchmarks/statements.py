"""Draws random statements for an audit, from texts that have a paragraph a line, as JSON lines.

    python benchmarks/statements.py --seed 1 --count 200 news.txt encyclopaedia.txt law.txt

Each text gives as many. A paragraph is labelled after the four before it, so that its pronouns can
have names, and `before` has the end of those for the reader. A statement is true if the text says
what it says, with the right names. It is useful if it is also a whole sentence that tells a reader
who lacks the text something of someone or something that they could look up.
"""

import argparse
import json
import random
from pathlib import Path

import srl_plugins

PARAGRAPHS_BEFORE, SHOWN_CHARACTERS = 4, 300
# So few statements of each paragraph are drawn, so that a sample is spread widely.
SHARE_DRAWN = 0.35


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", nargs="+", type=Path)
    parser.add_argument("--model", default="en")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200)
    options = parser.parse_args()
    labeller, rng = srl_plugins.load(options.model, any_language=True), random.Random(options.seed)
    wanted = options.count // len(options.texts)
    for file in options.texts:
        paragraphs, drawn = list(filter(None, file.read_text("utf-8").splitlines())), []
        while len(drawn) < wanted:
            at = rng.randrange(PARAGRAPHS_BEFORE, len(paragraphs))
            text = "\n\n".join(paragraphs[at - PARAGRAPHS_BEFORE : at + 1])
            for row in labeller.label(text).to_rows("statements"):
                start = row["sentence_start"]
                if start >= len(text) - len(paragraphs[at]) and rng.random() < SHARE_DRAWN:
                    shown = {key: row[key] for key in ("statement", "date", "sentence")}
                    drawn.append(shown | {"before": text[:start][-SHOWN_CHARACTERS:].strip()})
        for row in drawn[:wanted]:
            print(json.dumps({"text": file.stem} | row, ensure_ascii=False))


if __name__ == "__main__":
    main()
