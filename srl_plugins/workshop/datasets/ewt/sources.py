"""Where EWT's parts come from, and whom to credit."""

from typing import NamedTuple


class Source(NamedTuple):
    """The files of one commit that match `patterns`. On disk they are in a subfolder `name`."""

    name: str
    url: str
    commit: str
    patterns: tuple[str, ...]


SKELETONS = Source(
    "propbank-release-ewt",
    "https://github.com/propbank/propbank-release",
    "4abade0b53ce4a181e1d98b3518101c1a44d395a",
    ("data/google/ewt/*.gold_skel", "docs/evaluation/ewt.*.txt"),
)
# Later releases split the words differently, and no longer line up with the skeletons.
WORDS = Source(
    "ud-english-ewt-r2.1",
    "https://github.com/UniversalDependencies/UD_English-EWT",
    "24818cb3f0d3a264271af8a8a415c262680f93d0",
    ("not-to-release/sources/*.conllu",),
)
FRAMES = Source(
    "propbank-frames-v3.1",
    "https://github.com/propbank/propbank-frames",
    "ccafedadc65bbb73e8b0dfff47ade8bf4ae7db3e",
    ("frames/*.xml",),
)
SOURCES = (SKELETONS, WORDS, FRAMES)

CREDITS = f"""\
Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/
If you share this corpus or a changed copy, keep that licence and credit its makers:
  Roles, senses and trees: the PropBank and LDC annotators, {SKELETONS.url}
  Words and dependency trees: Universal Dependencies English EWT r2.1, {WORDS.url}
  Frame files: PropBank 3.1, {FRAMES.url}"""
