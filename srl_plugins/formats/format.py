"""What is known of an input format: one row of the table of corpora, or of that of documents."""

import re
from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from typing import Any, NamedTuple

from srl_plugins.formats.skipping import is_gap


class Kind(Enum):
    """What a format's `read` takes after the path, and what it gives."""

    CORPUS = "numbered lines; sentences"
    TEXT = "numbered lines; sentences. To be labelled, it is read in paragraphs"
    DOCUMENT = "nothing; blocks"
    TABLE = "nothing; each row's number, its line, and its record or its fault"


class Format(NamedTuple):
    read: Callable[..., Iterator[Any]]
    endings: tuple[str, ...]
    kind: Kind = Kind.CORPUS
    # The options that `read` takes by name. A corpus's reader that takes `skip` goes on by itself.
    takes: tuple[str, ...] = ()
    # Whether a line starts a sentence. With `--skip-bad`, each sentence is read alone.
    starts: Callable[[str], bool] = is_gap
    # How its bytes start. A zip file's go on with its members' names, a line each.
    magic: re.Pattern[bytes] | None = None
    # How its first lines start.
    opening: re.Pattern[str] | None = None
    # The modules of the extra `documents` that it needs, with their names for pip.
    libraries: Mapping[str, str] = {}
    # For JSON, what reads its objects as a table's rows. It takes `lines` and `wanted`.
    objects: Callable[..., Iterator[Any]] | None = None
    # Whether each line is a sentence's object, with keys of the user's own.
    has_records: bool = False
    # Whether a folder of corpora gives it only when it is asked for.
    on_request: bool = False
    # Whether its ending decides, however it starts.
    trusts_name: bool = False

    @property
    def opens_file(self) -> bool:
        """Whether `read` opens its file itself, in a process of its own. Else it is given the
        lines.
        """
        return self.kind is Kind.DOCUMENT or bool(self.libraries)

    @property
    def is_corpus(self) -> bool:
        return self.kind in (Kind.CORPUS, Kind.TEXT)

    def bound(self, **options: Any) -> dict[str, Any]:
        """Those of the options that it takes."""
        return {name: options[name] for name in self.takes}
