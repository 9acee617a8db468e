"""Labels a validation batch, and hands the predictions to the metrics."""

from collections.abc import Sequence
from dataclasses import replace

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.labelling.backend import Encoded
from srl_plugins.labelling.predicates import find_predicates
from srl_plugins.labelling.roles import Decode, label_batch
from srl_plugins.labelling.store.assets import Assets
from srl_plugins.labelling.store.heads import Head
from srl_plugins.meaning.views.results import Result
from srl_plugins.models.metrics import SrlMetrics


def validate(
    encoded: Encoded,
    sentences: Sequence[Sentence],
    decoder: Decode,
    assets: Assets,
    metrics: SrlMetrics,
    use_parse: bool,
) -> list[Result]:
    """Decodes the given predicates and those found together, and scores the two sets apart."""
    found = list(map(find_predicates, encoded.predicate_probabilities()))
    given = [
        own if each.propositions is None else [one.predicate for one in each.propositions]
        for each, own in zip(sentences, found, strict=True)
    ]
    inputs = [
        Sentence(
            each.words,
            tuple(map(Proposition, sorted({*first, *second}))),
            parse_spans=each.parse_spans if use_parse else None,
            lemmas=each.lemmas,
            tree=each.tree if use_parse else None,
        )
        for each, first, second in zip(sentences, given, found, strict=True)
    ]
    if Head.PARSER in encoded.heads:
        for sentence, tree in zip(sentences, encoded.trees(), strict=True):
            if sentence.tree:
                metrics.add_tree(sentence.tree, tree)
    results = []
    for at, predicates in enumerate(label_batch(encoded, inputs, decoder, assets)):
        both = Annotation(sentences[at].words, predicates=predicates)
        results.append(Result.of(replace(both, shown=tuple(given[at]))))
        if sentences[at].labelled:
            alone = Result.of(replace(both, shown=tuple(found[at]))).to_sentence()
            metrics.add_prediction(sentences[at], results[at].to_sentence(), alone)
    return results
