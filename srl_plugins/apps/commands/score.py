"""Score predicted roles against gold ones: precision, recall and F1, overall and by label.

Either side may be in any corpus format, a predictor's output among them. Both must hold the same
sentences in the same order, unless the predictions are those of `allennlp evaluate`.
"""

import argparse
import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from srl_plugins.apps.commands.support.options import skipping
from srl_plugins.core.errors import InputError, located
from srl_plugins.core.evaluation.error_kinds import ErrorKinds
from srl_plugins.core.evaluation.head_scoring import HeadScorer
from srl_plugins.core.evaluation.scoring import Counts, Scorer
from srl_plugins.formats.corpora.pairing import paired
from srl_plugins.formats.corpus import FORMATS
from srl_plugins.formats.skipping import Skip, advising


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", metavar="GOLD", type=Path, help="a corpus file or folder")
    parser.add_argument("predicted", metavar="PREDICTED", type=Path, help="the same sentences")
    parser.add_argument("--json", action="store_true", help="print one JSON object, not a table")
    parser.add_argument("--heads", action="store_true", help="score head words, and not spans")
    parser.add_argument("--errors", action="store_true", help="sort the errors by kind")
    parser.add_argument(
        "--against", metavar="OTHER", type=Path, help="test the difference from other predictions"
    )
    parser.add_argument("--skip-bad", action="store_true", help="leave out a malformed sentence")
    for side in ("gold", "predicted"):
        parser.add_argument(
            f"--{side}-format", choices=FORMATS, help="by default, the name and first rows tell"
        )


@dataclass
class _Tally:
    scorer: Scorer
    errors: ErrorKinds
    # Each sentence's.
    counts: list[Counts]


def run(arguments: argparse.Namespace) -> None:
    formats = arguments.gold_format, arguments.predicted_format
    options = arguments.heads, formats, skipping("score") if arguments.skip_bad else None
    with advising("give --skip-bad"):
        own = _tally(arguments.gold, arguments.predicted, *options)
    labels = own.scorer.by_label().keys()
    if {"A0", "ARG0"} <= labels or {"A1", "ARG1"} <= labels:
        print("Warning: roles are spelt both as A0 and as ARG0, which differ here", file=sys.stderr)
    record, texts = _as_json(own.scorer), [_as_table(own.scorer)]
    if arguments.against:
        from srl_plugins.workshop.experiments.bootstrap import paired_gain

        other = _tally(arguments.gold, arguments.against, *options)
        gain = paired_gain([own.counts], [other.counts])
        record["against"] = gain | {"f1": other.scorer.overall().scores()["f1"]}
        text = "{gain:+.2f} F1 over {name}, at {f1:.2f} (95% interval {low:+.2f} to {high:+.2f})"
        texts.append(text.format(name=arguments.against, **record["against"]))
    if arguments.errors:
        pairs = own.errors.confusion.most_common()
        confusion = [{"gold": a, "predicted": b, "count": count} for (a, b), count in pairs]
        record |= {"errors": own.errors.counts, "confusion": confusion}
        texts.append(_errors_as_table(own.errors))
    print(json.dumps(record) if arguments.json else "\n\n".join(texts))


def _tally(
    gold_path: Path,
    predicted_path: Path,
    heads: bool,
    formats: tuple[str | None, str | None],
    skip: Skip | None = None,
) -> _Tally:
    own = _Tally(HeadScorer() if heads else Scorer(), ErrorKinds(), [])
    for number, gold, predicted in paired(gold_path, predicted_path, formats, skip):
        with located(f"{gold_path} and {predicted_path}, sentence {number}"):
            own.counts.append(own.scorer.add(gold, predicted))
        own.errors.add(*own.scorer.sides(gold, predicted))
    if not own.scorer.overall().gold:
        raise InputError(f"{gold_path}: there are no roles to score against")
    return own


def _errors_as_table(errors: ErrorKinds) -> str:
    """The confusions are a list, since a square of 60 roles fits no screen."""
    lines = [f"{kind.replace('_', ' '):<14}{count:7d}" for kind, count in errors.counts.items()]
    rows = [("gold", "predicted", "errors")]
    for (gold, predicted), count in errors.confusion.most_common():
        rows.append((gold, "(other bounds)" if gold == predicted else predicted, str(count)))
    width = max(len(name) for row in rows for name in row[:2]) + 2
    return "\n".join([*lines, "", *(f"{a:<{width}}{b:<{width}}{count:>7}" for a, b, count in rows)])


def _as_json(scorer: Scorer) -> dict[str, Any]:
    def figures(counts: Counts) -> dict[str, float]:
        return counts.scores() | counts._asdict()

    labels = {label: figures(counts) for label, counts in scorer.by_label().items()}
    senses = {"conll2009": figures(scorer.with_senses())} if isinstance(scorer, HeadScorer) else {}
    return figures(scorer.overall()) | senses | {"labels": labels}


def _as_table(scorer: Scorer) -> str:
    rows = [("overall", scorer.overall()), *scorer.by_label().items()]
    if isinstance(scorer, HeadScorer):
        rows.insert(1, ("with senses (CoNLL-2009)", scorer.with_senses()))
    width = max(len(label) for label, _ in rows)
    headings = ("precision", "recall", "F1", *Counts._fields)
    lines = [" " * width + "".join(f"{heading:>11}" for heading in headings)]
    for label, counts in rows:
        scores = "".join(f"{score:11.2f}" for score in counts.scores().values())
        lines.append(label.ljust(width) + scores + "".join(f"{count:11d}" for count in counts))
    return "\n".join(lines)
