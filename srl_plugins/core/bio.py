"""BIO tags: `B-X` opens a span of role X, `I-X` continues it, and `O` is outside every span."""

from collections.abc import Iterable

from srl_plugins.core.sentence import Span


def to_tags(spans: Iterable[Span], length: int) -> list[str]:
    tags = ["O"] * length
    for role, start, end in spans:
        tags[start : end + 1] = [f"B-{role}"] + [f"I-{role}"] * (end - start)
    return tags


def to_spans(tags: Iterable[str]) -> tuple[Span, ...]:
    """An `I-X` that continues nothing opens a span."""
    spans: list[Span] = []
    role, inside, start = "", None, 0
    for index, tag in enumerate([*tags, "O"]):
        if tag == inside:
            continue
        if role:
            spans.append(Span(role, start, index - 1))
        role, inside, start = tag[2:], "O" if tag == "O" else f"I-{tag[2:]}", index
    return tuple(spans)


class TagSet:
    """Numbers the tags: `O` is 0, and role r has its B tag at 2r + 1 and its I tag at 2r + 2."""

    def __init__(self, roles: Iterable[str]) -> None:
        self.roles = tuple(roles)
        self.tags = ("O", *(f"{prefix}-{role}" for role in self.roles for prefix in "BI"))
        self.index = {tag: index for index, tag in enumerate(self.tags)}

    def __len__(self) -> int:
        return len(self.tags)

    def encode(self, spans: Iterable[Span], length: int) -> list[int]:
        """A role that the set lacks becomes `O`."""
        return [self.index.get(tag, 0) for tag in to_tags(spans, length)]

    def decode(self, path: Iterable[int]) -> tuple[Span, ...]:
        return to_spans([self.tags[index] for index in path])
