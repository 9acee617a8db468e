"""The reader for every corpus format."""

import logging
import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Optional

from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Instance, Token, TokenIndexer
from allennlp.data.fields import TextField

from srl_plugins import ENGLISH_CODE
from srl_plugins.core import syntax
from srl_plugins.core.errors import InputError
from srl_plugins.core.evaluation.held_out import without
from srl_plugins.core.evaluation.sampling import split_corpus
from srl_plugins.core.heads import respanned, with_trees_of
from srl_plugins.core.predicates import PREDICATE_SOURCES, with_predicates_from
from srl_plugins.core.sentence import Sentence
from srl_plugins.dataset_readers.sentence_field import SentenceField
from srl_plugins.formats.corpus import FORMATS, read_corpus
from srl_plugins.formats.skipping import advising
from srl_plugins.languages import get_language

logger = logging.getLogger(__name__)


def _with_names_of(sentences: Iterable[Sentence], path: str) -> Iterator[Sentence]:
    known = {named.words: named.names for named in read_corpus(path) if named.names is not None}
    matched = False
    for sentence in sentences:
        matched |= sentence.words in known
        yield replace(sentence, names=known.get(sentence.words, sentence.names))
    if not matched:
        raise InputError("`names` has names for the words of no sentence", path)


@DatasetReader.register("srl_corpus")
class CorpusReader(DatasetReader):
    """Reads a file or folder, or a list of them. A path may also be
    `{"path": ..., "fraction": ...}`, for a seeded sample of that corpus alone.

    # Parameters

    format : A key of `FORMATS`. By default each file's name and first row tell.
    span_rule : Which spans are parse spans: `phrases_and_words`, or `phrases`.
    labelled_fraction : The share of sentences that keep their roles.
    unlabelled_multiple : How many other sentences to give without roles, for each labelled one.
    seed : Chooses both sets, and the noise.
    parse_noise : Remove random parse spans until this share of gold arguments disagrees.
    noise_free : An oracle: a sentence loses its parse if a gold argument disagrees with it.
    token_indexers : Only for the `embedder` encoder. A transformer tokenises for itself.
    held_out : Corpora whose sentences are left out, whatever their case and punctuation.
    held_out_run : A sentence that shares so many words in a row with them is left out too.
    max_words : Longer sentences are left out.
    language : Says how raw text is split.
    trees : A CoNLL-U file or folder. Its trees take the place of the corpus's own, in the sentences
        with the same words. Any other sentence is left with none.
    skip_bad : Log each malformed sentence, and go on without it.
    keep_phrases : The corpus keeps its own phrases, and `trees` only say which words are heads.
    heads_to_spans : Whether a role on a head word covers the phrase that the tree gives that word.
    unlabelled_predicates : Where a sentence with no roles gets its predicates: from the `corpus`,
        from the `verbs` among its parts of speech, or from the `model`.
    names : A corpus of JSON lines with `names`. The sentences with the same words get those.
    """

    def __init__(
        self,
        format: Optional[str] = None,
        span_rule: str = "phrases_and_words",
        labelled_fraction: float = 1.0,
        unlabelled_multiple: float = 0.0,
        seed: int = 0,
        parse_noise: float = 0.0,
        noise_free: bool = False,
        token_indexers: Optional[dict[str, TokenIndexer]] = None,
        held_out: Optional[list[str]] = None,
        held_out_run: Optional[int] = None,
        max_words: Optional[int] = None,
        language: str = ENGLISH_CODE,
        trees: Optional[str] = None,
        keep_phrases: bool = False,
        heads_to_spans: bool = True,
        skip_bad: bool = False,
        unlabelled_predicates: str = "corpus",
        names: Optional[str] = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        for name, value, valid, expected in (
            ("format", format, format is None or format in FORMATS, f"one of {list(FORMATS)}"),
            ("span_rule", span_rule, span_rule in syntax.SPAN_RULES, f"in {syntax.SPAN_RULES}"),
            ("labelled_fraction", labelled_fraction, 0 < labelled_fraction <= 1, "in (0, 1]"),
            ("unlabelled_multiple", unlabelled_multiple, unlabelled_multiple >= 0, "0 or more"),
            ("parse_noise", parse_noise, 0 <= parse_noise <= 1, "from 0 to 1"),
            (
                "unlabelled_predicates",
                unlabelled_predicates,
                unlabelled_predicates in PREDICATE_SOURCES,
                f"in {PREDICATE_SOURCES}",
            ),
        ):
            if not valid:
                raise ConfigurationError(f"{name} must be {expected}, not {value!r}")
        self.format, self.span_rule = format, span_rule
        self._fraction, self._multiple, self._seed = labelled_fraction, unlabelled_multiple, seed
        self._parse_noise, self._noise_free = parse_noise, noise_free
        self._token_indexers = token_indexers
        self._held_out, self._max_words = held_out or [], max_words
        self._held_out_run, self._predicates = held_out_run, unlabelled_predicates
        self._keep_phrases, self._skip_bad, self._names = keep_phrases, skip_bad, names
        self._language, self._trees, self._to_spans = get_language(language), trees, heads_to_spans

    def _well_formed(self, path: Any) -> Iterator[Sentence]:
        skip = partial(logger.warning, "Skipped %s") if self._skip_bad else None
        with advising("set the reader's skip_bad"):
            for corpus in path if isinstance(path, list) else [path]:
                yield from read_corpus(corpus, self.format, self._language, skip)

    def _sentences(self, path: Any) -> Iterator[Sentence]:
        sentences = self._well_formed(path)
        if self._trees:
            sentences = with_trees_of(sentences, read_corpus(self._trees), self._keep_phrases)
        if self._names:
            sentences = _with_names_of(sentences, self._names)
        for sentence in sentences:
            own = sentence if self._to_spans else respanned(sentence, None)
            yield syntax.apply_span_rule(own, self.span_rule)

    def _read(self, file_path: Any) -> Iterator[Instance]:
        path, fraction = file_path, self._fraction
        if not isinstance(file_path, str | os.PathLike | list):
            path, fraction = file_path["path"], file_path["fraction"]
        sentences: Iterable[Sentence] = self._sentences(path)
        if self._held_out:
            others = (
                each
                for corpus in self._held_out
                for each in read_corpus(corpus, None, self._language)
            )
            sentences = without(sentences, others, self._held_out_run)
        if self._max_words is not None:
            sentences = [each for each in sentences if len(each.words) <= self._max_words]
        if self._parse_noise:
            sentences = syntax.add_parse_noise(list(sentences), self._parse_noise, self._seed)
        if fraction < 1 or self._multiple:
            sentences = split_corpus(list(sentences), fraction, self._multiple, self._seed)
        if self._noise_free:
            sentences = map(syntax.drop_disagreeing_parse, sentences)
        sentences = (with_predicates_from(each, self._predicates) for each in sentences)
        return map(self.text_to_instance, sentences)

    def text_to_instance(self, sentence: Sentence) -> Instance:
        instance = Instance({"sentences": SentenceField(sentence)})
        if self._token_indexers:
            instance.add_field("tokens", TextField([Token(word) for word in sentence.words]))
        return instance

    def apply_token_indexers(self, instance: Instance) -> None:
        if self._token_indexers:
            instance["tokens"].token_indexers = self._token_indexers
