"""BIO tags: `B-X` opens a span of role X, `I-X` continues it, and `O` is outside every span."""

from collections.abc import Collection, Iterable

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


# The tag layout. `O` is role 0 and tag 0, and the other roles count from 1. Two decoders compile
# these four functions, so they hold nothing but arithmetic.


def begin_tag(role: int) -> int:
    return max(2 * role - 1, 0)


def inside_tag(role: int) -> int:
    return 2 * role


def role_of(tag: int) -> int:
    return (tag + 1) // 2


def is_inside(tag: int) -> bool:
    return tag > 0 and tag % 2 == 0


class TagSet:
    """Numbers the tags. `begins` and `insides` have the B and I tags of each of `roles`.

    `unique` names the roles that a proposition has at most once, if they are not the core ones.
    """

    def __init__(self, roles: Iterable[str], unique: Collection[str] | None = None) -> None:
        self.roles, self.unique = tuple(roles), unique
        self.begins = [begin_tag(role + 1) for role in range(len(self.roles))]
        self.insides = [inside_tag(role + 1) for role in range(len(self.roles))]
        names = {0: "O"}
        for role, begin, inside in zip(self.roles, self.begins, self.insides, strict=True):
            names[begin], names[inside] = f"B-{role}", f"I-{role}"
        self.tags = tuple(names[tag] for tag in range(len(names)))
        self.index = {tag: index for index, tag in enumerate(self.tags)}

    def __len__(self) -> int:
        return len(self.tags)

    def encode(self, spans: Iterable[Span], length: int) -> list[int]:
        """A role that the set lacks becomes `O`."""
        return [self.index.get(tag, 0) for tag in to_tags(spans, length)]

    def decode(self, path: Iterable[int]) -> tuple[Span, ...]:
        return to_spans([self.tags[index] for index in path])
