"""Times the whole job, from raw text to facts, and finds the share that is outside the networks.

    python benchmarks/whole_job.py news.txt --words 20000

The networks are the encoder, the parser and the tagger, with the decoding of their scores. The
rest is the splitting of text, the rules, the linking of names, dates and statements. Times are
those of the processor, on one thread. The last line is JSON.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

from common import record

import srl_plugins
from srl_plugins.labelling import steps
from srl_plugins.labelling.discourse import Discourse
from srl_plugins.languages.telling import language_scores
from srl_plugins.meaning.views import facts

NETWORKS = ("encode", "parse", "name", "label")
# So many lines in a row are labelled as one document.
LINES_A_DOCUMENT = 12


def documents_of(text: Path, words: int) -> Iterator[str]:
    """Yields documents from all over a file, until they hold so many words."""
    lines = list(filter(None, text.read_text("utf-8").splitlines()))
    starts, count = list(range(0, len(lines), LINES_A_DOCUMENT)), 0
    random.Random(0).shuffle(starts)
    for start in starts:
        if count < words:
            document = "\n\n".join(lines[start : start + LINES_A_DOCUMENT])
            count += len(document.split())
            yield document


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="a file that has a paragraph a line")
    parser.add_argument("--model", default="en")
    parser.add_argument("--words", type=int, default=20_000)
    parser.add_argument("--save", type=Path, help="a results file, such as results/en.json")
    options = parser.parse_args()
    labeller, seconds = srl_plugins.load(options.model, threads=1), Counter()
    first, *documents = documents_of(options.text, options.words)
    # What is loaded once, on first use, is not timed.
    assert labeller.label(first).facts and language_scores(first.split())

    def timed(name: str, run: Callable[..., Any]) -> Callable[..., Any]:
        def timed_run(*arguments: Any) -> Any:
            start = time.process_time()
            found = run(*arguments)
            seconds[name] += time.process_time() - start
            return found

        return timed_run

    backend = labeller.pipeline.backend
    timed_steps = [step._replace(run=timed(step.name, step.run)) for step in steps.STEPS]
    with (
        patch.object(steps, "STEPS", timed_steps),
        patch.object(backend, "encode", timed("encode", backend.encode)),
        patch.object(Discourse, "add", timed("discourse", Discourse.add)),
        patch.object(labeller, "_parse", timed("split", labeller._parse)),
        patch.object(facts, "facts_of", timed("word", facts.facts_of)),
        patch.object(facts, "contained", timed("dates_and_statements", facts.contained)),
    ):
        start = time.process_time()
        count = sum(len(labeller.label(document).facts) for document in documents)
        total = time.process_time() - start
    shares = {name: own / total for name, own in seconds.items()}
    figures = {
        "words_a_second": sum(len(document.split()) for document in documents) / total,
        "facts": count,
        "outside_networks": 1 - sum(shares.get(name, 0) for name in NETWORKS),
        "shares": shares | {"rest": 1 - sum(shares.values())},
    }
    record(figures, options.save, "whole_job")


if __name__ == "__main__":
    main()
