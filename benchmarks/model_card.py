"""The model card's figures on a split of EWT, with no parses. The last line is JSON.

It also needs `srl data factuality data/factuality` and `srl data trees data/trees`.
"""

import argparse
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from common import ROOT, Pairs, attachment, corpus, paired, record, scorer
from matplotlib.figure import Figure

import srl_plugins
from srl_plugins.core.evaluation.factuality import CLEAR, factuality_scores
from srl_plugins.core.evaluation.scoring import predicate_scores
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.dataset_readers.factuality_reader import read_judged
from srl_plugins.workshop.export.reliability import (
    argument_outcomes,
    calibration_error,
    predicate_outcomes,
    reliability_bins,
)

THRESHOLDS = [step / 20 for step in range(20)]


def summary(pairs: Pairs) -> dict[str, float]:
    return scorer(pairs).overall().scores() | predicate_scores(pairs)


def unseen(pairs: Pairs) -> Pairs:
    """Only the predicates whose gold roleset EWT's training split lacks."""
    seen = {one.roleset for each in corpus("train") for one in each.propositions}

    def only(sentence: Sentence, gold: Sentence) -> Sentence:
        both = zip(sentence.propositions, gold.propositions, strict=True)
        return replace(sentence, propositions=[a for a, b in both if b.roleset not in seen])

    return [(only(gold, gold), only(predicted, gold)) for gold, predicted in pairs]


def by_genre(split: str, pairs: Pairs) -> dict[str, float]:
    tables = (
        (ROOT / "data" / "ewt" / f"{split}.gold_conll").read_text("utf-8").strip().split("\n\n")
    )
    genres = defaultdict(list)
    for table, pair in zip(tables, pairs, strict=True):
        genres[Path(table.split()[0]).parts[-3]].append(pair)
    return {genre: summary(own)["f1"] for genre, own in genres.items()}


def factuality(labeller: srl_plugins.Labeller, split: str) -> dict[str, float]:
    """As users get it: calibrated, and held to its stance. The judged words are given."""
    judged = read_judged(ROOT / "data" / "factuality" / f"{split}.conllu")
    judged = [sentence for sentence in judged if sentence.judgements]
    results = labeller.label_sentences(
        [Sentence(one.words, tuple(map(Proposition, sorted(one.judgements)))) for one in judged]
    )
    pairs = [
        (frame, sentence.judgements[frame.index])
        for sentence, result in zip(judged, results, strict=True)
        for frame in result.frames
    ]
    failed = [frame for frame, judgement in pairs if judgement <= -CLEAR]
    happened = [frame for frame, judgement in pairs if judgement >= CLEAR]
    claimed = [frame.stance == "asserted" and not frame.negated for frame in failed]
    scores = factuality_scores([frame.factuality for frame, _ in pairs], [at for _, at in pairs])
    return scores | {
        "count": len(pairs),
        "non_events_asserted": fmean(claimed),
        "non_events_asserted_with_no_modal": fmean(
            is_claimed and not frame.modality
            for is_claimed, frame in zip(claimed, failed, strict=True)
        ),
        "events_kept": fmean(frame.stance in ("asserted", "reported") for frame in happened),
    }


def plot(outcomes: dict[str, list], curve: dict[float, dict[str, float]], file: Path) -> None:
    figure = Figure(figsize=(9, 4), layout="constrained")
    left, right = figure.subplots(1, 2)
    left.plot([0, 1], [0, 1], color="0.8")
    for name, own in outcomes.items():
        _, said, right_share = zip(
            *(each for each in reliability_bins(own) if each[0] >= 20), strict=True
        )
        left.plot(said, right_share, "o-", label=name)
    left.set(xlabel="Confidence (bins of 20 or more)", ylabel="Share that is right")
    left.legend()
    points = {least: (each["recall"], each["precision"]) for least, each in curve.items()}
    right.plot(*zip(*points.values(), strict=True), "o-")
    for least in (0, 0.5, 0.7, 0.8, 0.9):
        right.annotate(f" {least}", points[least])
    right.set(xlabel="Recall", ylabel="Precision", title="From words alone, by --min-confidence")
    figure.savefig(file, dpi=90)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default="en")
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--plot", type=Path, help="where to draw the confidences")
    parser.add_argument("--save", type=Path, help="a results file, such as results/en.json")
    options = parser.parse_args()
    labeller, gold = srl_plugins.load(options.model), corpus(options.split)
    given = labeller.label_sentences([replace(each, parse_spans=None) for each in gold])
    found = labeller.label_sentences([Sentence(each.words) for each in gold])
    outcomes = {
        "arguments, predicates given": argument_outcomes(gold, given),
        "arguments, from words alone": argument_outcomes(gold, found),
        "predicates": predicate_outcomes(gold, found),
    }
    curve = {
        least: summary(paired(gold, [each.above(least) for each in found])) for least in THRESHOLDS
    }
    if options.plot:
        plot(outcomes, curve, options.plot)
    pairs = paired(gold, given)
    new, labels = unseen(pairs), scorer(pairs).by_label()
    figures = {
        "given": summary(pairs),
        "from_words": curve[0],
        "unseen_rolesets": summary(new) | {"count": sum(len(each.propositions) for each, _ in new)},
        "calibration_error": {name: calibration_error(own) for name, own in outcomes.items()},
        "thresholds": {least: curve[least] for least in (0.5, 0.7, 0.9)},
        "factuality": factuality(labeller, options.split),
        "attachment": attachment(labeller, ROOT / "data/trees/gum" / f"{options.split}.conllu"),
        "genres": by_genre(options.split, pairs),
        "roles": {
            role: [own.gold, own.scores()["f1"]] for role, own in labels.items() if own.gold >= 50
        },
    }
    record(figures, options.save, options.split)


if __name__ == "__main__":
    main()
