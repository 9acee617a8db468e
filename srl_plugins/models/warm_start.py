"""Starts a model from another's weights: an archive, packed or not, an export or a ready model."""

import logging
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast

import safetensors.torch
import torch
from allennlp.common.checks import ConfigurationError
from allennlp.common.file_utils import cached_path
from allennlp.data import Instance, Vocabulary

from srl_plugins.core.bio import TagSet
from srl_plugins.core.errors import as_one_message
from srl_plugins.core.roles import is_verb
from srl_plugins.dataset_readers.sentence_field import ROLE_NAMESPACE
from srl_plugins.formats.corpora.frame_files import read_whole
from srl_plugins.labelling.store.assembly import CHANGES, is_pretrained
from srl_plugins.labelling.store.assets import Assets
from srl_plugins.labelling.store.exported import is_exported, read_exported
from srl_plugins.labelling.store.ready import bundle_folder, is_ready, resolve
from srl_plugins.models.from_exported import to_state_dict, to_vocabulary
from srl_plugins.models.saved_assets import ASSETS_KEY
from srl_plugins.models.shrinking import Weights, shrunk
from srl_plugins.modules.encoders.low_rank import change_name, plain_name

logger = logging.getLogger(__name__)

# These have a row for each label. A vocabulary that extends the archive's adds rows at the end.
_GROWING = (
    "tagger.output.",
    "transitions",
    "roleset_head.rolesets.",
    "parser_head.relation.",
    "parser_head.word_class.",
)
_REQUIRED = ("encoder.", "tagger.")


@as_one_message()
def starting_assets(
    frames_path: str | None, start_from: str | None, skip_bad: bool = False
) -> Assets:
    """With no frame files, a run that starts from an exported model keeps that model's frames."""
    if frames_path:
        return Assets(
            *read_whole(frames_path, partial(logger.warning, "Skipped %s") if skip_bad else None)
        )
    if start_from and is_exported(folder := resolve(start_from)):
        old = read_exported(folder).assets
        return Assets(old.frames, old.aliases, old.thematic_roles)
    return Assets()


@Vocabulary.register("srl_extend_exported", constructor="from_exported")
class ExtendedVocabulary(Vocabulary):
    @classmethod
    def from_exported(cls, instances: Iterable[Instance], model: str) -> Vocabulary:
        """The labels of an exported `model`, in its order, and then those of the training data.

        If the data has none of the model's argument roles, they are left out.
        """
        exported, found = read_exported(resolve(model)), Vocabulary.from_instances(instances)
        roles = found.get_token_to_index_vocabulary(ROLE_NAMESPACE)
        if all(map(is_verb, roles.keys() & set(exported.roles))):
            logger.info("The data has none of the roles of %s, so they are left out", model)
            exported = replace(exported, roles=list(filter(is_verb, exported.roles)))
        vocab = to_vocabulary(exported)
        vocab.extend_from_vocab(found)
        return vocab


class Start(NamedTuple):
    """What a model got from the one that it started from."""

    parts: Collection[str] = ()
    every_role: bool = False


def _with_changes_apart(saved: Weights, own: Weights, file: Path) -> Weights:
    """Returns the weights to start from. If the model trains low-rank changes of the shapes that a
    ready model's `file` has, it goes on with those, over the pretrained encoder that it has loaded.
    """
    changes = safetensors.torch.load_file(file) if file.exists() else {}
    names = {stored: name for name in own if (stored := change_name(name))}
    if not changes or {key: own[name].shape for key, name in names.items()} != {
        key: matrix.shape for key, matrix in changes.items()
    }:
        return saved
    encoder = {name: weight for name, weight in own.items() if is_pretrained(name)}
    return saved | encoder | {names[key]: matrix for key, matrix in changes.items()}


def starting_weights(archive: str, tags: TagSet) -> Weights:
    if is_exported(folder := resolve(archive)):
        return to_state_dict(read_exported(folder), tags.roles)
    folder = Path(cached_path(archive, extract_archive=True))
    return torch.load(folder / "weights.th", map_location="cpu")


def warm_start(model: torch.nn.Module, saved: Weights, archive: str, shrink: bool) -> Start:
    """The encoder and tagger must be in the archive. Other parts start afresh if they are not."""
    tags = cast(TagSet, model.tag_set)
    if is_ready(archive):
        saved = _with_changes_apart(saved, model.state_dict(), bundle_folder(archive) / CHANGES)
    if shrink:
        saved = shrunk(saved, model.state_dict())
    for name, weight in model.state_dict().items():
        if name == ASSETS_KEY:
            continue
        if name not in saved and plain_name(name) in saved:
            saved[name] = saved[plain_name(name)]
        # A loss's own layer has a row for each label of the trees, which may be other ones.
        if name.startswith("losses.") and name in saved and saved[name].shape != weight.shape:
            del saved[name]
        if name not in saved and (change_name(name) or not name.startswith(_REQUIRED)):
            logger.info("%s is not in %s, and starts afresh", name, archive)
            continue
        if name in saved and name.startswith(_GROWING):
            rows = (slice(len(saved[name])),) * (2 if name == "transitions" else 1)
            weight = weight[rows]
        if name not in saved or weight.shape != saved[name].shape:
            raise ConfigurationError(f"{archive} is of another model: {name} does not match")
        weight.copy_(saved[name])
    parts = {name.partition(".")[0] for name in saved}
    return Start(parts, len(saved["tagger.output.weight"]) == len(tags))
