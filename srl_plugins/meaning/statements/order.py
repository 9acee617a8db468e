"""Puts a fact's words in the order in which they read as a sentence."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby, pairwise, takewhile

from srl_plugins.meaning.statements.draft import Draft, Sentence

Places = Mapping[str, Sequence[int]]
_PAUSES = frozenset([",", ";", "-", "--", "–", "—"])


def ordered(sentence: Sentence, places: Places, source: str | None) -> Draft:
    """The order is the sentence's, but for what a relative clause or a quotation had moved.
    `source` is the fact's, as the sentence words it.
    """
    subject, relation, target = places["subject"], places["relation"], places["object"]
    core = {*subject, *relation, *target}
    others = sorted({*places["modifiers"], *places["negation"]} - core)
    if not sentence.known.is_ordered:
        draft = Draft(sentence, sorted({*core, *others}))
        _keep_commas(draft, ())
        return draft
    verbs = [at for at in relation if sentence.tags[at] in ("VERB", "AUX")] or relation
    first, last = (verbs[0], verbs[-1]) if verbs else (0, 0)
    others = _without_links(sentence, _without_source(sentence, others, source or ""), first)
    if all(sentence.relations[at] != "cc" for at in subject):
        others = [at for at in others if not _floats(sentence, at, others)]
        if subject[1:] and _floats(sentence, subject[-1], ()):
            core.discard(subject[-1])
            subject = subject[:-1]
    # The tree may part `by-election`.
    shown = {*core, *others}
    hyphens = (at + 1 for at in shown if at + 2 in shown and sentence.words[at + 1] == "-")
    others = sorted({*others, *(at for at in hyphens if sentence.is_joined[at])} - core)
    # Each word's rank is its index, unless it is moved to just before or after another.
    ranks = {at: (at, 0) for at in (*core, *others)}
    is_fronted = bool(target) and target[0] < first and not _is_filler(sentence, target)
    is_inverted = bool(subject) and subject[0] > first
    if is_inverted and not _stays_inverted(sentence, places, first, last):
        start = relation[0] if sentence.tags[relation[0]] in ("PART", "ADV") else first
        ranks |= {at: (start, rank - len(subject)) for rank, at in enumerate(subject)}
    if is_fronted:
        # `the van to which` and `"It fell, in May," said Al` move whole.
        subject_start = min([first, *subject])
        end = min(first, *subject[:1]) if subject and subject[0] > target[0] else first
        moved = [at for at in relation if at <= target[0] or at < subject_start]
        moved += sorted([*target, *(at for at in others if target[0] < at < end)])
        ranks |= {at: (max(relation), rank) for rank, at in enumerate(moved, 1)}
    for at in _unanswered(sentence, ranks):
        del ranks[at]
    last_word = max(ranks)
    ranks |= {at: (last_word, rank) for rank, at in enumerate(_carried(sentence, places), 1)}
    draft = Draft(sentence, sorted(ranks, key=ranks.__getitem__))
    _keep_commas(draft, core)
    return draft


def _unanswered(sentence: Sentence, shown: Collection[int]) -> list[int]:
    """Returns the `not only` of `not only sold it but lent it`, if the `but` is not shown."""
    for at in shown:
        if at + 1 in shown:
            answer = sentence.known.pairs.get(f"{sentence.lower(at)} {sentence.lower(at + 1)}")
            later = range(at, len(sentence.words) if answer else 0)
            found = [word for word in later if sentence.lower(word) == answer]
            if found and found[0] not in shown:
                return [at, at + 1]
    return []


def _carried(sentence: Sentence, places: Places) -> list[int]:
    """Returns the modifier `in the town` of `the town in which Ann built it`."""
    words = places["modifiers"]
    for place, (marker, start) in enumerate(pairwise(words)):
        if start < marker and "PronType=Rel" in sentence.features[sentence.parents[marker]]:
            return [marker, *takewhile(marker.__gt__, words[place + 1 :])]
    return []


def _floats(sentence: Sentence, at: int, modifiers: Sequence[int]) -> bool:
    """`Ann and Bo both left` gives `Ann left`."""
    is_alone = sentence.parents[at] not in modifiers and at not in sentence.parents
    return sentence.lower(at) in sentence.known.floaters and is_alone


def _is_filler(sentence: Sentence, words: Sequence[int]) -> bool:
    return len(words) == 1 and sentence.relations[words[0]] == "expl"


def _stays_inverted(sentence: Sentence, places: Places, first: int, last: int) -> bool:
    """`In no event shall Acme pay` does, and so does `There is a fee`. `said Ann` does not."""
    words = [at for part in places.values() for at in part if at < first]
    if any(sentence.relations[at] == "expl" for at in words):
        return True
    negators = [at for at in places["negation"] if at < first]
    return places["subject"][0] < last and any(
        sentence.lower(at) not in sentence.known.list_negators for at in negators
    )


def _without_source(sentence: Sentence, words: list[int], source: str) -> list[int]:
    """Leaves out `according to Ann`, since a statement opens with its source."""
    for marker in words:
        if sentence.lower(marker) == sentence.known.source_marker and marker - 1 not in words:
            head = sentence.parents[marker]
            if sentence.words[head] in source:
                return [at for at in words if not sentence.is_under(at, head)]
    return words


def _without_links(sentence: Sentence, words: list[int], verb: int) -> list[int]:
    """Leaves out `however` and the like, where that is a whole modifier before the verb or
    after a comma. `It runs well` keeps its last word.
    """
    kept: list[int] = []
    for _, pairs in groupby(enumerate(words), lambda pair: pair[1] - pair[0]):
        run = [at for _, at in pairs]
        may_link = len(run) <= 4 and (run[0] < verb or sentence.words[run[0] - 1] == ",")
        if not may_link or " ".join(map(sentence.lower, run)) not in sentence.known.links:
            kept += run
    return kept


def _keep_commas(draft: Draft, core: Collection[int]) -> None:
    """A comma or a dash that set a modifier off still does. `core` has the words of no modifier."""
    words, tags = draft.sentence.words, draft.sentence.tags
    # The mark that opened an aside which is not yet closed.
    opened = None
    for last, at in pairwise(draft.order):
        is_hyphen = words[last] in ("-", "–") and draft.sentence.is_joined[last]
        if words[last] in _PAUSES and last in core and not is_hyphen:
            opened = None if opened else words[last]
        if at == last + 1 or words[last] in _PAUSES or words[at] in _PAUSES:
            continue
        follows = not _PAUSES.isdisjoint(words[last + 1 : last + 2])
        precedes = at > 0 and words[at - 1] in _PAUSES and at not in core
        # The commas around an aside that is left out go with it.
        if follows and last in core and at != last + 2:
            precedes = precedes and tags[at] == "VERB"
        if opened and (follows or words[last + 1 :] == (".",)):
            draft.after[last], opened = "," if opened in ",;" else f" {opened}", None
        elif precedes or (follows and last not in core):
            draft.after[last] = ","
