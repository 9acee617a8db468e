"""Label Studio's JSON: a list of tasks, each with its `data.text` and its `annotations`.

A region labelled `V` is a predicate, and any other label is a role. Relations tie a predicate to
its arguments; where a task has one predicate, they may be left out. A region's note is its roleset.
"""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from xml.sax.saxutils import quoteattr

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError, located
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.annotation.standoff import Marked, to_marked, to_sentences
from srl_plugins.formats.corpora.json_values import checked_text, typed
from srl_plugins.formats.documents.text import split_document, split_words
from srl_plugins.formats.lines import Lines, read_lines
from srl_plugins.languages import ENGLISH, Language

_VERB, _PARTIAL = "V", "V (partial)"
# The other words of a predicate of several.
_REST = "V (rest)"


def read(
    path: Path, lines: Lines | None = None, language: Language = ENGLISH
) -> Iterator[Sentence]:
    for number, task in enumerate(_tasks(path, read_lines(path) if lines is None else lines), 1):
        with located(f"{path}, task {number}"):
            try:
                found = list(_sentences(task, language))
            except (LookupError, TypeError, AttributeError) as error:
                raise InputError(f"not a task as Label Studio exports it: {error!r:.80}") from None
        yield from found


def _tasks(path: Path, lines: Lines) -> list[Any]:
    parts: list[str] = []
    size, first = 0, 1
    for number, line in lines:
        first = first if parts else number
        parts.append(line)
        if (size := size + len(line)) > limits.MAX_JSON_BYTES:
            raise InputError(f"{path}: over {limits.MAX_JSON_BYTES:,} characters, the limit")
    try:
        tasks = json.loads("\n".join(parts))
    except json.JSONDecodeError as error:
        raise InputError(error.msg, path, first + error.lineno - 1) from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}: the JSON is nested too deeply, or holds a huge number") from None
    return tasks if isinstance(tasks, list) else [tasks]


def _sentences(task: dict[str, Any], language: Language) -> Iterator[Sentence]:
    """The last annotation that was not skipped counts. A task with none has no labels."""
    text = checked_text(task["data"]["text"], "data.text")
    split = task["data"].get("split") is True
    sentences = split_words(text) if split else split_document(text, language=language).sentences
    done = [each for each in task.get("annotations") or () if not each.get("was_cancelled")]
    for sentence in to_sentences(
        text, sentences, _frames(done[-1]["result"], text) if done else ()
    ):
        yield sentence if done else Sentence(sentence.words)


def _frames(results: list[dict[str, Any]], text: str) -> list[Marked]:
    frames, roles = {}, {}
    for at, region in enumerate(each for each in results if each["type"] == "labels"):
        value, name = region["value"], region.get("id", at)
        start, end = (typed(value[key], int, key) for key in ("start", "end"))
        label, place = checked_text(value["labels"][0], "a label"), f"{text[start:end]!r:.40}"
        if value.get("text", text[start:end]).split() != text[start:end].split():
            raise InputError(f"the text has {place} where a region has {value['text']!r:.40}")
        if label in (_VERB, _PARTIAL):
            (note, *_) = (region.get("meta") or {}).get("text") or [""]
            roleset = checked_text(note, "a note") or None
            frames[name] = Marked([(_VERB, start, end)], roleset, label == _PARTIAL, place)
        else:
            roles[name] = _VERB if label == _REST else label, start, end
    loose = set(roles)
    for relation in (each for each in results if each["type"] == "relation"):
        verb, role = sorted((relation["from_id"], relation["to_id"]), key=roles.__contains__)
        if verb not in frames or role not in roles:
            raise InputError("expected each relation to tie a predicate to an argument")
        frames[verb].pieces.append(roles[role])
        loose.discard(role)
    for name in sorted(loose, key=roles.__getitem__):
        if len(frames) != 1:
            role, start, end = roles[name]
            raise InputError(f"the {role} {text[start:end]!r:.40} has no relation to a predicate")
        next(iter(frames.values())).pieces.append(roles[name])
    return list(frames.values())


def write(sentences: Iterable[Sentence]) -> tuple[str, str]:
    """The tasks, and the XML of a labelling interface that shows them."""
    tasks, labels = [], dict.fromkeys([_VERB, _PARTIAL])
    for sentence in sentences:
        text, frames = to_marked(sentence)
        results = [own for at, each in enumerate(frames) for own in _results(each, at, text)]
        labels |= {each["value"]["labels"][0]: None for each in results if "value" in each}
        annotations = [{"result": results}] if sentence.labelled else []
        tasks.append(
            json.dumps({"data": {"text": text, "split": True}, "annotations": annotations})
        )
    listed = "".join(f"    <Label value={quoteattr(each)}/>\n" for each in labels)
    view = f'<View>\n  <Labels name="label" toName="text">\n{listed}  </Labels>\n'
    view += '  <Text name="text" value="$text" granularity="word"/>\n</View>\n'
    return "[" + ",\n".join(tasks) + "]\n", view


def _results(frame: Marked, number: int, text: str) -> Iterator[dict[str, Any]]:
    for at, (role, start, end) in enumerate(frame.pieces):
        if role == _VERB:
            role = _REST if at else _PARTIAL if frame.partial else _VERB
        value = {"start": start, "end": end, "text": text[start:end], "labels": [role]}
        name, note = f"f{number}-{at}", {"meta": {"text": [frame.roleset]}}
        region = {"id": name, "from_name": "label", "to_name": "text", "type": "labels"}
        yield {**region, "value": value, **(note if frame.roleset and not at else {})}
        if at:
            yield {
                "type": "relation",
                "from_id": f"f{number}-0",
                "to_id": name,
                "direction": "right",
            }
