"""The labeller: an encoder, a tagger, weighted losses and a decoder."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Optional

import torch
from allennlp.common import Lazy, Params
from allennlp.common.checks import ConfigurationError
from allennlp.common.params import remove_keys_from_params
from allennlp.common.util import is_distributed
from allennlp.data import TextFieldTensors, Vocabulary
from allennlp.models import Model
from allennlp.nn import InitializerApplicator

from srl_plugins import ENGLISH_CODE
from srl_plugins.core.bio import TagSet
from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence
from srl_plugins.dataset_readers.sentence_field import (
    RELATION_NAMESPACE,
    ROLE_NAMESPACE,
    WORD_CLASS_NAMESPACE,
)
from srl_plugins.decoders.constraint import Constraint, build_constraints
from srl_plugins.labelling.store.assets import Assets
from srl_plugins.labelling.store.heads import Head, heads_in
from srl_plugins.languages import get_language
from srl_plugins.losses.loss import Loss
from srl_plugins.models.encoded import EncodedBatch
from srl_plugins.models.metrics import SrlMetrics
from srl_plugins.models.objective import Objective
from srl_plugins.models.ready_start import take_ready_transformer
from srl_plugins.models.saved_assets import (
    SavedAssets,
    mark_format,
    read_assets,
)
from srl_plugins.models.validation import validate
from srl_plugins.models.warm_start import Start, starting_assets, starting_weights, warm_start
from srl_plugins.modules import ConstituentHead, Encoder, RolesetHead, Tagger
from srl_plugins.modules.decoding import Decoder
from srl_plugins.modules.heads.factuality import FactualityHead
from srl_plugins.modules.heads.head_words import HeadFinder
from srl_plugins.modules.heads.names import NamesHead
from srl_plugins.modules.heads.parser import ParserHead
from srl_plugins.modules.heads.predicates import PredicateFinder
from srl_plugins.modules.judge import Judge
from srl_plugins.modules.network import Network
from srl_plugins.modules.precision import check_precision
from srl_plugins.training.moving_average import MovingAverage
from srl_plugins.training.seeding import seeded_step
from srl_plugins.training.teacher import Teacher


def _parser(
    config: Optional[Lazy[ParserHead]], vocab: Vocabulary, features: int, saved: dict[str, Any]
) -> ParserHead | None:
    """The `saved` weights' parser gives the sizes that the config does not."""
    name = Head.PARSER.value
    sizes = ParserHead.sizes_of(saved, name) if f"{name}.distance" in saved else {}
    if not ((config or sizes) and vocab.get_vocab_size(WORD_CLASS_NAMESPACE)):
        return None
    config = config or Lazy(ParserHead)
    sizes = {key: size for key, size in sizes.items() if key not in config._params}
    return config.construct(vocab=vocab, input_dim=features, **sizes)


