"""Has one model judge the events of raw text, for another's factuality head to learn from."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from srl_plugins.core.evaluation.factuality import JUDGEMENT_KEY, SUREST
from srl_plugins.core.sentence import Sentence
from srl_plugins.labelling.onnx.backend import OnnxBackend
from srl_plugins.labelling.options import array_decoder
from srl_plugins.labelling.pipeline import Pipeline
from srl_plugins.labelling.store.calibration import Scaling
from srl_plugins.labelling.store.exported import read_exported
from srl_plugins.meaning.views.results import Result


def judge_text(model: Path, sentences: Sequence[Sentence]) -> str:
    """Returns CoNLL-U for the reader `srl_factuality`."""
    exported = read_exported(model)
    backend = OnnxBackend(exported)
    assert backend.factuality
    # Before calibration, its scores are on the scale of people's judgements.
    backend.factuality.calibration = Scaling(1.0, 0.0)
    pipeline = Pipeline(backend, array_decoder(exported.config["decoder"], {}))
    return "".join(row for result in pipeline.label(sentences) for row in _rows(result))


def _rows(result: Result) -> Iterator[str]:
    """People judged only verbs and what follows a copula, so no noun is written."""
    judgements = {
        frame.index: f"{JUDGEMENT_KEY}={SUREST * (2 * frame.factuality - 1):.2f}"
        for frame in result.frames
        if frame.kind in ("verb", "adjective") and frame.factuality is not None
    }
    if judgements:
        for at, word in enumerate(result.words):
            yield "\t".join([str(at + 1), word, *"_______", judgements.get(at, "_")]) + "\n"
        yield "\n"
