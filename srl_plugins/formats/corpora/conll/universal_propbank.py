"""Universal PropBank 2.0, in CoNLL-U Plus, whose first line names its columns.

Most files have a word's number and three columns of roles. The words and trees are then in the
Universal Dependencies file that each sentence's comments name, which must lie beside it. A file
with words of its own is read alone. Gold roles go before projected ones.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PurePosixPath

from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora.conll import conllu, head_roles
from srl_plugins.formats.corpora.conll.word_rows import EMPTY, Block, read_blocks
from srl_plugins.formats.lines import Lines, read_lines
from srl_plugins.formats.skipping import Skip, in_pieces

ENDINGS = (".conllup",)
_STANDARD = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC".split()
_ROLES = ("PRED", "ARGHEADS", "ARGSPANS")
_PROJECTED = [f"UP:{name}" for name in _ROLES]


def read(
    path: Path,
    lines: Iterable[tuple[int, str | InputError]] | None = None,
    skip: Skip | None = None,
) -> Iterator[Sentence]:
    names: list[str] = []

    def sentences(path: Path, piece: Lines) -> Iterator[Sentence]:
        for block in read_blocks(path, piece):
            names[:] = (block.metadata.get("global.columns") or "").split() or names
            yield _sentence(block, names)

    given = read_lines(path) if lines is None else lines
    return in_pieces(sentences, path, given, skip, lambda line: not line.strip())


def _sentence(block: Block, names: list[str]) -> Sentence:
    width = block.width(3)
    # Files that were merged with their words often keep the first line that they had.
    if len(names) != width:
        if width not in (4, conllu.WIDTH + 3):
            cause = f"the row has {width} columns, and global.columns names {len(names)}"
            raise block.error(0, cause)
        names = _STANDARD[: width - 3] + _PROJECTED
    source = "GOLD" if "GOLD:PRED" in names else "UP"
    if not {f"{source}:PRED", f"{source}:ARGHEADS"} <= set(names):
        raise block.error(0, f"expected {source}:PRED and {source}:ARGHEADS in global.columns")
    # A parser's columns have its name, as in `STANZA:FORM`.
    plain = [name.rpartition(":")[2] for name in names]
    words = _with_columns(block, plain, _STANDARD) if "FORM" in plain else _words_of(block)
    sentence = conllu.unlabelled(words)
    roles = _with_columns(block, names, [f"{source}:{name}" for name in _ROLES])
    found = head_roles.in_lists(roles, sentence.tree)
    return replace(sentence, propositions=tuple(found), labelled=True)


def _with_columns(block: Block, names: list[str], wanted: list[str]) -> Block:
    """A column that it lacks is empty."""

    def chosen(rows: list[list[str]]) -> list[list[str]]:
        cells = (dict(zip(names, row, strict=False)) for row in rows)
        return [[row.get(name, EMPTY) for name in wanted] for row in cells]

    return replace(block, rows=chosen(block.rows), everything=chosen(block.everything))


def companion(path: Path) -> Path | None:
    """The file that holds the words of its first sentence."""
    try:
        return next(map(_source, read_blocks(path)), None)
    except InputError:
        # Reading the file reports it.
        return None


def _source(block: Block) -> Path | None:
    # Such as `conllu http://hdl.handle.net/11234/1-4611 UD_Portuguese-Bosque/pt.conllu CF876-1`
    parts = (block.metadata.get("source_sent_id") or "").split()
    if len(parts) < 4:
        return None
    file = block.path.parent / PurePosixPath(parts[2]).name
    zipped = file.parent / f"{file.name}.gz"
    return zipped if zipped.is_file() and not file.is_file() else file


def _words_of(block: Block) -> Block:
    file, name = _source(block), block.metadata.get("sent_id")
    if file is None or name is None:
        raise block.error(0, "expected the comments source_sent_id and sent_id before the sentence")
    if not file.is_file():
        cause = f"Universal PropBank 2.0 holds no words. Put {file.name} beside it"
        raise block.error(0, f"{cause}, from release 2.9 of Universal Dependencies")
    found = _by_id(file, file.stat().st_mtime_ns).get(name)
    if found is None:
        raise block.error(0, f"{file} has no sentence {name:.60}")
    if len(found.rows) != len(block.rows):
        cause = f"the sentence has {len(block.rows)} words here and {len(found.rows)} in {file}"
        raise block.error(0, f"{cause}, which must be of release 2.9")
    found.width(conllu.WIDTH)
    return found


@lru_cache(maxsize=1)
def _by_id(file: Path, changed: int) -> dict[str | None, Block]:
    return {block.metadata.get("sent_id"): block for block in read_blocks(file)}
