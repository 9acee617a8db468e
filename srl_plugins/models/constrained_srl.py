"""The labeller: an encoder, a tagger, weighted losses and a decoder."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, Optional

import torch
from allennlp.common import Lazy, Params
from allennlp.common.checks import ConfigurationError
from allennlp.common.util import is_distributed
from allennlp.data import TextFieldTensors, Vocabulary
from allennlp.models import Model
from allennlp.nn import InitializerApplicator

from srl_plugins.core.bio import TagSet
from srl_plugins.core.errors import InputError
from srl_plugins.core.frames import Frames
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.results import Result
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.dataset_readers.sentence_field import ROLE_NAMESPACE
from srl_plugins.decoders.decoder import Decoder
from srl_plugins.formats.frame_files import read_frame_files
from srl_plugins.losses.loss import Loss
from srl_plugins.metrics.srl_metrics import SrlMetrics
from srl_plugins.models.decoding import EncodedBatch
from srl_plugins.models.network import Network
from srl_plugins.models.teacher import Teacher
from srl_plugins.models.warm_start import warm_start
from srl_plugins.modules import ConstituentHead, Encoder, RolesetHead, Tagger, stored
from srl_plugins.modules.precision import check_precision
from srl_plugins.modules.predicate_finder import PredicateFinder

FORMAT_VERSION = 1


@Model.register("constrained_srl")
class ConstrainedSrl(Model):
    """
    # Parameters

    losses : The terms of the training loss.
    decoder : Used in validation, and by a predictor whose default decoder is of its type.
    constituent_head : Scores spans, for the decoder to use where there is no parse.
    roleset_head : Predicts rolesets.
    teacher : Labels batches for the losses that need that.
    predicate_weight : The weight of the predicate finder's loss. Only labelled data trains it.
    frames_path : PropBank's frame files. The archive keeps what it needs of them.
    parse_in_validation : Whether the decoder sees the corpus's parses. If not, F1 is what a user
        with no parser gets. Disagreement is measured either way.
    precision : `float32`, `bfloat16`, or `auto` for bfloat16 where the hardware has it.
    start_from : An archive whose weights training starts from.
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
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self.frames, aliases = _stored_frames(vocab, frames_path)
        _check_losses(losses, self.frames, constituent_head is not None)
        roles = vocab.get_index_to_token_vocabulary(ROLE_NAMESPACE)
        self.tag_set = TagSet(roles[index] for index in range(len(roles)))
        tags, features = len(self.tag_set), encoder.get_output_dim()
        self.encoder = encoder
        self.tagger = tagger.construct(input_dim=features, tag_count=tags)
        self.predicate_finder = PredicateFinder(features)
        self.constituent_head = constituent_head and constituent_head.construct(input_dim=features)
        self.roleset_head = roleset_head and roleset_head.construct(
            input_dim=features, aliases=aliases
        )
        has_crf = any(loss.needs_transitions for loss in losses)
        self.transitions = torch.nn.Parameter(torch.zeros(tags, tags)) if has_crf else None
        self.losses = torch.nn.ModuleDict({f"{loss.name}_loss": loss for loss in losses})
        self._losses = losses
        for loss in losses:
            loss.build(self.tagger.output.in_features)
        self.decoder, self.teacher = decoder, teacher or Teacher()
        self.precision = check_precision(precision)
        self._predicate_weight, self._parse_in_validation = predicate_weight, parse_in_validation
        self._metrics = SrlMetrics(self.frames)
        if not stored.restoring.get():
            if initializer:
                initializer(self)
            if start_from:
                warm_start(self, start_from)
            for loss in losses:
                loss.attach(self)

    @classmethod
    def _load(cls, config: Params, *args: Any, **kwargs: Any) -> Model:
        with stored.restoration():
            return super()._load(config, *args, **kwargs)

    def _network(self, precision: str | None = None) -> Network:
        names = ("encoder", "tagger", "constituent_head")
        modules = torch.nn.ModuleDict(
            {name: each for name in names if (each := getattr(self, name))}
        )
        precision = precision or self.precision
        return Network(modules, self.tag_set, self.transitions, self.frames, precision)

    def forward(
        self,
        sentences: list[Sentence],
        tokens: TextFieldTensors | None = None,
        unlabelled: dict[str, Any] | None = None,
        epoch: int = 0,
    ) -> dict[str, Any]:
        if not self.training:
            return self._validate(sentences, tokens)
        if not all(sentence.labelled for sentence in sentences):
            raise ConfigurationError("unlabelled sentences need the srl_mixing data loader")
        if any(loss.needs_teacher and loss.is_on(epoch) for loss in self._losses):
            self.teacher.follow(self._network().modules, epoch)
        loss = self._training_loss("labelled", epoch, sentences, tokens)
        if unlabelled:
            loss = loss + self._training_loss("unlabelled", epoch, **unlabelled)
        if is_distributed():
            # Workers exchange a gradient for every weight, even one that this step did not use.
            loss = loss + 0 * sum(each.sum() for each in self.parameters() if each.requires_grad)
        if not loss.isfinite():
            raise FloatingPointError(
                f"Training diverged in epoch {epoch}: the loss is {loss.item()}. Lower the "
                "learning rate or the constraint losses' weights, and set the trainer's grad_norm"
            )
        return {"loss": loss}

    def _training_loss(
        self,
        stream: str,
        epoch: int,
        sentences: list[Sentence],
        tokens: TextFieldTensors | None = None,
    ) -> torch.Tensor:
        losses = [loss for loss in self._losses if loss.applies(stream, epoch)]
        heads = self._trained_heads() if stream == "labelled" else []
        # A step with nothing to learn from still needs a loss that can be differentiated.
        total = 0 * self.predicate_finder.output.bias.sum()
        if not (losses or heads):
            return total
        self._metrics.add_sentences(stream, len(sentences))
        network = self._network()
        vectors = network.encode(sentences, tokens)
        terms = [(name, weight, head.loss(vectors, sentences)) for name, weight, head in heads]
        if stream == "unlabelled":
            sentences = self._with_predicates(vectors, sentences)
            if any(loss.needs_frames for loss in losses):
                sentences = self._with_rolesets(vectors, sentences)
        if losses and any(sentence.propositions for sentence in sentences):
            scores = network.score(vectors, sentences)
            if any(loss.needs_teacher for loss in losses):
                scores.teacher = self.teacher.score(network, sentences, tokens)
            terms += [(loss.name, loss.weight, loss(scores)) for loss in losses]
        for name, weight, value in terms:
            self._metrics.add_loss(name, value)
            total = total + weight * value
        return total

    def _trained_heads(self) -> list[tuple[str, float, Any]]:
        heads: list[tuple[str, float, Any]] = [
            ("predicate", self._predicate_weight, self.predicate_finder)
        ]
        if self.roleset_head:
            heads.append(("roleset", self.roleset_head.weight, self.roleset_head))
        return [(name, weight, head) for name, weight, head in heads if weight]

    def _validate(
        self, sentences: list[Sentence], tokens: TextFieldTensors | None
    ) -> dict[str, Any]:
        """Decodes the given predicates and those found together, and scores the two sets apart."""
        network = self._network()
        vectors = network.encode(sentences, tokens)
        found = self.predicate_finder.find(vectors, sentences)
        given = [
            own if each.propositions is None else [one.predicate for one in each.propositions]
            for each, own in zip(sentences, found, strict=True)
        ]
        inputs = [
            Sentence(
                each.words,
                tuple(map(Proposition, sorted({*first, *second}))),
                parse_spans=each.parse_spans if self._parse_in_validation else None,
            )
            for each, first, second in zip(sentences, given, found, strict=True)
        ]
        batch = EncodedBatch(network, vectors, self._with_rolesets(vectors, inputs), tokens)
        records = []
        for at, both in enumerate(batch.decode(self.decoder)):
            result = both.only(given[at])
            records.append(result.to_json())
            if sentences[at].labelled:
                alone = both.only(found[at]).to_sentence()
                self._metrics.add_prediction(sentences[at], result.to_sentence(), alone)
        output = {key: [record[key] for record in records] for key in ("words", "verbs")}
        # The trainer counts batches by their losses. F1 compares models, so no loss is computed.
        return {**output, "loss": vectors.new_zeros(())}

    @torch.no_grad()
    def label(
        self,
        sentences: Sequence[Sentence],
        tokens: TextFieldTensors | None = None,
        decoder: Decoder | None = None,
        hidden: Collection[PredicateKind] = (),
        precision: str | None = None,
    ) -> list[Result]:
        """Label sentences that have words. `hidden` kinds are left out of the predicates found."""
        network = self._network(precision)
        vectors = network.encode(sentences, tokens)
        sentences = self._with_rolesets(vectors, self._with_predicates(vectors, sentences, hidden))
        return EncodedBatch(network, vectors, sentences, tokens).decode(decoder or self.decoder)

    def _with_predicates(
        self,
        vectors: torch.Tensor,
        sentences: Sequence[Sentence],
        hidden: Collection[PredicateKind] = (),
    ) -> list[Sentence]:
        if all(sentence.propositions is not None for sentence in sentences):
            return list(sentences)
        found = self.predicate_finder.find(vectors.detach(), sentences, hidden)
        return [
            replace(sentence, propositions=tuple(map(Proposition, predicates)))
            if sentence.propositions is None
            else sentence
            for sentence, predicates in zip(sentences, found, strict=True)
        ]

    def _with_rolesets(self, vectors: torch.Tensor, sentences: list[Sentence]) -> list[Sentence]:
        return self.roleset_head.fill(vectors, sentences) if self.roleset_head else sentences

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        return self._metrics.get(reset)


