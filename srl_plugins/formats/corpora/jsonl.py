"""JSON lines: one object a sentence, for corpora and for the predictor's input.

Keys: `words` or `sentence`; `parse` or `parse_spans`; `verbs` (labelled) or `predicates`;
`all_predicates`, `partial` and `names`.
A predictor's output is a labelled corpus in this format.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from srl_plugins.core import limits
from srl_plugins.core.entities import TYPES
from srl_plugins.core.errors import InputError, located
from srl_plugins.core.sentence import Proposition, Sentence, Span
from srl_plugins.formats.corpora.json_frames import to_proposition
from srl_plugins.formats.corpora.json_values import (
    checked_text,
    extent_of,
    flag,
    one_a_word,
    typed,
    word_index,
)
from srl_plugins.formats.corpora.treebank import parse_tree, unescape
from srl_plugins.formats.lines import Lines, read_lines
from srl_plugins.formats.raw_text import Offsets, words_at
from srl_plugins.languages import ENGLISH, Language

__all__ = ["checked_text", "from_record", "parse_line", "read", "with_offsets", "write"]


def read(
    path: Path, lines: Lines | None = None, language: Language = ENGLISH
) -> Iterator[Sentence]:
    for number, line in read_lines(path) if lines is None else lines:
        if line.strip():
            with located(path, number):
                sentence = from_record(parse_line(line), language)
            yield sentence


def write(sentences: Iterable[Sentence]) -> str:
    return "".join(json.dumps(sentence.to_json()) + "\n" for sentence in sentences)


def parse_line(line: str) -> Any:
    limits.check_line(line)
    try:
        return json.loads(line)
    except json.JSONDecodeError as error:
        cause = f"{error.msg} (column {error.colno})"
        if line.strip() in ("[", "{"):
            cause = "write each sentence's object on a line of its own, with no list around them"
        raise InputError(f"not a JSON object on one line: {cause}") from None
    except (RecursionError, ValueError):
        raise InputError("the JSON is nested too deeply, or holds a huge number") from None


def from_record(record: Any, language: Language = ENGLISH) -> Sentence:
    return with_offsets(record, language)[0]


def with_offsets(record: Any, language: Language = ENGLISH) -> tuple[Sentence, Offsets | None]:
    """The sentence and, if it came as raw text, its words' places there."""
    typed(record, dict, "the line")
    if record.get("words") is not None:
        return _sentence(record, _given_words(record["words"]), None), None
    offsets = _split(record.get("sentence"), language)
    return _sentence(record, words_at(record["sentence"], offsets), offsets), offsets


def _sentence(record: dict[str, Any], words: tuple[str, ...], offsets: Offsets | None) -> Sentence:
    bare = _with_syntax(record, words)
    if record.get("names") is not None:
        bare = replace(bare, names=_names(record, len(words)))
    labelled, partial = record.get("verbs") is not None, flag(record, "partial", False)
    if labelled:
        propositions = [
            to_proposition(verb, f"verbs[{index}]", len(words), offsets, partial)
            for index, verb in enumerate(one_a_word(record, "verbs", len(words)))
        ]
    elif record.get("predicates") is not None:
        propositions = [
            Proposition(word_index(index, "'predicates'", len(words)))
            for index in one_a_word(record, "predicates", len(words))
        ]
    else:
        return bare
    if len({proposition.predicate for proposition in propositions}) < len(propositions):
        raise InputError(f"'{'verbs' if labelled else 'predicates'}' names a word twice")
    return replace(
        bare,
        propositions=tuple(propositions),
        labelled=labelled,
        all_predicates=flag(record, "all_predicates", not partial),
    )


def _names(record: dict[str, Any], length: int) -> tuple[Span, ...]:
    names = []
    for name in one_a_word(record, "names", length):
        if typed(name, dict, "each of 'names'").get("type") not in TYPES:
            raise InputError(f"each of 'names' needs a 'type', one of {', '.join(TYPES)}")
        bounds = extent_of([name.get("start"), name.get("end")], "'names'", length)
        names.append(Span(name["type"], *bounds))
    names.sort(key=lambda name: name.start)
    if any(first.end >= second.start for first, second in pairwise(names)):
        raise InputError("two of 'names' overlap")
    return tuple(names)


def _given_words(words: Any) -> tuple[str, ...]:
    words = typed(words, list, "'words'")
    with located("'words'"):
        limits.check_words(len(words))
    for word in words:
        if not isinstance(word, str):
            checked_text(word, "each of 'words'")
    checked_text("".join(words), "'words'")
    return tuple(words)


def _split(text: Any, language: Language) -> Offsets:
    if text is None:
        raise InputError("expected 'sentence' or 'words'")
    checked_text(text, "'sentence'")
    with located("'sentence'"):
        offsets = list(islice(language.word_offsets(text), limits.MAX_WORDS + 1))
        limits.check_words(len(offsets))
    return offsets


def _with_syntax(record: dict[str, Any], words: tuple[str, ...]) -> Sentence:
    parse, pairs = record.get("parse"), record.get("parse_spans")
    if parse == "":
        parse = None
    if parse is not None and pairs is not None:
        raise InputError("give 'parse' or 'parse_spans', not both")
    if pairs is not None:
        typed(pairs, list, "'parse_spans'")
        spans = frozenset(extent_of(pair, "'parse_spans'", len(words)) for pair in pairs)
        return Sentence(words, parse_spans=spans)
    if parse is None:
        return Sentence(words)
    checked_text(parse, "'parse'")
    with located("'parse'"):
        tree = parse_tree(parse)
    for index, (leaf, word) in enumerate(zip(tree.words, words, strict=False)):
        if leaf != unescape(word):
            raise InputError(
                f"'parse' has the leaf {leaf!r:.60} where word {index} is {word!r:.60}"
            )
    if len(tree.words) != len(words):
        raise InputError(f"'parse' has {len(tree.words)} leaves, but there are {len(words)} words")
    return replace(tree, words=words, propositions=None)
