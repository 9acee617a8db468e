"""Label Studio's JSON: a list of tasks, each with its `data.text` and its `annotations`.

A region labelled `V` is a predicate, and any other label is a role. Relations tie a predicate to
its arguments; where a task has one predicate, they may be left out. A region's note is its roleset.
"""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.sax.saxutils import quoteattr

from srl_plugins.core import limits
from srl_plugins.core.errors import InputError, located
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.annotation.standoff import ROLESET, Marked, to_marked, to_sentences
from srl_plugins.formats.corpora.json_values import checked_text, typed
from srl_plugins.formats.documents.text import split_document, split_words
from srl_plugins.formats.lines import Lines, checked, read_lines
from srl_plugins.formats.skipping import Report, Skip, log_loss
from srl_plugins.languages import ENGLISH, Language

_VERB, _PARTIAL = "V", "V (partial)"
# The other words of a predicate of several.
_REST = "V (rest)"


def read(
    path: Path,
    lines: Iterable[tuple[int, str | InputError]] | None = None,
    language: Language = ENGLISH,
    skip: Skip | None = None,
    report: Report = log_loss,
) -> Iterator[Sentence]:
    """With `skip`, a malformed task is handed to it, and reading goes on."""
    tasks = _tasks(path, read_lines(path) if lines is None else checked(lines))
    for number, task in enumerate(tasks, 1):
        place, lost = f"{path}, task {number}", list[str]()
        try:
            with located(place):
                try:
                    found = list(_sentences(task, language, lost.append))
                except (LookupError, TypeError, AttributeError) as error:
                    cause = f"not a task as Label Studio exports it: {error!r:.80}"
                    raise InputError(cause) from None
        except InputError as error:
            if skip is None:
                raise
            skip(error)
            continue
        for message in lost:
            report(f"{place}: {message}")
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


def _sentences(task: dict[str, Any], language: Language, report: Report) -> Iterator[Sentence]:
    """The ground truth counts, or else the last annotation that was not skipped. A task with none
    has no labels.
    """
    text = checked_text(task["data"]["text"], "data.text")
    split = task["data"].get("split") is True
    sentences = split_words(text) if split else split_document(text, language=language).sentences
    done = [given for given in task.get("annotations") or () if not given.get("was_cancelled")]
    done = [given for given in done if given.get("ground_truth")] or done
    if any(given["result"] != done[-1]["result"] for given in done):
        report(f"only the last of its {len(done)} annotations is kept. Mark one as ground truth")
    frames = _frames(done[-1]["result"], text, report) if done else []
    for sentence in to_sentences(text, sentences, frames):
        yield sentence if done else Sentence(sentence.words)


class _Region(NamedTuple):
    label: str
    start: int
    end: int
    # Its words, for messages.
    shown: str
    notes: list[str]


def _region(result: dict[str, Any], text: str, report: Report) -> _Region:
    value = result["value"]
    start, end = (typed(value[key], int, key) for key in ("start", "end"))
    found, shown = text[start:end], f"{text[start:end]!r:.40}"
    # Label Studio quotes a line break as a backslash and an `n`.
    quoted = value.get("text", found)
    if found.replace("\\n", " ").split() != quoted.replace("\\n", " ").split():
        raise InputError(f"the text has {shown} where a region has {quoted!r:.40}")
    labels = [checked_text(label, "a label") for label in value["labels"]] or [""]
    if labels[1:]:
        report(f"{shown} has the labels {', '.join(labels):.80}, and only the first is kept")
    notes = (result.get("meta") or {}).get("text") or []
    return _Region(labels[0], start, end, shown, [checked_text(note, "a note") for note in notes])


def _frames(results: list[dict[str, Any]], text: str, report: Report) -> list[Marked]:
    regions, frames = {}, {}
    for at, result in enumerate(results):
        if result["type"] == "labels":
            regions[result.get("id", at)] = _region(result, text, report)
        elif result["type"] != "relation":
            report(f"a result of the type {result['type']!r:.40} is not kept")
    for name, (label, start, end, shown, notes) in regions.items():
        roleset = None
        if label in (_VERB, _PARTIAL):
            roleset = next(filter(ROLESET.fullmatch, map(str.strip, notes)), None)
            frames[name] = Marked([(_VERB, start, end)], roleset, label == _PARTIAL, shown)
        for note in notes:
            if note.strip() not in ("", roleset):
                report(f"the note {note!r:.60} on {shown} is no roleset, and is not kept")
    loose = regions.keys() - frames.keys()
    for relation in (result for result in results if result["type"] == "relation"):
        ends = [relation["from_id"], relation["to_id"]]
        if relation.get("direction") == "left":
            ends.reverse()
        verb, name = ends if ends[0] in frames else ends[::-1]
        # A label on the relation lets one region have another role for each predicate.
        labels = [checked_text(label, "a label") for label in relation.get("labels") or ()]
        if verb not in frames or name not in regions or (name in frames and not labels):
            raise InputError("expected each relation to tie a predicate to an argument")
        if labels[1:]:
            report(f"a relation has the labels {', '.join(labels):.80}, and only the first is kept")
        frames[verb].pieces.append(_piece(regions[name], *labels[:1]))
        loose.discard(name)
    for region in sorted(map(regions.__getitem__, loose)):
        if len(frames) != 1:
            raise InputError(f"the {region.label} {region.shown} has no relation to a predicate")
        next(iter(frames.values())).pieces.append(_piece(region))
    return list(frames.values())


def _piece(region: _Region, role: str | None = None) -> tuple[str, int, int]:
    role = role or region.label
    return _VERB if role == _REST else role, region.start, region.end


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
