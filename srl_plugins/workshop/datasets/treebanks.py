"""The English dependency trees that the parser learns from: today's EWT, and GUM's open genres."""

from collections.abc import Iterator
from pathlib import Path

from srl_plugins.core.evaluation.held_out import sentence_key
from srl_plugins.formats.corpora.conll.word_rows import Block, read_blocks
from srl_plugins.formats.staging import staged
from srl_plugins.workshop.datasets.ewt.sources import Source
from srl_plugins.workshop.datasets.unpacked import source_file, unpacked

EWT = Source(
    "ud-english-ewt-2025",
    "https://github.com/UniversalDependencies/UD_English-EWT",
    "15d613d8447b3478787d4c278730a1e48a945efb",
    ("not-to-release/sources/*.conllu", "not-to-release/file-lists/files.*"),
)
# The other genres forbid commercial use.
_GENRES = "academic bio conversation court interview news speech textbook vlog voyage".split()
GUM = Source(
    "gum-open",
    "https://github.com/amir-zeldes/gum",
    "72ce5ac14978a324c2fd18d49484e65292cbe316",
    ("splits.md", *(f"dep/GUM_{genre}_*.conllu" for genre in _GENRES)),
)
_SPLITS = ("train", "dev", "test")
_CREDITS = f"""\
If you share them, keep their licences and credit their makers:
  ewt/: CC BY-SA 4.0. Universal Dependencies English EWT, {EWT.url}
  gum/: the annotation is CC BY 4.0, and the texts are CC BY, CC BY-SA or in the public domain.
  Amir Zeldes and the annotators whom its licence lists, {GUM.url}"""


def build_treebanks(directory: Path, sources: Path | None = None) -> None:
    """No training sentence is in the dev or test set of either treebank."""
    with staged(directory) as stage, unpacked(sources, (EWT, GUM)) as sources:
        parts = {
            (name, split): [block for file in files(sources, split) for block in read_blocks(file)]
            for name, files in (("ewt", _ewt_files), ("gum", gum_files))
            for split in _SPLITS
        }
        held_out = {
            _key(block) for (_, split), part in parts.items() if split != "train" for block in part
        }
        report = []
        for (name, split), part in parts.items():
            kept = [block for block in part if split != "train" or _key(block) not in held_out]
            (stage / name).mkdir(exist_ok=True)
            (stage / name / f"{split}.conllu").write_bytes("".join(map(Block.text, kept)).encode())
            words = sum(len(block.rows) for block in kept)
            report.append(f"{name}/{split}.conllu: {len(kept):,} trees, {words:,} words")
    print(f"{directory} holds:", *report, sep="\n  ")
    print(_CREDITS)


def _key(block: Block) -> str:
    return sentence_key(block.column(1))


def _ewt_files(sources: Path, split: str) -> Iterator[Path]:
    for name in _lines(sources, f"{EWT.name}/not-to-release/file-lists/files.{split}"):
        yield sources / EWT.name / "not-to-release" / "sources" / name


def gum_files(sources: Path, split: str) -> Iterator[Path]:
    """`splits.md` lists the documents under a heading for each split."""
    section = None
    for line in _lines(sources, f"{GUM.name}/splits.md"):
        mark, _, name = line.partition(" ")
        if mark == "##":
            section = name
        elif mark == "*" and section == split and name.split("_")[1] in _GENRES:
            yield sources / GUM.name / "dep" / f"{name}.conllu"


def _lines(sources: Path, name: str) -> list[str]:
    lines = source_file(sources, name).read_text("utf-8").splitlines()
    return list(filter(None, map(str.strip, lines)))
