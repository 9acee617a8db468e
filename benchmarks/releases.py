"""Compares two releases' words a second and peak memory, from news text to facts, on one core.

`--against` names a checkout of the other release. The two take turns. The last line is JSON.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSES = 2
# The slow models get a quarter of the words.
SHARES = {"en_fast": 1, "en": 1, "en_large": 0.25}


def first_paragraphs(file: Path, words: int) -> str:
    kept, count = [], 0
    for paragraph in file.read_text("utf-8").splitlines():
        if count >= words:
            break
        kept.append(paragraph)
        count += len(paragraph.split())
    return "\n\n".join(kept)


def measure(model: str, text: str) -> dict[str, float]:
    """A word is what stands between spaces. Opening the model is not timed."""
    import srl_plugins

    labeller = srl_plugins.load(model)
    labeller.label("Ann sold her van.")
    start = time.process_time()
    facts = len(labeller.label(text).facts)
    rate = len(text.split()) / (time.process_time() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return {"words_a_second": round(rate), "peak_mb": round(peak), "facts": facts}


def in_checkout(checkout: Path, model: str, text: Path, words: int) -> dict[str, float]:
    command = [sys.executable, __file__, str(text), "--words", str(words), "--child", model]
    variables = os.environ | {"PYTHONPATH": str(checkout), "OMP_NUM_THREADS": "1"}
    return json.loads(subprocess.check_output(command, env=variables))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="news, with a paragraph a line")
    parser.add_argument("--words", type=int, default=20_000)
    parser.add_argument("--models", nargs="+", default=list(SHARES))
    parser.add_argument("--against", type=Path)
    parser.add_argument("--child", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.child:
        print(json.dumps(measure(options.child, first_paragraphs(options.text, options.words))))
        return
    checkouts = {"": ROOT} | ({" before": options.against} if options.against else {})
    best: dict[str, dict[str, float]] = {}
    for model in options.models * PASSES:
        words = round(options.words * SHARES.get(model, 1))
        for ending, checkout in checkouts.items():
            found = in_checkout(checkout, model, options.text, words)
            runs = (found, best.get(model + ending, found))
            best[model + ending] = max(runs, key=lambda run: run["words_a_second"])
    print(json.dumps(best))


if __name__ == "__main__":
    main()
