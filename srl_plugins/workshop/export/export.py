"""Writes an archive as an exported model, once that is seen to work."""

from base64 import b64decode
from pathlib import Path

from srl_plugins.core.errors import InputError, located
from srl_plugins.formats.corpus import read_corpus
from srl_plugins.formats.staging import staged
from srl_plugins.labelling.opening import open_pipeline
from srl_plugins.labelling.store.exported import FACTUALITY, LINKING, is_exported, write_exported
from srl_plugins.labelling.store.factuality import fingerprint
from srl_plugins.languages import get_language
from srl_plugins.models.archive import open_archive
from srl_plugins.predictors.backend import TorchBackend
from srl_plugins.workshop.export.balancing import find_balances
from srl_plugins.workshop.export.check import check, lstm_bounds
from srl_plugins.workshop.export.convert import to_exported
from srl_plugins.workshop.export.factuality import to_stored
from srl_plugins.workshop.export.heads import export_head, is_head
from srl_plugins.workshop.export.reliability import fit_calibration


def export(archive: Path, folder: Path, precision: str = "int8", dev: Path | None = None) -> float:
    """Returns the distance that `check` found. Confidences are calibrated on the corpus `dev`."""
    if is_exported(archive):
        raise InputError(f"{archive} is an exported model already")
    if is_head(archive):
        return export_head(archive, folder, dev)
    model, reader = open_archive(archive, needs_decoder=False)
    gold = list(read_corpus(dev, None, get_language(model.assets.language))) if dev else None
    with staged(folder) as stage:
        with located(archive):
            exported = to_exported(model, reader.span_rule, precision)
            original = TorchBackend(model, reader, "float32")
            words = [word for word, _ in exported.senses]
            if precision == "int8":
                if balances := find_balances(original, words):
                    exported = to_exported(model, reader.span_rule, precision, balances)
                exported.tagger_bound, exported.parser_bound = lstm_bounds(original, words)
            if model.factuality_head and (judging := model.assets.judging):
                head = to_stored(model.factuality_head, judging.cues, fingerprint(exported))
                head.calibration = judging.calibration
                (stage / FACTUALITY).write_bytes(head.to_bytes())
            if model.assets.linking:
                (stage / LINKING).write_bytes(b64decode(model.assets.linking))
            write_exported(exported, stage)
            # The model's own constraints may be a plugin's, which an export does without.
            pipeline = open_pipeline(stage, constraints=["parse"])
            distance = check(original, pipeline.backend, precision, words)
        if gold:
            pipeline.backend.assets.calibration = None
            with located(dev):
                exported.assets.calibration = fit_calibration(pipeline, gold)
            write_exported(exported, stage)
    return distance
