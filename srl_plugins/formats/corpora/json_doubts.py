"""What is likely a mistake in a JSON record that reads without an error."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from srl_plugins.core.errors import InputError
from srl_plugins.core.roles import arguments
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora.json_frames import listed_spans

# Those that are read, and those that `srl label` and `srl select` write.
_SENTENCE_KEYS = (
    "words sentence parse parse_spans verbs predicates all_predicates partial names "
    "id file line row kept sentence_start doubt"
)
_FRAME_KEYS = (
    "index roleset tags arguments partial start_char end_char "
    "verb description lemma confidence bound_hit gradient_steps parse_broken constraint_broken"
)
_ARGUMENT_KEYS = "role start end start_char end_char head text confidence description thematic_role"


def doubts(record: dict[str, Any], sentence: Sentence) -> Iterator[str]:
    yield from _unknown(record, _SENTENCE_KEYS, "")
    verbs = record.get("verbs") or ()
    for at, (verb, proposition) in enumerate(zip(verbs, sentence.propositions or (), strict=False)):
        yield from _unknown(verb, _FRAME_KEYS, f" in verbs[{at}]")
        listed = verb.get("arguments")
        for each in listed if isinstance(listed, list) else ():
            if isinstance(each, dict):
                yield from _unknown(each, _ARGUMENT_KEYS, f" in verbs[{at}].arguments")
        if verb.get("tags") is not None and listed is not None:
            try:
                spans = arguments(listed_spans(listed, "", len(sentence.words)))
            except InputError:
                spans = None
            if spans != arguments(proposition.spans):
                yield f"verbs[{at}] has tags that disagree with its arguments, and the tags count"


def _unknown(entry: dict[str, Any], known: str, where: str) -> Iterator[str]:
    for key in sorted(entry.keys() - set(known.split())):
        near = ["verbs"] if key == "frames" else get_close_matches(key[:60], known.split(), 1)
        yield f"the key {key!r:.60}{where} is ignored" + "".join(f"; is it {n!r}?" for n in near)
