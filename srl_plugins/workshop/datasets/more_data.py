"""The open data that the ready model learns from besides EWT."""

import shutil
import zipfile
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from srl_plugins.core.errors import InputError
from srl_plugins.formats.corpora import jsonl
from srl_plugins.formats.corpora.frame_examples import examples
from srl_plugins.formats.corpora.frame_files import parse_frame_file, read_frames
from srl_plugins.formats.staging import staged
from srl_plugins.workshop.datasets.ewt.sources import Source
from srl_plugins.workshop.datasets.unpacked import unpacked

FRAMES = Source(
    "propbank-frames-v3.4",
    "https://github.com/propbank/propbank-frames",
    "643da768258b610dcedcf6bf9146bb4b2be1a9dc",
    ("frames/*.xml",),
)
SPEECHES = Source(
    "nltk_data",
    "https://github.com/nltk/nltk_data",
    "5db857e6f7df11eabb5e5665836db9ec8df07e28",
    ("packages/corpora/state_union.zip",),
)
# Some of the speeches have their dashes and quotes in Big5.
_BIG5_MARKS = {"¡X": "—", "¡¦": "’", "¡§": "“", "¡¨": "”"}


def build_examples(directory: Path, sources: Path | None = None) -> None:
    _build(directory, sources, FRAMES, _write_examples)
    print("Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/")
    print(f"If you share them, keep that licence and credit PropBank's makers, {FRAMES.url}")


def build_speeches(directory: Path, sources: Path | None = None) -> None:
    _build(directory, sources, SPEECHES, _write_speeches)
    print(f"They are in the public domain. Collected by Kathleen Ahrens for NLTK, {SPEECHES.url}")


def _build(
    directory: Path, sources: Path | None, source: Source, write: Callable[[Path, Path], str]
) -> None:
    with staged(directory) as stage, unpacked(sources, [source]) as sources:
        report = write(sources, stage)
    print(f"{directory} holds {report}")


def _write_examples(sources: Path, stage: Path) -> str:
    folder = sources / FRAMES.name / "frames"
    if not folder.is_dir():
        raise InputError(f"{sources} has no subfolder {FRAMES.name}/frames. Unpack it there")
    rolesets, found = read_frames(folder), []
    (stage / "frames").mkdir()
    for file in sorted(folder.glob("[!.]*.xml")):
        shutil.copyfile(file, stage / "frames" / file.name)
        found += [sentence for _, sentence in examples(parse_frame_file(file))]
    kept = list(filter(None, found))
    (stage / "examples.jsonl").write_bytes(jsonl.write(kept).encode())
    return (
        f"frames/, with {len(rolesets):,} rolesets, and examples.jsonl, with {len(kept):,} "
        f"propositions. Examples passed over, not being well formed: {len(found) - len(kept):,}"
    )


def _write_speeches(sources: Path, stage: Path) -> str:
    places = (sources / "state_union.zip", sources / SPEECHES.name / SPEECHES.patterns[0])
    file = next((each for each in places if each.is_file()), None)
    if file is None:
        raise InputError(f"{sources} has no state_union.zip")
    try:
        with zipfile.ZipFile(file) as members:
            names = [name for name in members.namelist() if name.endswith(".txt")]
            for name in names:
                text = members.read(name).decode("latin-1")
                for garbled, mark in _BIG5_MARKS.items():
                    text = text.replace(garbled, mark)
                (stage / PurePosixPath(name).name).write_bytes(text.encode())
    except zipfile.BadZipFile as error:
        raise InputError(f"{file}: truncated or damaged: {error}") from None
    return f"{len(names)} State of the Union speeches, as UTF-8"
