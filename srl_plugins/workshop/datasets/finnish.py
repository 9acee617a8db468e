"""A small Finnish corpus with roles on head words, and more trees that have none."""

import random
from collections.abc import Sequence
from pathlib import Path

from srl_plugins.core.evaluation.held_out import sentence_key
from srl_plugins.formats.corpora.conll.word_rows import Block, read_blocks
from srl_plugins.formats.staging import staged
from srl_plugins.workshop.datasets.ewt.sources import Source
from srl_plugins.workshop.datasets.unpacked import source_file, unpacked

PROPBANK = Source(
    "finnish-propbank",
    "https://github.com/TurkuNLP/Finnish_PropBank",
    "77a694a765a93d4f944bb9302ea5d1f2132d9cdd",
    ("fipb-ud-dev.conllu", "fipb-ud-test.conllu"),
)
TREEBANKS = (
    Source(
        "ud-finnish-tdt-r2.16",
        "https://github.com/UniversalDependencies/UD_Finnish-TDT",
        "e7ad38b96189b3f43472442703d26b8a315b6589",
        ("fi_tdt-ud-test.conllu",),
    ),
    Source(
        "ud-finnish-ood-r2.16",
        "https://github.com/UniversalDependencies/UD_Finnish-OOD",
        "6e101cdb93d7a72811b66ea533872c1e50ca8d13",
        ("fi_ood-ud-test.conllu",),
    ),
)
# So many of the PropBank's dev sentences train. The rest are for tuning.
_TRAINING = 600


def build_finnish(directory: Path, sources: Path | None = None) -> None:
    with staged(directory) as stage, unpacked(sources, (PROPBANK, *TREEBANKS)) as sources:
        files = _split(sources)
        for name, blocks in files.items():
            (stage / name).write_bytes("".join(map(Block.text, blocks)).encode())
    counts = (f"{name}: {len(blocks):,} sentences" for name, blocks in files.items())
    print(f"{directory} holds:", *counts, sep="\n  ")
    print("Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/")
    urls = (each.url for each in (PROPBANK, *TREEBANKS))
    print("If you share them, keep that licence and credit TurkuNLP's makers:", *urls, sep="\n  ")


def _split(sources: Path) -> dict[str, list[Block]]:
    """No sentence is in two files."""
    pool, test = (_read(sources, PROPBANK, name) for name in PROPBANK.patterns)
    trees = [block for each in TREEBANKS for block in _read(sources, each, each.patterns[0])]
    pool = _new(pool, test)
    random.Random(0).shuffle(pool)
    return {
        "train.conllu": pool[:_TRAINING],
        "dev.conllu": pool[_TRAINING:],
        "test.conllu": test,
        "trees.conllu": _new(trees, pool + test),
    }


def _read(sources: Path, source: Source, name: str) -> list[Block]:
    return list(read_blocks(source_file(sources, f"{source.name}/{name}")))


def _new(blocks: Sequence[Block], others: Sequence[Block]) -> list[Block]:
    """One of each sentence that the others lack."""
    taken = {sentence_key(each.column(1)) for each in others}
    distinct = {sentence_key(each.column(1)): each for each in blocks}
    return [block for key, block in distinct.items() if key not in taken]
