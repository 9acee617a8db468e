"""Writes the statement of each fact that has one."""

import re
from collections.abc import Sequence

from srl_plugins.core.annotation import Annotation
from srl_plugins.core.entities import Mention
from srl_plugins.core.facts import ASSERTED, REPORTED, SUPPOSED, Fact
from srl_plugins.meaning.statements.doubts import Case, is_doubted
from srl_plugins.meaning.statements.draft import DOUBLE_MARKS, Draft, Sentence
from srl_plugins.meaning.statements.names import put_names
from srl_plugins.meaning.statements.order import Places, ordered
from srl_plugins.meaning.statements.verbs import agree_with_item, made_finite, negated_once

_ENDED = re.compile(r"""[.!?…。]["”'’]?$""")
_LOOSE_END = re.compile(r"""[\s,;:–—-]+(["”]?)$""")
_OPENING_MARKS = frozenset(['"', "“", "‘", "'", "``", ":"])
_NO_LETTER = re.compile(r"\W+")
_SINGLE_MARKS = frozenset("'‘’`")
_MARKS = DOUBLE_MARKS, _SINGLE_MARKS, frozenset("()"), frozenset("[]")


class Statements:
    """It is given the facts of one sentence."""

    def __init__(self, annotation: Annotation) -> None:
        self._annotation, self._own = annotation, Sentence(annotation)
        self._mentions = {mention.head: mention for mention in annotation.mentions or ()}

    def __call__(self, fact: Fact) -> str | None:
        if not _stands(fact):
            return None
        sentence, places, mentions = self._reading(fact)
        known, source = sentence.known, fact.attributed_name or fact.attributed_to
        if not (draft := _clause(fact, sentence, places)):
            return None
        is_negated = negated_once(draft, places)
        _pair_marks(draft)
        put_names(draft, mentions, places["subject"])
        if not (fact.norm or _has_subject(draft, places["subject"])):
            return None
        if is_doubted(Case(fact, sentence, draft, places, mentions)):
            return None
        _lower_openers(draft)
        text = draft.text()
        text = text if is_negated else f"{known.denial} {text}"
        if fact.condition:
            shown = {_letters(sentence.words[at]) for at in draft.order}
            shown |= {*map(_letters, text.split())}
            conditions = fact.condition.split(" | ")
            missing = (one for one in conditions if not shown >= {*map(_letters, one.split())})
            text = ", ".join([text, *(_within(one, sentence) for one in missing)])
        if source:
            source = _within(source, sentence)
            text = known.reported.format(source=source, statement=text)
        return _as_sentence(text) if _letters(text) else None

    def _reading(self, fact: Fact) -> tuple[Sentence, Places, dict[int, Mention]]:
        """Returns the sentence that has all of a fact's words, their places, and its mentions."""
        if fact.restated is None:
            return self._own, fact.places, self._mentions
        restated, origins = self._annotation.restatements[fact.restated.number]
        mentions = {
            at: self._mentions[origin]
            for at, origin in enumerate(origins)
            if origin is not None and origin in self._mentions
        }
        return Sentence(restated), fact.restated.places, mentions


def _clause(fact: Fact, sentence: Sentence, places: Places) -> Draft | None:
    """Returns the fact's words as a main clause, if they can be one."""
    subject, target = places["subject"], places["object"]
    if places["relation"]:
        draft = ordered(sentence, places, fact.attributed_to)
        _mark_quotation(draft, places)
        agree_with_item(draft, places)
        return draft if made_finite(draft, places) else None
    if not (subject and target):
        return None
    # An apposition or a title: `nurse Lena Cole` says that she is a nurse.
    draft = Draft(sentence, [*subject, *target], after={subject[-1]: f" {fact.relation}"})
    is_bare = all(sentence.relations[at] in ("amod", "compound", "punct") for at in target[:-1])
    is_one = sentence.tags[target[-1]] == "NOUN" and "Number=Sing" in sentence.features[target[-1]]
    if is_bare and is_one and sentence.words[target[-1]].islower():
        first = sentence.within(sentence.words[target[0]], sentence.tags[target[0]])
        draft.changed[target[0]] = sentence.known.indefinite(
            first if target[0] == 0 else draft.word(target[0])
        )
    return draft


