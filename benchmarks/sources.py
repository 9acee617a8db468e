"""Stance and sources against people's labels on real news. The last line is JSON.

FOLDER is `data/dev` or `data/test` of github.com/networkdynamics/PolNeAR. People marked each
attribution's source, its cue (such as `said`) and its content.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import srl_plugins

_CUE = re.compile(
    r"(?i)\b(say|says|said|saying|tell\w*|told|writ\w+|wrote|add|adds|added|adding|argu\w+|"
    r"claim\w*|tweet\w*|according)\b"
)
_SMALL = {"a", "an", "the", "of"}


class Attribution(NamedTuple):
    source: str
    cue: str
    content: list[range]


def read_attributions(file: Path) -> list[Attribution]:
    spans, texts, found = {}, {}, []
    rows = [line.split("\t") for line in file.read_text("utf-8").splitlines()]
    for name, place, *text in (row for row in rows if re.fullmatch(r"T\d+", row[0])):
        pieces = place.partition(" ")[2].split(";")
        spans[name] = [range(*map(int, piece.split())) for piece in pieces]
        texts[name] = " ".join(text)
    for _, event, *_ in (row for row in rows if re.fullmatch(r"E\d+", row[0])):
        pairs = [pair.split(":") for pair in event.split()]
        source, cue, content = (
            [name for role, name in pairs if role.startswith(wanted)]
            for wanted in ("Source", "Cue", "Content")
        )
        said = (" ".join(texts[name] for name in names) for names in (source, cue))
        found.append(Attribution(*said, [span for name in content for span in spans[name]]))
    return found


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower())) - _SMALL


def outcomes(
    sentences: Iterable[srl_plugins.Result], attributions: list[Attribution]
) -> Iterator[tuple[srl_plugins.Fact, list[str]]]:
    """Yields each fact that has a predicate, with the counts that it adds to."""
    for sentence in sentences:
        starts = {frame.index: frame.start_char for frame in sentence.frames}
        for fact in sentence.facts:
            if (start := starts.get(fact.predicate_index)) is None:
                continue
            start += fact.sentence_start
            around = [one for one in attributions if any(start in span for span in one.content)]
            said = [one for one in around if one.source and _CUE.search(one.cue)]
            holds = {"facts": True}
            if said:
                named = _words(fact.attributed_to or "")
                holds |= {"quoted": True, "asserted": fact.stance == "asserted", "named": named}
                holds["right"] = any(named & _words(one.source) for one in said)
            elif not (around or fact.condition or fact.modality or "?" in fact.sentence):
                holds |= {"own": True, "supposed": fact.stance == "supposed"}
            yield fact, [name for name, value in holds.items() if value]


def scores(counts: Counter) -> dict[str, float]:
    shares = {
        "quoted_asserted": ("asserted", "quoted"),
        "source_precision": ("right", "named"),
        "source_recall": ("right", "quoted"),
        "own_supposed": ("supposed", "own"),
    }
    found = {name: round(100 * counts[a] / counts[b], 1) for name, (a, b) in shares.items()}
    return found | {name: counts[name] for name in ("facts", "quoted", "own")}


def main() -> None:
    from common import record

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    parser.add_argument("model", nargs="?", default="en")
    parser.add_argument("--save", type=Path, help="a results file, such as results/en.json")
    options = parser.parse_args()
    labeller, counts = srl_plugins.load(options.model, any_language=True), Counter()
    for file in sorted((options.folder / "attributions").glob("*.ann")):
        article = options.folder / "text" / f"{file.stem.rpartition('_')[0]}.txt"
        # Offsets count the line ends as they are.
        result = labeller.label(article.read_bytes().decode("utf-8"))
        for _, names in outcomes(result.sentences, read_attributions(file)):
            counts.update(names)
    record(scores(counts), options.save, f"sources_{options.folder.name}")


if __name__ == "__main__":
    main()
