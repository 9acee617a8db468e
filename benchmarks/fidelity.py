"""What an export loses against its archive on EWT dev, with no parses. The last line is JSON."""

import json
from dataclasses import replace

from common import archive_from_arguments, corpus, exported

import srl_plugins
from srl_plugins.core.evaluation.scoring import Scorer
from srl_plugins.core.sentence import Sentence
from srl_plugins.meaning.views.results import Result


def f1(gold: list[Sentence], results: list[Result]) -> float:
    scorer = Scorer()
    for sentence, result in zip(gold, results, strict=True):
        scorer.add(sentence, result.to_sentence())
    return round(scorer.overall().scores()["f1"], 2)


def same_frames(first: list[Result], second: list[Result]) -> float:
    """In percent of the sentences."""
    same = [a.to_sentence() == b.to_sentence() for a, b in zip(first, second, strict=True)]
    return round(100 * sum(same) / len(same), 2)


def confidences(results: list[Result]) -> list[float]:
    frames = [frame for result in results for frame in result.frames]
    return [each.confidence for frame in frames for each in (frame, *frame.arguments)]


def main() -> None:
    archive, gold = archive_from_arguments(__doc__), corpus("dev")
    given = [replace(each, parse_spans=None) for each in gold]
    own = srl_plugins.load(archive, precision="float32").label_sentences(given)
    float32 = srl_plugins.load(exported(archive, "float32")).label_sentences(given)
    int8 = srl_plugins.load(exported(archive))
    bare = [Sentence(each.words) for each in gold]
    together, alone = int8.label_sentences(bare), [int8.label_sentences([one])[0] for one in bare]
    gaps = [abs(a - b) for a, b in zip(confidences(together), confidences(alone), strict=True)]
    figures = {
        "archive_f1": f1(gold, own),
        "int8_f1": f1(gold, int8.label_sentences(given)),
        "float32_same_frames": same_frames(own, float32),
        "alone_same_frames": same_frames(together, alone),
        "alone_confidence_gap": round(max(gaps), 4),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
