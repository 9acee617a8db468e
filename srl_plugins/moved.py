"""Keeps released import paths working: one table from each to its home, resolved on first use."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_ROOT = "srl_plugins."

# A released module, and the module that it is now.
MODULES = {
    "commands.english": "training.english",
    "commands.ewt": "datasets.ewt",
    "commands.ewt.build": "datasets.ewt.build",
    "commands.ewt.download": "datasets.ewt.download",
    "commands.ewt.join": "datasets.ewt.join",
    "commands.ewt.sources": "datasets.ewt.sources",
    "commands.ewt.staging": "formats.staging",
    "commands.finnish": "datasets.finnish",
    "commands.more_data": "datasets.more_data",
    "commands.options": "commands.support.options",
    "commands.signals": "commands.support.signals",
    "core.census": "evaluation.census",
    "core.error_kinds": "evaluation.error_kinds",
    "core.head_scoring": "evaluation.head_scoring",
    "core.held_out": "evaluation.held_out",
    "core.sampling": "evaluation.sampling",
    "core.scoring": "evaluation.scoring",
    "core.violations": "evaluation.violations",
    "decoders.gradient": "modules.decoding.gradient",
    "formats.brat": "formats.annotation.brat",
    "formats.columns": "formats.corpora.conll.columns",
    "formats.conll2005": "formats.corpora.conll.conll2005",
    "formats.conll2009": "formats.corpora.conll.conll2009",
    "formats.conll2012": "formats.corpora.conll.conll2012",
    "formats.conllu": "formats.corpora.conll.conllu",
    "formats.conllu_output": "formats.outputs.conllu_output",
    "formats.frame_examples": "formats.corpora.frame_examples",
    "formats.frame_files": "formats.corpora.frame_files",
    "formats.head_roles": "formats.corpora.conll.head_roles",
    "formats.json_doubts": "formats.corpora.json_doubts",
    "formats.json_frames": "formats.corpora.json_frames",
    "formats.json_values": "formats.corpora.json_values",
    "formats.jsonl": "formats.corpora.jsonl",
    "formats.label_studio": "formats.annotation.label_studio",
    "formats.lisa": "formats.corpora.conll.lisa",
    "formats.output": "formats.outputs.output",
    "formats.page": "formats.outputs.page",
    "formats.pairing": "formats.corpora.pairing",
    "formats.paragraphs": "formats.documents.paragraphs",
    "formats.propbank": "formats.corpora.conll.propbank",
    "formats.records": "formats.documents.records",
    "formats.spreadsheet": "formats.outputs.spreadsheet",
    "formats.standoff": "formats.annotation.standoff",
    "formats.tables": "formats.documents.tables",
    "formats.teacher_scores": "store.teacher_scores",
    "formats.text": "formats.documents.text",
    "formats.treebank": "formats.corpora.treebank",
    "formats.universal_propbank": "formats.corpora.conll.universal_propbank",
    "formats.word_row_detection": "formats.corpora.conll.word_row_detection",
    "formats.word_rows": "formats.corpora.conll.word_rows",
    "formats.wrapping": "formats.documents.wrapping",
    "labelling.archive": "models.archive",
    "labelling.assets": "store.assets",
    "labelling.buffering": "labelling.bulk.buffering",
    "labelling.calibration": "store.calibration",
    "labelling.data_frames": "integrations.data_frames",
    "labelling.exported": "store.exported",
    "labelling.job": "labelling.bulk.job",
    "labelling.model_language": "labelling.handle",
    "labelling.quantization": "store.quantization",
    "labelling.ready": "store.ready",
    "labelling.reliability": "export.reliability",
    "labelling.spacy_component": "integrations.spacy_component",
    "labelling.spacy_frames": "integrations.spacy_frames",
    "labelling.workers": "labelling.bulk.workers",
    "models.decoding": "models.encoded",
    "models.excerpts": "labelling.excerpts",
    "models.frames_from_paths": "labelling.frames_from_paths",
    "models.objective": "training.objective",
    "models.seeding": "training.seeding",
    "models.stored_teacher": "training.stored_teacher",
    "models.teacher": "training.teacher",
    "models.trainer": "training.trainer",
    "models.validation": "training.validation",
    "models.warm_start": "training.warm_start",
    "modules.bilstm": "modules.taggers.bilstm",
    "modules.constituent_head": "modules.heads.constituents",
    "modules.cpu_kernels": "modules.encoders.cpu_kernels",
    "modules.encoder": "modules.encoders.encoder",
    "modules.highway_tagger": "modules.taggers.highway",
    "modules.packing": "modules.encoders.packing",
    "modules.pair_tagger": "modules.taggers.pair",
    "modules.predicate_aware_tagger": "modules.taggers.predicate_aware",
    "modules.predicate_finder": "modules.heads.predicates",
    "modules.roleset_head": "modules.heads.rolesets",
    "modules.stored": "modules.format_1",
    "modules.tagger": "modules.taggers.tagger",
    "modules.transformer_encoder": "modules.encoders.transformer",
    "modules.viterbi": "decoders.viterbi",
    "modules.wordpieces": "labelling.wordpieces",
}
# A released name of a module that is still there, and the module that has it now.
NAMES = {
    "core.predicates.predicate_kinds": "languages",
    "core.rolesets.ENDINGS": "languages.lexicon",
    "core.rolesets.Lexicon": "languages.lexicon",
    "decoders.astar.AStarDecoder": "modules.decoding.decoder",
    "decoders.decoder.Decoder": "modules.decoding.decoder",
    "decoders.decoder.to_penalty": "modules.decoding.decoder",
    "decoders.exact.ExactDecoder": "modules.decoding.decoder",
    "decoders.viterbi.ViterbiDecoder": "modules.decoding.decoder",
    "store.ready.HUB_TOKENIZER": "store.assembly",
    "store.ready.HUB_WEIGHTS": "store.assembly",
    "store.ready.OWN_FILES": "store.assembly",
    "store.ready.SOURCE": "store.assembly",
    "store.ready.sha256": "store.assembly",
}


class _Finder:
    """Gives a moved module itself under its old name, so that the two are one object."""

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name.startswith(_ROOT) and name.removeprefix(_ROOT) in MODULES:
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        home = MODULES[module.__name__.removeprefix(_ROOT)]
        sys.modules[module.__name__] = import_module(_ROOT + home)


def install() -> None:
    """First in line, or a moved package's modules would be loaded again under their old names."""
    sys.meta_path.insert(0, _Finder())


def names_of(module: str) -> Callable[[str], object]:
    """The `__getattr__` of a module that has lost names, or of a package that has lost modules."""

    def get(name: str) -> object:
        path = f"{module.removeprefix(_ROOT)}.{name}"
        if path in MODULES:
            return import_module(_ROOT + path)
        if path in NAMES:
            return getattr(import_module(_ROOT + NAMES[path]), name)
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    return get


def forward(target: str, *names: str) -> Callable[[str], object]:
    """A module's `__getattr__`, for names that are now in the module `target`."""

    def get(name: str) -> object:
        if name not in names:
            raise AttributeError(name)
        return getattr(import_module(_ROOT + target), name)

    return get


def alias(package: str, **targets: str) -> None:
    """Give modules that have moved their old names in `package` too."""
    for name, target in targets.items():
        module = sys.modules[f"{package}.{name}"] = import_module(_ROOT + target)
        setattr(sys.modules[package], name, module)
