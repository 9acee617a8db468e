"""Universal PropBank 2.0.

Its files have a word's number and three columns of roles. The words and trees are in the Universal
Dependencies file that each sentence's comments name, which must lie beside it. A file that has been
merged with that one, and so has thirteen columns, is read alone.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PurePosixPath

from srl_plugins.core.errors import InputError
from srl_plugins.core.sentence import Sentence
from srl_plugins.formats.corpora.conll import conllu, head_roles
from srl_plugins.formats.corpora.conll.word_rows import Block, read_blocks
from srl_plugins.formats.lines import Lines

ENDINGS = (".conllup",)


def read(path: Path, lines: Lines | None = None) -> Iterator[Sentence]:
    for block in read_blocks(path, lines):
        merged = block.width(4) == conllu.WIDTH + 3
        sentence = conllu.unlabelled(block if merged else _words_of(block))
        found = head_roles.in_lists(block, sentence.tree)
        yield replace(sentence, propositions=tuple(found), labelled=True)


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
