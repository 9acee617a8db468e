"""Sentences a second of each ready model on EWT dev, in one run. The last line is JSON.

Each labels the sentences that have a predicate, from words and predicates to finished JSON.
"""

import json
import time
from collections.abc import Callable
from functools import partial

from common import corpus

import srl_plugins

PASSES = 3
# `en_large` and `xx` get one sentence in so many.
LARGE_STEP = 4


def label(labeller: srl_plugins.Labeller, records: list[dict], facts: bool = False) -> int:
    for result in labeller.label(records):
        json.dumps(result.to_json())
        _ = facts and result.facts
    return len(records)


def main() -> None:
    records = [
        {"words": list(one.words), "predicates": [found.predicate for found in one.propositions]}
        for one in corpus("dev")
        if one.propositions
    ]
    english = srl_plugins.load("en")
    jobs: dict[str, Callable[[], int]] = {
        "en_fast": partial(label, srl_plugins.load("en_fast"), records),
        "en": partial(label, english, records),
        "en_with_facts": partial(label, english, records, True),
        "en_large": partial(label, srl_plugins.load("en_large"), records[::LARGE_STEP]),
        "xx": partial(label, srl_plugins.load("xx", language="en"), records[::LARGE_STEP]),
    }
    # They take turns, and each keeps its best rate.
    rates = dict.fromkeys(jobs, 0.0)
    for _ in range(PASSES):
        for name, job in jobs.items():
            start = time.process_time()
            rates[name] = max(rates[name], round(job() / (time.process_time() - start), 1))
    print(json.dumps(rates))


if __name__ == "__main__":
    main()
