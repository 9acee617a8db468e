"""Seconds to label a sentence, and the same words ten times over, with no output written.

Output is quadratic: it has a tag for each word and predicate. The last line is JSON.
"""

import json
import time

from common import archive_from_arguments, corpus

import srl_plugins


def main() -> None:
    labeller = srl_plugins.load(archive_from_arguments(__doc__))
    words = [word for each in corpus("dev") for word in each.words][:500]

    def seconds(sentence: list[str]) -> float:
        start = time.perf_counter()
        labeller.label([sentence])
        return time.perf_counter() - start

    best = {len(each): min(seconds(each) for _ in range(3)) for each in (words, 10 * words)}
    print(json.dumps({f"{size} words": round(each, 2) for size, each in best.items()}))


if __name__ == "__main__":
    main()
