"""Writes trees to train on and trees to keep back, a file for each language, and gold roles."""

import re
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from srl_plugins.core.evaluation.held_out import sentence_key
from srl_plugins.formats.corpora.conll.word_rows import EMPTY, Block, read_blocks
from srl_plugins.formats.staging import staged
from srl_plugins.languages import get_language
from srl_plugins.workshop.datasets.ewt.sources import Source
from srl_plugins.workshop.datasets.finnish import PROPBANK
from srl_plugins.workshop.datasets.languages.conventions import harmonised
from srl_plugins.workshop.datasets.languages.resplitting import Rows, resplit
from srl_plugins.workshop.datasets.languages.sources import CREDITS, LATVIAN, TREEBANKS, VIETNAMESE
from srl_plugins.workshop.datasets.unpacked import source_file, unpacked

_SOURCES = (*TREEBANKS, PROPBANK, VIETNAMESE, LATVIAN)
_ROLES = {
    "fi_dev.conllu": (PROPBANK, 0),
    "fi_test.conllu": (PROPBANK, 1),
    "vi.conllup": (VIETNAMESE, 0),
    "lv.conllu": (LATVIAN, 0),
}
_ROLE_LIST = re.compile(r"_|[\w-]+:\d+(\|[\w-]+:\d+)*")
# One sentence in so many is kept back. The parallel treebanks have theirs in one order.
_KEPT_EVERY = 10
# One in so many keeps the treebank's own words, since users give CoNLL-U too.
_OWN_WORDS_EVERY = 4


def build_languages(directory: Path, sources: Path | None = None) -> None:
    """No training sentence is kept back too, or has gold roles."""
    with staged(directory) as stage, unpacked(sources, _SOURCES) as sources:
        for name in ("train", "kept", "roles"):
            (stage / name).mkdir()
        for name, (source, at) in _ROLES.items():
            file = source_file(sources, f"{source.name}/{source.patterns[at]}")
            shutil.copyfile(file, stage / "roles" / name)
        _mend(stage / "roles" / "vi.conllup")
        parts: dict[tuple[str, str], list[Rows]] = defaultdict(list)
        for source in TREEBANKS:
            code = source.patterns[0].partition("_")[0]
            for part, rows in _sentences(sources, source, code):
                parts[part, code].append(rows)
        gold = [block.rows for name in _ROLES for block in read_blocks(stage / "roles" / name)]
        kept = [rows for (part, _), own in parts.items() if part == "kept" for rows in own]
        held_out, report = set(map(_key, gold + kept)), []
        for (part, code), own in sorted(parts.items()):
            own = [rows for rows in own if part == "kept" or _key(rows) not in held_out]
            (stage / part / f"{code}.conllu").write_bytes("".join(map(_text, own)).encode())
            report.append(f"{part}/{code}.conllu: {len(own):,} trees, {sum(map(len, own)):,} words")
    print(f"{directory} holds:", *report, *(f"roles/{name}" for name in _ROLES), sep="\n  ")
    print(CREDITS)


def _mend(file: Path) -> None:
    """Some of its trees have a cycle, and scoring by head words needs none. Two sentences have a
    malformed list of roles, and are left out.
    """
    blocks = [one for one in read_blocks(file) if all(map(_ROLE_LIST.fullmatch, one.column(9)))]
    for row in (row for block in blocks for row in block.everything):
        row[6:8] = EMPTY, EMPTY
    file.write_bytes("".join(map(Block.text, blocks)).encode())


def _sentences(sources: Path, source: Source, code: str) -> Iterator[tuple[str, Rows]]:
    files = (source_file(sources, f"{source.name}/{name}") for name in source.patterns)
    blocks: list[Block] = [block for file in files for block in read_blocks(file)]
    for at, block in enumerate(blocks):
        is_kept = at % _KEPT_EVERY == 0
        has_own_words = not is_kept and at % _OWN_WORDS_EVERY == 1
        rows = None if has_own_words else resplit(block, get_language(code))
        yield "kept" if is_kept else "train", harmonised(rows or [row[:8] for row in block.rows])


def _key(rows: Rows) -> str:
    return sentence_key(row[1] for row in rows)


def _text(rows: Rows) -> str:
    return "".join("\t".join([*row, EMPTY, EMPTY]) + "\n" for row in rows) + "\n"
