"""The labeller: an encoder, a tagger, weighted losses and a decoder."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Optional

import torch
from allennlp.common import Lazy, Params
from allennlp.common.checks import ConfigurationError
from allennlp.data import TextFieldTensors, Vocabulary
from allennlp.models import Model
from allennlp.nn import InitializerApplicator

from srl_plugins.core.bio import TagSet
from srl_plugins.core.errors import InputError
from srl_plugins.core.frames import Frames
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.results import Frame, Result
from srl_plugins.core.sentence import Proposition, Sentence
from srl_plugins.dataset_readers.sentence_field import ROLE_NAMESPACE
from srl_plugins.decoders.decoder import Decoder
from srl_plugins.formats.frame_files import read_frames
from srl_plugins.losses.loss import Loss
from srl_plugins.metrics.srl_metrics import SrlMetrics
from srl_plugins.models.excerpts import Excerpt, excerpt_groups
from srl_plugins.models.frames_from_paths import to_frames
from srl_plugins.modules import Encoder, Tagger, stored
from srl_plugins.modules.precision import autocast, check_precision
from srl_plugins.modules.predicate_finder import PredicateFinder
from srl_plugins.modules.tag_scores import Rescorer, TagScores

FORMAT_VERSION = 1


@Model.register("constrained_srl")
class ConstrainedSrl(Model):
    """
    # Parameters

    losses : The terms of the training loss.
    decoder : Used in validation, and by a predictor that names none.
    predicate_weight : The weight of the predicate finder's loss. Only labelled data trains it.
    frames_path : PropBank's frame files, for the frame loss and ρ_f. The archive keeps the frames.
    parse_in_validation : Whether the decoder sees the corpus's parses. If not, F1 is what a user
        with no parser gets. Disagreement is measured either way.
    precision : `float32`, `bfloat16`, or `auto` for bfloat16 where the hardware has it.
    """

    default_predictor = "constrained_srl"

    def __init__(
        self,
        vocab: Vocabulary,
        encoder: Encoder,
        tagger: Lazy[Tagger],
        losses: list[Loss],
        decoder: Decoder,
        predicate_weight: float = 1.0,
        frames_path: Optional[str] = None,
        parse_in_validation: bool = False,
        precision: str = "auto",
        initializer: Optional[InitializerApplicator] = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        if not stored.restoring.get():
            stored.store(vocab, "format", FORMAT_VERSION)
            stored.store(vocab, "frames", read_frames(frames_path) if frames_path else {})
        elif (version := stored.fetch(vocab, "format")) > FORMAT_VERSION:
            raise InputError(
                f"the archive has format {version}, and this release of srl_plugins reads up to "
                f"format {FORMAT_VERSION}. Upgrade srl_plugins"
            )
        self.frames: Frames = stored.fetch(vocab, "frames")
        _check_losses(losses, self.frames)
        self.tag_set = TagSet(vocab.get_index_to_token_vocabulary(ROLE_NAMESPACE).values())
        tags, features = len(self.tag_set), encoder.get_output_dim()
        self.encoder = encoder
        self.tagger = tagger.construct(input_dim=features, tag_count=tags)
        self.predicate_finder = PredicateFinder(features)
        has_crf = any(loss.needs_transitions for loss in losses)
        self.transitions = torch.nn.Parameter(torch.zeros(tags, tags)) if has_crf else None
        self.losses = torch.nn.ModuleList(losses)
        self.decoder = decoder
        self.precision = check_precision(precision)
        self._predicate_weight, self._parse_in_validation = predicate_weight, parse_in_validation
        self._metrics = SrlMetrics(self.frames)
        if initializer:
            initializer(self)
        if not stored.restoring.get():
            for loss in losses:
                loss.attach(self)

    @classmethod
    def _load(cls, config: Params, *args: Any, **kwargs: Any) -> Model:
        token = stored.restoring.set(True)
        try:
            return super()._load(config, *args, **kwargs)
        finally:
            stored.restoring.reset(token)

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
        loss = self._training_loss("labelled", epoch, sentences, tokens)
        if unlabelled:
            loss = loss + self._training_loss("unlabelled", epoch, **unlabelled)
        if not loss.isfinite():
            raise FloatingPointError(
                f"Training diverged in epoch {epoch}: the loss is {loss.item()}. Lower the learning "
                "rate or the constraint losses' weights, and set the trainer's grad_norm"
            )
        return {"loss": loss}

    def _training_loss(
        self,
        stream: str,
        epoch: int,
        sentences: list[Sentence],
        tokens: TextFieldTensors | None = None,
    ) -> torch.Tensor:
        losses = [loss for loss in self.losses if loss.applies(stream, epoch)]
        trains_finder = stream == "labelled" and self._predicate_weight != 0
        # A step with nothing to learn from still gives the trainer a loss that it can differentiate.
        total = 0 * self.predicate_finder.output.bias.sum()
        if not (losses or trains_finder):
            return total
        self._metrics.add_sentences(stream, len(sentences))
        vectors = self._encode(self.encoder, sentences, tokens, self.precision)
        if trains_finder:
            value = self.predicate_finder.loss(vectors, sentences)
            self._metrics.add_loss("predicate", value)
            total = total + self._predicate_weight * value
        if stream == "unlabelled":
            sentences = self._with_predicates(vectors.detach(), sentences)
        return total + self._weighted_sum(losses, vectors, sentences)

    def _weighted_sum(
        self, losses: list[Loss], vectors: torch.Tensor, sentences: Sequence[Sentence]
    ) -> torch.Tensor:
        total = vectors.new_zeros(())
        if losses and any(sentence.propositions for sentence in sentences):
            scores = self._score(self.tagger, vectors, sentences, self.precision)
            for loss in losses:
                value = loss(scores)
                self._metrics.add_loss(loss.name, value)
                total = total + loss.weight * value
        return total

    def _validate(
        self, sentences: list[Sentence], tokens: TextFieldTensors | None
    ) -> dict[str, Any]:
        vectors = self._encode(self.encoder, sentences, tokens, self.precision)
        given = [each.without_labels() for each in self._with_predicates(vectors, sentences)]
        if not self._parse_in_validation:
            given = [replace(sentence, parse_spans=None) for sentence in given]
        results = self._decode(vectors, given, tokens, self.decoder, self.precision)
        found = self.predicate_finder.find(vectors, sentences)
        for gold, result, predicates in zip(sentences, results, found, strict=True):
            if gold.labelled:
                self._metrics.add_prediction(gold, result.to_sentence())
                self._metrics.add_predicates(gold, predicates)
        records = [result.to_json() for result in results]
        output = {key: [record[key] for record in records] for key in ("words", "verbs")}
        # The trainer counts batches by their losses. Models are compared by F1, so none is computed.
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
        precision = precision or self.precision
        vectors = self._encode(self.encoder, sentences, tokens, precision)
        sentences = self._with_predicates(vectors, sentences, hidden)
        return self._decode(vectors, sentences, tokens, decoder or self.decoder, precision)

    def _with_predicates(
        self,
        vectors: torch.Tensor,
        sentences: Sequence[Sentence],
        hidden: Collection[PredicateKind] = (),
    ) -> list[Sentence]:
        if all(sentence.propositions is not None for sentence in sentences):
            return list(sentences)
        found = self.predicate_finder.find(vectors, sentences, hidden)
        return [
            replace(sentence, propositions=tuple(map(Proposition, predicates)))
            if sentence.propositions is None
            else sentence
            for sentence, predicates in zip(sentences, found, strict=True)
        ]

    def _decode(
        self,
        vectors: torch.Tensor,
        sentences: Sequence[Sentence],
        tokens: TextFieldTensors | None,
        decoder: Decoder,
        precision: str,
    ) -> list[Result]:
        frames: list[dict[int, Frame]] = [{} for _ in sentences]
        modules = torch.nn.ModuleDict({"encoder": self.encoder, "tagger": self.tagger})
        for group in excerpt_groups(sentences):
            scores = self._score_excerpts(self.tagger, vectors, group, precision)
            rescore = partial(self._rescore, vectors, sentences, tokens, group, replace(scores))
            scores.rescorer = Rescorer(modules, rescore)
            decoded = to_frames(scores, decoder(scores), [excerpt.offset for excerpt in group])
            for owner, frame in zip(scores.owners, decoded, strict=True):
                frames[group[owner].source][frame.index] = frame
        return [
            Result(each.words, tuple(own[given.predicate] for given in each.propositions or ()))
            for each, own in zip(sentences, frames, strict=True)
        ]

    def _rescore(
        self,
        vectors: torch.Tensor,
        sentences: Sequence[Sentence],
        tokens: TextFieldTensors | None,
        group: list[Excerpt],
        scores: TagScores,
        modules: torch.nn.ModuleDict,
        row: int,
    ) -> TagScores:
        source, offset, sentence = group[scores.owners[row]]
        own = vectors[source : source + 1].detach()
        # Small steps on the weights would vanish in bfloat16.
        if "encoder" in modules:
            tokens = tokens and {
                indexer: {key: value[source : source + 1] for key, value in tensors.items()}
                for indexer, tensors in tokens.items()
            }
            own = self._encode(modules["encoder"], [sentences[source]], tokens, "float32")
        alone = Excerpt(0, offset, replace(sentence, propositions=(scores.propositions[row],)))
        return self._score_excerpts(modules["tagger"], own, [alone], "float32")

    def _encode(
        self,
        encoder: Encoder,
        sentences: Sequence[Sentence],
        tokens: TextFieldTensors | None,
        precision: str,
    ) -> torch.Tensor:
        with autocast(precision, self.predicate_finder.output.bias.device):
            return encoder([sentence.words for sentence in sentences], tokens).float()

    def _score_excerpts(
        self, tagger: Tagger, vectors: torch.Tensor, group: list[Excerpt], precision: str
    ) -> TagScores:
        parts = [vectors[at, start : start + len(each.words)] for at, start, each in group]
        padded = torch.nn.utils.rnn.pad_sequence(parts, batch_first=True)
        return self._score(tagger, padded, [excerpt.sentence for excerpt in group], precision)

    def _score(
        self, tagger: Tagger, vectors: torch.Tensor, sentences: Sequence[Sentence], precision: str
    ) -> TagScores:
        rows = [
            (owner, proposition.predicate, len(sentence.words))
            for owner, sentence in enumerate(sentences)
            for proposition in sentence.propositions or ()
        ]
        width = max(length for _, _, length in rows)
        owners, predicates, lengths = torch.tensor(rows, device=vectors.device).unbind(1)
        mask = torch.arange(width, device=vectors.device) < lengths[:, None]
        with autocast(precision, vectors.device):
            logits = tagger(vectors[:, :width], owners, predicates, mask)
        log_probs = logits.float().log_softmax(2)
        return TagScores(log_probs, sentences, self.tag_set, self.transitions, self.frames)

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        return self._metrics.get(reset)


def _check_losses(losses: list[Loss], frames: Frames) -> None:
    names = [loss.name for loss in losses]
    for loss in losses:
        if names.count(loss.name) > 1:
            raise ConfigurationError(f"two losses are called {loss.name}; give one a `name`")
        if loss.needs_frames and not frames:
            raise ConfigurationError(f"the {loss.name} loss needs the model's frames_path")