def check_format(vocab: Vocabulary) -> None:
    if (version := stored.fetch(vocab, "format")) > FORMAT_VERSION:
        raise InputError(
            f"the archive has format {version}, and this release of srl_plugins reads up to "
            f"format {FORMAT_VERSION}. Upgrade srl_plugins"
        )


def _stored_frames(vocab: Vocabulary, path: str | None) -> tuple[Frames, dict[str, list[str]]]:
    """The frames and their aliases. A new model stores them, with the format's version."""
    if not stored.restoring.get():
        stored.store(vocab, "format", FORMAT_VERSION)
        stored.store(vocab, "frames", read_frame_files(path) if path else ({}, {}))
    check_format(vocab)
    return stored.fetch(vocab, "frames")


def _check_losses(losses: list[Loss], frames: Frames, has_constituent_head: bool) -> None:
    names = [loss.name for loss in losses]
    for loss in losses:
        if names.count(loss.name) > 1:
            raise ConfigurationError(f"two losses are called {loss.name}; give one a `name`")
        if loss.weight and loss.needs_frames and not frames:
            raise ConfigurationError(f"the {loss.name} loss needs the model's frames_path")
        if loss.weight and loss.needs_constituent_head and not has_constituent_head:
            raise ConfigurationError(f"the {loss.name} loss needs the model's constituent_head")
