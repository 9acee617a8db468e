"""JSON in, frames out. The three registered predictors differ only in their default decoder."""

from collections.abc import Sequence
from typing import Any, ClassVar

from allennlp.common import JsonDict, Params
from allennlp.data import DatasetReader, Instance, allennlp_collate
from allennlp.nn.util import move_to_device
from allennlp.predictors import Predictor

from srl_plugins.core.errors import located
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.results import Result
from srl_plugins.core.sentence import Sentence
from srl_plugins.core.syntax import apply_span_rule
from srl_plugins.data_loaders.batching import make_batches, size
from srl_plugins.decoders.decoder import Decoder
from srl_plugins.formats import jsonl
from srl_plugins.formats.requests import Request, from_record
from srl_plugins.models import ConstrainedSrl
from srl_plugins.modules.precision import check_precision

_PIECES_A_BATCH = 1024


@Predictor.register("constrained_srl")
class SrlPredictor(Predictor):
    """
    # Parameters

    decoder : A decoder's name, or its config.
    auxiliaries, nouns, adjectives : Set one to false to hide such predicates. Predicates that the
        input names are always labelled.
    precision : Overrides the model's.
    decoder_options : Any other argument goes to the decoder. With no `decoder`, the model's other
        decoder settings stay.
    """

    default_decoder: ClassVar[str] = "exact"

    def __init__(
        self,
        model: ConstrainedSrl,
        dataset_reader: DatasetReader,
        frozen: bool = True,
        decoder: str | dict[str, Any] | Decoder | None = None,
        auxiliaries: bool = True,
        nouns: bool = True,
        adjectives: bool = True,
        precision: str | None = None,
        **decoder_options: Any,
    ) -> None:
        super().__init__(model, dataset_reader, frozen)
        if decoder is None and type(model.decoder) is Decoder.by_name(self.default_decoder):
            decoder = model.decoder.given_settings if decoder_options else model.decoder
        if not isinstance(decoder, Decoder):
            config = {"type": decoder} if isinstance(decoder, str) else decoder or {}
            config = {"type": self.default_decoder, **config, **decoder_options}
            decoder = Decoder.from_params(Params(config))
        self._decoder = decoder
        shown = {
            PredicateKind.AUXILIARY: auxiliaries,
            PredicateKind.NOUN: nouns,
            PredicateKind.ADJECTIVE: adjectives,
        }
        self._hidden = {kind for kind in shown if not shown[kind]}
        self._precision = check_precision(precision or model.precision)
        self._lines_read = 0

    def predict(self, sentence: str) -> JsonDict:
        return self.predict_json({"sentence": sentence})

    def predict_tokenized(self, tokenized_sentence: list[str]) -> JsonDict:
        return self.predict_json({"words": tokenized_sentence})

    def load_line(self, line: str) -> JsonDict:
        self._lines_read += 1
        # AllenNLP drops blank lines before this is called.
        with located(f"input line {self._lines_read} (blank lines not counted)"):
            record = jsonl.parse_line(line.removeprefix("\ufeff"))
            jsonl.from_record(record)
        return record

    def predict_json(self, inputs: JsonDict) -> JsonDict:
        return self.label_requests([from_record(inputs)])[0].to_json()

    def predict_batch_json(self, inputs: list[JsonDict]) -> list[JsonDict]:
        requests = []
        for number, record in enumerate(inputs, 1):
            with located(f"input {number} of the batch"):
                requests.append(from_record(record))
        return [result.to_json() for result in self.label_requests(requests)]

    def predict_instance(self, instance: Instance) -> JsonDict:
        return self.predict_batch_instance([instance])[0]

    def predict_batch_instance(self, instances: list[Instance]) -> list[JsonDict]:
        sentences = [instance["sentences"].metadata for instance in instances]
        return [result.to_json() for result in self.label(sentences)]

    def label_requests(self, requests: Sequence[Request]) -> list[Result]:
        """With the reader's parse-span rule, and with each result placed in any raw text."""
        rule = self._dataset_reader.span_rule
        results = self.label([apply_span_rule(each.sentence, rule) for each in requests])
        return [
            result.placed_in(each.text, each.offsets) if each.text and each.offsets else result
            for each, result in zip(requests, results, strict=True)
        ]

    def label(self, sentences: Sequence[Sentence]) -> list[Result]:
        """One result a sentence, in order. The model gets batches of like length."""
        results = [Result(sentence.words, ()) for sentence in sentences]
        due = [at for at, each in enumerate(sentences) if each.words and each.propositions != ()]
        sizes = [size(sentences[at]) for at in due]
        for batch in make_batches(sizes, sum(sizes) // _PIECES_A_BATCH + 1, None):
            places = [due[index] for index in batch]
            labelled = self._model.label(
                **self._collate([sentences[at].without_labels() for at in places]),
                decoder=self._decoder,
                hidden=self._hidden,
                precision=self._precision,
            )
            for at, result in zip(places, labelled, strict=True):
                results[at] = result
        return results

    def _collate(self, sentences: list[Sentence]) -> dict[str, Any]:
        instances = [self._dataset_reader.text_to_instance(sentence) for sentence in sentences]
        for instance in instances:
            self._dataset_reader.apply_token_indexers(instance)
            instance.index_fields(self._model.vocab)
        return move_to_device(allennlp_collate(instances), self.cuda_device)


@Predictor.register("astar_srl")
class AStarPredictor(SrlPredictor):
    default_decoder = "astar"


@Predictor.register("gradient_srl")
class GradientPredictor(SrlPredictor):
    default_decoder = "gradient"