@Model.register("constrained_srl")
class ConstrainedSrl(Model):
    """
    # Parameters

    losses : The terms of the training loss.
    decoder : Used in validation, and by the predictor `constrained_srl`.
    constituent_head : Scores spans, for the decoder to use where there is no parse.
    roleset_head : Predicts rolesets.
    teacher : Labels batches for the losses that need that.
    predicate_weight : The weight of the predicate finder's loss. Only labelled data trains it.
    frames_path : PropBank's frame files. The archive keeps what it needs of them.
    parse_in_validation : Whether the decoder sees the corpus's parses. If not, F1 is what a user
        with no parser gets. Disagreement is measured either way.
    precision : `float32`, `bfloat16`, or `auto` for bfloat16 where the hardware has it.
    start_from : The model whose weights training starts from: an archive, an export or a ready one.
    has_transitions : Whether it has a CRF's transitions even if no loss needs them.
    assets : Not for configs. An archive gives those that it kept.
    language : The ISO 639 code of the language, which says how raw text is split.
    head_weight : The weight of the head finder's loss. There is one if any training sentence has a
        dependency tree.
    skip_bad_frames : Log each malformed frame file, and go on without it.
    unique_roles : The roles that a proposition has at most once. By default, the core ones.
    shrink_start : Whether `start_from` may be a larger model, which is then cut down to this shape.
    parser_head : Predicts dependency trees. It is left out if no training sentence has one. A model
        that starts from one with a parser keeps that parser.
    names_weight : The weight of the names head's loss. With 0 there is no such head, unless the
        model starts from one that has it.
    constraints : The rules that frames should obey, each a name or a config. By default, `parse`.
    saved_weights : Not for configs. An archive gives its weights, which size its heads.
    """

    default_predictor = "constrained_srl"

    def __init__(
        self,
        vocab: Vocabulary,
        encoder: Encoder,
        tagger: Lazy[Tagger],
        losses: list[Loss],
        decoder: Decoder,
        constituent_head: Optional[Lazy[ConstituentHead]] = None,
        roleset_head: Optional[Lazy[RolesetHead]] = None,
        teacher: Optional[Teacher] = None,
        predicate_weight: float = 1.0,
        frames_path: Optional[str] = None,
        parse_in_validation: bool = False,
        precision: str = "auto",
        start_from: Optional[str] = None,
        initializer: Optional[InitializerApplicator] = None,
        has_transitions: bool = False,
        assets: Optional[Assets] = None,
        language: str = ENGLISH_CODE,
        head_weight: float = 0.1,
        skip_bad_frames: bool = False,
        unique_roles: Optional[list[str]] = None,
        shrink_start: bool = False,
        parser_head: Optional[Lazy[ParserHead]] = None,
        saved_weights: Optional[dict[str, Any]] = None,
        names_weight: float = 0.0,
        constraints: Optional[list[Any]] = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self.assets = assets or replace(
            starting_assets(frames_path, start_from, skip_bad_frames),
            language=language,
            unique_roles=unique_roles,
        )
        if constraints is not None:
            self.assets.constraints = json.loads(json.dumps(constraints, default=Params.as_dict))
        rules = get_language(self.assets.language)
        self.assets.transformer = getattr(encoder, "description", None)
        self.saved_assets = SavedAssets(self.assets)
        self.frames = self.assets.frames
        self._metrics = SrlMetrics(self.frames, self.assets.unique_roles)
        self._objective = Objective(losses, predicate_weight, self._metrics)
        if assets is None:
            self._objective.check(self.frames, constituent_head is not None)
        roles = vocab.get_index_to_token_vocabulary(ROLE_NAMESPACE)
        self.tag_set = TagSet(map(roles.get, range(len(roles))), self.assets.unique_roles)
        if unknown := set(unique_roles or ()) - set(self.tag_set.roles):
            raise ConfigurationError(f"unique_roles has {min(unknown)!r}, which no sentence has")
        tags, features = len(self.tag_set), encoder.get_output_dim()
        self.encoder = encoder
        self.tagger = tagger.construct(input_dim=features, tag_count=tags)
        self.predicate_finder = PredicateFinder(features, rules)
        has_relations = vocab.get_vocab_size(RELATION_NAMESPACE) > 0
        self.head_finder = HeadFinder(features, head_weight) if has_relations else None
        self.constituent_head = constituent_head and constituent_head.construct(input_dim=features)
        self.roleset_head = roleset_head and roleset_head.construct(
            input_dim=features, aliases=self.assets.aliases, language=rules.code
        )
        saved = saved_weights or (starting_weights(start_from, self.tag_set) if start_from else {})
        self.parser_head = _parser(parser_head, vocab, features, saved)
        has_names = names_weight or Head.NAMES in heads_in(saved)
        self.names_head = NamesHead(features, names_weight) if has_names else None
        self.factuality_head = None
        if self.assets.judging:
            self.factuality_head = FactualityHead.from_weights(saved, Head.FACTUALITY.value)
        has_crf = has_transitions or any(loss.needs_transitions for loss in losses)
        self.transitions = torch.nn.Parameter(torch.zeros(tags, tags)) if has_crf else None
        self.losses = torch.nn.ModuleDict({f"{loss.name}_loss": loss for loss in losses})
        for loss in losses:
            loss.read_labels(vocab, rules)
            loss.build(self.tagger.output.in_features)
        self.decoder, self.teacher = decoder, teacher or MovingAverage()
        self.precision = check_precision(precision)
        self._parse_in_validation = parse_in_validation
        self._seed = torch.initial_seed()
        self.start = Start()
        if assets is None:
            rules.check()
            _ = self.constraints
            mark_format(vocab)
            if initializer:
                initializer(self)
            if start_from:
                self.start = warm_start(self, saved, start_from, shrink_start)
            for loss in losses:
                loss.attach(self)

    @cached_property
    def constraints(self) -> Sequence[Constraint]:
        """They are built on first use, so that an archive opens without their package."""
        try:
            return build_constraints(self.assets.constraints)
        except InputError as error:
            raise ConfigurationError(str(error)) from None

    @classmethod
    def from_params(
        cls,
        params: Params,
        constructor_to_call: Any = None,
        constructor_to_inspect: Any = None,
        **extras: Any,
    ) -> "ConstrainedSrl":
        if "assets" not in extras:
            extras |= take_ready_transformer(params)
        return super().from_params(params, constructor_to_call, constructor_to_inspect, **extras)

    @classmethod
    def restore(
        cls, config: Params, vocab: Vocabulary, weights: dict[str, torch.Tensor], **extras: Any
    ) -> "ConstrainedSrl":
        """From an archive's parts. Nothing outside them is read."""
        assets = read_assets(vocab, weights)
        extras |= {"vocab": vocab, "assets": assets, "saved_transformer": assets.transformer}
        extras["saved_weights"] = weights
        model = Model.from_params(config, **extras)
        for head in ("constituent_head", "roleset_head", "names_head"):
            if not any(name.startswith(head) for name in weights):
                setattr(model, head, None)
        model.extend_embedder_vocab()
        model.load_state_dict(weights)
        return model

    @classmethod
    def _load(
        cls,
        config: Params,
        serialization_dir: str | PathLike[str],
        weights_file: str | PathLike[str] | None = None,
        cuda_device: int = -1,
    ) -> Model:
        """AllenNLP's hook. Its own would build the model before it reads the weights' file."""
        folder, options = Path(serialization_dir), config.get("vocabulary", Params({}))
        tokens = options.get("padding_token"), options.get("oov_token")
        vocab = Vocabulary.from_files(folder / "vocabulary", *tokens)
        weights = torch.load(weights_file or folder / "best.th", map_location="cpu")
        own = config.get("model")
        remove_keys_from_params(own)
        model = cls.restore(own, vocab, weights, serialization_dir=serialization_dir)
        return model.cuda(cuda_device) if cuda_device >= 0 else model

    def turn_off_unused(
        self, has_trees: bool, has_rolesets: bool, has_dependencies: bool, has_names: bool
    ) -> list[str]:
        """Drops each head that the data cannot train and no earlier run has, and names it."""
        off = []
        for head, has_data, what in (
            ("constituent_head", has_trees, "trees"),
            ("roleset_head", has_rolesets, "rolesets"),
            ("names_head", has_names, "names"),
        ):
            if getattr(self, head) and not has_data and head not in self.start.parts:
                setattr(self, head, None)
                off.append(f"the {head}, as there are no {what}")
        if self.parser_head and not has_dependencies:
            # Nothing would hold it to its trees.
            self.parser_head.requires_grad_(False)
        return off

    def has_choice_of_roleset(self, sentence: Sentence) -> bool:
        """Whether the roleset head has two candidates for one of its labelled predicates."""
        if not (self.roleset_head and sentence.labelled and sentence.propositions):
            return False
        return any(len(names) > 1 for names in self.roleset_head.features.candidates([sentence])[0])

    def prepare_teacher(self, labelled: Iterable[dict[str, Any]]) -> None:
        """`labelled` has batches, as `forward` takes them."""
        if any(loss.weight and loss.needs_teacher for loss in self._objective.losses):
            self.teacher.study(self._network(), self.assets, labelled)

    def _network(self, precision: str | None = None) -> Network:
        names = ("encoder", "tagger", "constituent_head", "parser_head")
        judging = self.assets.judging
        return Network(
            torch.nn.ModuleDict({name: each for name in names if (each := getattr(self, name))}),
            self.tag_set,
            self.transitions,
            self.frames,
            precision or self.precision,
            self.predicate_finder,
            self.roleset_head,
            self.head_finder,
            Judge(self.factuality_head, judging) if self.factuality_head and judging else None,
            self.names_head,
        )

    @property
    def heads(self) -> frozenset[Head]:
        return self._network().heads

    def encode(
        self,
        sentences: Sequence[Sentence],
        tokens: TextFieldTensors | None = None,
        precision: str | None = None,
    ) -> EncodedBatch:
        network = self._network(precision)
        with torch.no_grad():
            vectors, states = network.read(sentences, tokens)
        return EncodedBatch(network, vectors, sentences, tokens, parser_states=states)

    def forward(
        self,
        sentences: list[Sentence],
        tokens: TextFieldTensors | None = None,
        unlabelled: dict[str, Any] | None = None,
        epoch: int | None = None,
    ) -> dict[str, Any]:
        if not self.training:
            return self._validate(sentences, tokens)
        if not all(sentence.labelled for sentence in sentences):
            raise ConfigurationError("unlabelled sentences need the srl_mixing data loader")
        network, device = self._network(), self.predicate_finder.output.bias.device
        with seeded_step(self._seed, epoch, sentences, device):
            epoch = epoch or 0
            if self._objective.needs_teacher(epoch):
                self.teacher.follow(network.modules, epoch)
            loss = self._objective(network, self.teacher, "labelled", epoch, sentences, tokens)
            if unlabelled:
                loss = loss + self._objective(
                    network, self.teacher, "unlabelled", epoch, **unlabelled
                )
        if is_distributed():
            # Workers exchange a gradient for every weight, even one that this step did not use.
            loss = loss + 0 * sum(each.sum() for each in self.parameters() if each.requires_grad)
        if not loss.isfinite():
            raise FloatingPointError(
                f"Training diverged in epoch {epoch}: the loss is {loss.item()}. Lower the "
                "learning rate or the constraint losses' weights, and set the trainer's grad_norm"
            )
        return {"loss": loss}

    def _validate(
        self, sentences: list[Sentence], tokens: TextFieldTensors | None
    ) -> dict[str, Any]:
        encoded = self.encode(sentences, tokens)
        assets = replace(self.assets, constraints=self.constraints)
        results = validate(
            encoded, sentences, self.decoder, assets, self._metrics, self._parse_in_validation
        )
        records = [result.to_json() for result in results]
        output = {key: [record[key] for record in records] for key in ("words", "verbs")}
        # The trainer counts batches by their losses. F1 compares models, so no loss is computed.
        return {**output, "loss": encoded.vectors.new_zeros(())}

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        return self._metrics.get(reset, self.constraints)
