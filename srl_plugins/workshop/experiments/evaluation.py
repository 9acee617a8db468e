"""Measures one model on one corpus, with one decoder."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from allennlp.models import Archive

from srl_plugins.core.evaluation.head_scoring import HeadScorer
from srl_plugins.core.evaluation.sampling import split_corpus
from srl_plugins.core.evaluation.scoring import Scorer, predicate_scores
from srl_plugins.core.evaluation.violations import Violations
from srl_plugins.core.sentence import Sentence
from srl_plugins.core.syntax import apply_span_rule, drop_disagreeing_parse
from srl_plugins.decoders.constraint import broken_rates
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.models.metrics import with_gold_rolesets
from srl_plugins.predictors import SrlPredictor
from srl_plugins.workshop.experiments.beam_coverage import BeamCoverage
from srl_plugins.workshop.experiments.grid import Evaluation


def evaluate(archive: Archive, evaluation: Evaluation) -> dict[str, Any]:
    """`scores` and `labels` hold figures; `counts` has each sentence's, for the bootstrap."""
    gold = [apply_span_rule(each, evaluation.span_rule) for each in read_corpus(evaluation.corpus)]
    # OntoNotes and Universal PropBank have trees with no annotation among the rest.
    gold = [each for each in gold if each.labelled or not each.pos_tags]
    gold = split_corpus(gold, evaluation.fraction, 0, seed=0)
    inputs = [
        each if evaluation.parse else replace(each, parse_spans=None, tree=None) for each in gold
    ]
    if not evaluation.given_predicates:
        inputs = [replace(each, propositions=None, labelled=False) for each in inputs]
    predictor = _predictor(archive, evaluation.decoder)
    predictor.label(inputs[:8])  # compiles the decoder
    start = time.perf_counter()
    results = predictor.label(inputs)
    seconds = time.perf_counter() - start

    predicted = [result.to_sentence() for result in results]
    scorer, violations = (
        _scorer(evaluation),
        Violations(archive.model.frames, archive.model.tag_set.unique),
    )
    counts = [scorer.add(*pair) for pair in zip(gold, predicted, strict=True)]
    scores = scorer.overall().scores() | predicate_scores(zip(gold, predicted, strict=True))
    scores["sentences_a_second"] = sum(each.propositions != () for each in inputs) / seconds
    scores |= sum((Counter(frame.notes) for each in results for frame in each.frames), Counter())
    if evaluation.given_predicates:
        del scores["predicate_f1"]
        judged = [with_gold_rolesets(*pair) for pair in zip(gold, predicted, strict=True)]
        for sentence in judged:
            violations.add(sentence)
        scores |= violations.rates() | broken_rates(archive.model.constraints, judged)
    if evaluation.parse:
        scores["noise_free_f1"] = _noise_free_f1(
            archive, _scorer(evaluation), gold, inputs, predicted
        )
    if evaluation.beam_sizes:
        coverage = BeamCoverage(evaluation.beam_sizes)
        _predictor(archive, coverage).label(inputs)
        scores |= coverage.counts
    labels = {label: each.scores()["f1"] for label, each in scorer.by_label().items()}
    return {"scores": scores, "labels": labels, "counts": counts}


def _scorer(evaluation: Evaluation) -> Scorer:
    return (HeadScorer if evaluation.heads else Scorer)(evaluation.roles)


def _predictor(archive: Archive, decoder: Any) -> SrlPredictor:
    return SrlPredictor(archive.model, archive.validation_dataset_reader, decoder=decoder)


def _noise_free_f1(
    archive: Archive,
    scorer: Scorer,
    gold: Sequence[Sentence],
    inputs: Sequence[Sentence],
    predicted: Sequence[Sentence],
) -> float:
    """An oracle: Viterbi decodes each sentence in which a gold argument is off the parse."""
    noisy = [at for at, each in enumerate(gold) if drop_disagreeing_parse(each) is not each]
    again = _predictor(archive, "viterbi").label([inputs[at] for at in noisy])
    replaced = dict(zip(noisy, again, strict=True))
    for at, sentence in enumerate(gold):
        scorer.add(sentence, replaced[at].to_sentence() if at in replaced else predicted[at])
    return scorer.overall().scores()["f1"]
