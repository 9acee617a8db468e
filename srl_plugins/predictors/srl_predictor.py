"""JSON in, frames out. The three predictors differ only in their default decoder."""

from collections.abc import Sequence
from typing import Any, ClassVar

from allennlp.common import JsonDict, Params
from allennlp.data import DatasetReader, Instance
from allennlp.predictors import Predictor

from srl_plugins.core.errors import located
from srl_plugins.core.sentence import Sentence
from srl_plugins.decoders.decoder import ArrayDecoder
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.requests import Request, from_record
from srl_plugins.labelling.options import check_options, decoder_config, with_constraints
from srl_plugins.labelling.pipeline import Pipeline
from srl_plugins.labelling.predicates import hidden_kinds
from srl_plugins.languages import get_language
from srl_plugins.meaning.views.results import Result
from srl_plugins.models import ConstrainedSrl
from srl_plugins.modules.decoding import Decoder
from srl_plugins.predictors.backend import TorchBackend


@Predictor.register("constrained_srl")
class SrlPredictor(Predictor):
    """
    # Parameters

    decoder : A decoder's name, or its config. By default, the model's own.
    constraints : A list to use in place of the model's.
    auxiliaries, nouns, adjectives : Set one to false to hide such predicates. Predicates that the
        input names are always labelled.
    precision : Overrides the model's.
    decoder_options : Any other argument goes to the decoder. With no `decoder`, the model's other
        decoder settings stay.
    """

    default_decoder: ClassVar[str | None] = None

    def __init__(
        self,
        model: ConstrainedSrl,
        dataset_reader: DatasetReader,
        frozen: bool = True,
        decoder: str | dict[str, Any] | Decoder | ArrayDecoder | None = None,
        auxiliaries: bool = True,
        nouns: bool = True,
        adjectives: bool = True,
        precision: str | None = None,
        constraints: Sequence[Any] | None = None,
        **decoder_options: Any,
    ) -> None:
        switches = {"auxiliaries": auxiliaries, "nouns": nouns, "adjectives": adjectives}
        check_options(switches | decoder_options | {"decoder": decoder})
        super().__init__(model, dataset_reader, frozen)
        own = model.decoder
        if decoder is None and self.default_decoder in (None, own.registered_name):
            decoder = own
            if decoder_options:
                decoder = {"type": own.registered_name} | own.given_settings
        if not isinstance(decoder, Decoder | ArrayDecoder):
            config = decoder_config(decoder, self.default_decoder or "exact", decoder_options)
            decoder = Decoder.from_params(Params(config))
        backend = TorchBackend(model, dataset_reader, precision)
        backend.assets = with_constraints(backend.assets, constraints)
        self.pipeline = Pipeline(backend, decoder, hidden_kinds(**switches))
        self._lines_read, self._language = 0, get_language(model.assets.language)

    def predict(self, sentence: str) -> JsonDict:
        return self.predict_json({"sentence": sentence})

    def predict_tokenized(self, tokenized_sentence: list[str]) -> JsonDict:
        return self.predict_json({"words": tokenized_sentence})

    def load_line(self, line: str) -> JsonDict:
        self._lines_read += 1
        # AllenNLP drops blank lines before this is called.
        with located(f"input line {self._lines_read} (blank lines not counted)"):
            record = jsonl.parse_line(line.removeprefix("\ufeff"))
            jsonl.from_record(record, self._language)
        return record

    def predict_json(self, inputs: JsonDict) -> JsonDict:
        return self.label_requests([from_record(inputs, None, self._language)])[0].to_json()

    def predict_batch_json(self, inputs: list[JsonDict]) -> list[JsonDict]:
        requests = []
        for number, record in enumerate(inputs, 1):
            with located(f"input {number} of the batch"):
                requests.append(from_record(record, None, self._language))
        return [result.to_json() for result in self.label_requests(requests)]

    def predict_instance(self, instance: Instance) -> JsonDict:
        return self.predict_batch_instance([instance])[0]

    def predict_batch_instance(self, instances: list[Instance]) -> list[JsonDict]:
        sentences = [instance["sentences"].metadata for instance in instances]
        return [result.to_json() for result in self.label(sentences)]

    def label_requests(self, requests: Sequence[Request]) -> list[Result]:
        return self.pipeline.label_requests(requests)

    def label(self, sentences: Sequence[Sentence]) -> list[Result]:
        return self.pipeline.label(sentences)


@Predictor.register("astar_srl")
class AStarPredictor(SrlPredictor):
    default_decoder = "astar"


@Predictor.register("gradient_srl")
class GradientPredictor(SrlPredictor):
    default_decoder = "gradient"