def _stands(fact: Fact) -> bool:
    """A norm under a condition is the only supposed fact that its own words can state."""
    if fact.stance == REPORTED:
        return bool(fact.attributed_to)
    return fact.stance == ASSERTED or bool(fact.stance == SUPPOSED and fact.norm and fact.condition)


def _has_subject(draft: Draft, subject: Sequence[int]) -> bool:
    """`He left` has none that a reader could know, and nor has `one of which fell`."""
    sentence = draft.sentence
    if not subject or subject[-1] in draft.changed or sentence.relations[subject[0]] == "expl":
        return True
    if len(subject) == 1 and sentence.lower(subject[0]) in sentence.known.unknowns:
        return False
    features = sentence.features[subject[-1]]
    return "PronType=Rel" not in features and (len(subject) > 1 or "Reflex=Yes" not in features)


def _mark_quotation(draft: Draft, places: Places) -> None:
    """An object that was within quotation marks still is, with no gap: `Ann said "It runs"`."""
    verb, words = places["relation"][0], draft.sentence.words
    for quote in draft.sentence.annotation.quotes if places["object"] else ():
        inside, target = range(quote.start, quote.end + 1), places["object"]
        # In `"It runs," Ann told Bo`, the hearer is the object.
        if quote.end < verb and target[0] > verb:
            target = [at for at in places["modifiers"] if at in inside and at in draft.order]
        if verb in inside or not target or target[0] not in inside or target[-1] not in inside:
            continue
        held = [at for at in draft.order if at in inside]
        if words[min(held)] in _OPENING_MARKS or quote.start - 1 in draft.order:
            return
        whole, place = range(min(held), max(held) + 1), draft.order.index(target[0])
        before = [at for at in draft.order[:place] if at not in inside]
        draft.order = [*before, *whole, *(at for at in draft.order[place:] if at not in inside)]
        draft.after = {at: text for at, text in draft.after.items() if at not in inside}
        draft.before[whole[0]], draft.after[whole[-1]] = '"', '"'
        if words[quote.end] == "," and quote.end not in whole and draft.order[-1] > verb > whole[0]:
            draft.after[whole[-1]] += "," * (not before)
        return


def _lower_openers(draft: Draft) -> None:
    """A word that had a capital only for opening a sentence or a quotation loses it."""
    sentence, last = draft.sentence, None
    for at in draft.order:
        opens = at == 0 or sentence.words[at - 1] in _OPENING_MARKS
        is_moved = last != at - 1 and draft.before.get(at) != '"' and at not in draft.changed
        opens_name = sentence.tags[at + 1 : at + 2] == ("PROPN",) and at + 1 in draft.order
        opens_name = opens_name and sentence.relations[at] == "amod"
        opens_name = opens_name and sentence.parents[at] == at + 1
        if opens and is_moved and sentence.words[at].istitle() and not opens_name:
            draft.changed[at] = sentence.within(sentence.words[at], sentence.tags[at])
        last = at


def _within(phrase: str, sentence: Sentence) -> str:
    """The phrase may be of this sentence, and then its first word's tag is known."""
    first = phrase.split()[0]
    at = sentence.words.index(first) if first in sentence.words else None
    if at and sentence.words[at - 1] not in _OPENING_MARKS:
        return phrase
    return sentence.within(phrase, "" if at is None else sentence.tags[at])


def _letters(text: str) -> str:
    return _NO_LETTER.sub("", text)


def _pair_marks(draft: Draft) -> None:
    """Leaves out a quotation mark or a bracket whose other half is outside the statement."""
    sentence = draft.sentence
    marks = [at for at in draft.order if sentence.tags[at] in ("PUNCT", "")]
    for family in _MARKS if marks else ():
        found = [at for at in marks if sentence.words[at] in family]
        if len(found) % 2:
            draft.order = [at for at in draft.order if at not in found]


def _as_sentence(text: str) -> str:
    text = _LOOSE_END.sub(r"\1", " ".join(text.split()))
    start = int(text[0] in _OPENING_MARKS)
    # `iPhone` and `eBay` stay as they are.
    if text[start : start + 2].islower():
        text = text[:start] + text[start].upper() + text[start + 1 :]
    return text if _ENDED.search(text) else f"{text}."
