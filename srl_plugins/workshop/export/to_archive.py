"""Makes an archive of an exported model, for AllenNLP's own commands and for torch's decoders."""

import json
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from allennlp.common.meta import META_NAME, Meta
from allennlp.models.archival import CONFIG_NAME, archive_model

from srl_plugins.core.errors import InputError
from srl_plugins.formats.staging import staged
from srl_plugins.labelling.store.assets import Judging
from srl_plugins.labelling.store.exported import read_exported
from srl_plugins.labelling.store.factuality import read_head
from srl_plugins.labelling.store.heads import Head
from srl_plugins.labelling.store.linking import read_linking
from srl_plugins.models.from_exported import to_state_dict, to_vocabulary
from srl_plugins.models.saved_assets import ASSETS_KEY, mark_format, to_tensor
from srl_plugins.modules.heads.factuality import FactualityHead


def to_archive(folder: Path, archive: Path) -> None:
    if archive.exists():
        raise InputError(f"{archive} is there already")
    exported = read_exported(folder)
    model = exported.config | {
        "type": "constrained_srl",
        "losses": [],
        "language": exported.assets.language,
    }
    model["has_transitions"] = "transitions" in exported.weights
    model["encoder"] = exported.config["encoder"] | {"model_name": ""}
    config = {
        "model": model,
        "dataset_reader": {
            "type": "srl_corpus",
            "span_rule": exported.span_rule,
            "language": exported.assets.language,
        },
        "data_loader": {"type": "srl_mixing", "batch_size": 64, "shuffle": False},
    }
    vocab = to_vocabulary(exported)
    mark_format(vocab)
    weights = to_state_dict(exported)
    if exported.factuality_file:
        head, name = read_head(exported.factuality_file, exported), Head.FACTUALITY.value
        exported.assets.judging = Judging(head.cues, head.calibration)
        stored = {f"{name}.{key}": torch.tensor(array) for key, array in head.weights.items()}
        weights |= FactualityHead.from_weights(stored, name).state_dict(prefix=f"{name}.")
    if exported.linking_file:
        exported.assets.linking = b64encode(read_linking(exported).to_bytes()).decode()
    weights[ASSETS_KEY] = to_tensor(exported.assets)
    with TemporaryDirectory() as parts, staged(archive.parent) as stage:
        Path(parts, CONFIG_NAME).write_text(json.dumps(config, indent=1), encoding="utf-8")
        Meta.new().to_file(Path(parts, META_NAME))
        vocab.save_to_files(str(Path(parts, "vocabulary")))
        torch.save(weights, Path(parts, "best.th"))
        archive_model(parts, archive_path=stage / archive.name)
