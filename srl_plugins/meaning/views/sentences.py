"""What rows and drawings read of a sentence's `Result`."""

from typing import Protocol

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.documents import Source
from srl_plugins.core.entities import Mention
from srl_plugins.core.facts import Fact
from srl_plugins.meaning.views.frames import Frame


class SentenceView(Protocol):
    @property
    def words(self) -> tuple[str, ...]: ...

    @property
    def text(self) -> str | None: ...

    @property
    def source(self) -> Source: ...

    @property
    def annotation(self) -> Annotation | None: ...

    @property
    def frames(self) -> tuple[Frame, ...]: ...

    @property
    def facts(self) -> tuple[Fact, ...]: ...

    @property
    def mentions(self) -> tuple[Mention, ...]: ...
