"""The examples in PropBank's 3.4 frame files, as a corpus in EWT's conventions.

An example labels one predicate, and says nothing of its other words. The files are documentation
first, so an example that is not a well-formed proposition is passed over, and counted.
"""

import logging
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from xml.etree.ElementTree import Element

from srl_plugins.core.sentence import Proposition, Sentence, Span
from srl_plugins.formats.corpora.frame_files import parse_frame_file
from srl_plugins.formats.corpora.treebank import unescape
from srl_plugins.formats.lines import Lines

logger = logging.getLogger(__name__)

_QUOTES = {"``": '"', "''": '"', "`": "'"}
_RENAMED = {"ARGM-PNC": "ARGM-PRP"}
_ROLE = re.compile(r"([CR]-)?ARG([0-5A]|M-(?!TOP)[A-Z]{3})")
# A treebank's empty element, such as `*T*-1`, or an editor's brackets.
_NOT_TEXT = re.compile(r"[*\[]")


def read(path: Path, lines: Lines | None = None) -> Iterator[Sentence]:
    text = None if lines is None else "\n".join(line for _, line in lines)
    for example, sentence in examples(parse_frame_file(path, text)):
        if sentence is None:
            logger.info("%s: passed over the example %r", path, example.get("name"))
        else:
            yield sentence


def examples(root: Element) -> Iterator[tuple[Element, Sentence | None]]:
    """Each example, with its sentence if it is well formed."""
    for roleset in root.iter("roleset"):
        for example in roleset.iter("example"):
            yield example, _sentence(example, roleset.get("id"))


def _sentence(example: Element, roleset: str | None) -> Sentence | None:
    words = (example.findtext("text") or "").split()
    relation, arguments = example.find("propbank/rel"), example.findall("propbank/arg")
    if relation is None or any(map(_NOT_TEXT.match, words)):
        return None
    try:
        places = sorted(map(int, relation.get("relloc", "").split()))
        spans = [
            Span(each.get("type", ""), int(each.get("start", "")), int(each.get("end", "")))
            for each in arguments
        ]
    except ValueError:
        return None
    if not places or not 0 <= places[0] <= places[-1] < len(words):
        return None
    for (role, start, end), argument in zip(spans, arguments, strict=True):
        fits = 0 <= start <= end < len(words)
        if not (fits and _ROLE.fullmatch(role)) or (
            words[start : end + 1] != (argument.text or "").split()
        ):
            return None
    if len(places) > 1 and words[places[0]].lower() == "to":
        del places[0]
    spans = [span._replace(role=_RENAMED.get(span.role, span.role)) for span in spans]
    spans += _verb_spans(places)
    spans.sort(key=lambda span: span.start)
    if any(right.start <= left.end for left, right in pairwise(spans)):
        return None
    return Sentence(
        tuple(_QUOTES.get(word) or unescape(word) for word in words),
        (Proposition(places[0], tuple(spans), roleset),),
        labelled=True,
        all_predicates=False,
    )


def _verb_spans(places: list[int]) -> list[Span]:
    spans = [Span("V", places[0], places[0])]
    for at in places[1:]:
        if at == spans[-1].end + 1:
            spans[-1] = spans[-1]._replace(end=at)
        else:
            spans.append(Span("C-V", at, at))
    return spans
