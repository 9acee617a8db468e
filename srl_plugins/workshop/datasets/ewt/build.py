"""Makes the corpus from its sources, and says what was made."""

import shutil
from pathlib import Path

from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpora.frame_files import read_frames
from srl_plugins.formats.staging import staged
from srl_plugins.workshop.datasets.ewt.join import Tally, write_split
from srl_plugins.workshop.datasets.ewt.sources import CREDITS, FRAMES, SOURCES
from srl_plugins.workshop.datasets.unpacked import unpacked

SPLITS = ("train", "dev", "test")


def build(directory: Path, sources: Path | None = None) -> None:
    """With no `sources`, they are downloaded, and removed afterwards."""
    with staged(directory) as stage, unpacked(sources, SOURCES) as sources:
        _check_subfolders(sources)
        (stage / "ud").mkdir()
        report = [_write_split(sources, split, stage) for split in SPLITS]
        report.append("ud/: the same sentences' dependency trees, as CoNLL-U")
        report.append(_copy_frames(sources / FRAMES.name / "frames", stage / "frames"))
    print(f"{directory} holds:", *report, sep="\n  ")
    print(CREDITS)


def _check_subfolders(sources: Path) -> None:
    if missing := [source.name for source in SOURCES if not (sources / source.name).is_dir()]:
        raise InputError(
            f"{sources} has no subfolder {', '.join(missing)}. Each source needs its own, "
            "unpacked, with its files at their paths in the repository"
        )


def _write_split(sources: Path, split: str, stage: Path) -> str:
    name = f"{split}.gold_conll"
    with (
        open(stage / name, "w", encoding="utf-8", newline="\n") as output,
        open(stage / "ud" / f"{split}.conllu", "w", encoding="utf-8", newline="\n") as trees,
    ):
        return f"{name}: {_describe(write_split(sources, split, output, trees))}"


def _describe(tally: Tally) -> str:
    parts = [f"{tally.sentences:,} sentences, {tally.words:,} words"]
    if tally.documents_without_skeleton:
        parts.append(f"documents skipped, having no roles: {tally.documents_without_skeleton}")
    if tally.sentences_of_other_length:
        parts.append(
            f"sentences dropped, their words not fitting: {tally.sentences_of_other_length}"
        )
    return "; ".join(parts)


def _copy_frames(source: Path, target: Path) -> str:
    files = sorted(source.glob("[!.]*.xml"))
    if not files:
        raise InputError(f"{source}: no frame files (*.xml)")
    rolesets = read_frames(source)
    target.mkdir()
    for file in files:
        shutil.copyfile(file, target / file.name)
    return f"frames/: {len(files):,} files, {len(rolesets):,} rolesets"
