"""Puts a name in place of each pronoun that has one, and of a subject such as `the firm`."""

from collections.abc import Mapping, Sequence

from srl_plugins.core.entities import PERSON, Mention
from srl_plugins.meaning.statements.draft import Draft

# A surname is true as it stands, so it gives way only to a name that is this sure.
_SURE = 0.9


def put_names(draft: Draft, mentions: Mapping[int, Mention], subject: Sequence[int]) -> None:
    """`mentions` are by their heads. A pronoun stays if it means the subject or someone who came
    before it, as in `Ann sold her van`. So does one within quotation marks.
    """
    sentence, known = draft.sentence, draft.sentence.known
    named: set[str] = set()
    heads = [at for at in subject if sentence.parents[at] not in subject]
    if (
        len(heads) == 1
        and (mention := mentions.get(heads[0]))
        and sentence.tags[heads[0]] != "PRON"
    ):
        named.add(mention.name)
        is_surname = len(subject) == 1 and mention.name.split()[1:][-1:] == [draft.word(heads[0])]
        if is_surname and mention.proper and mention.confidence >= _SURE:
            draft.changed[heads[0]] = mention.name
        elif _is_bare_description(draft, mention, heads[0], subject):
            draft.order = [at for at in draft.order if at == heads[0] or at not in subject]
            draft.changed[heads[0]] = mention.name
    doer = mentions.get(heads[0]) if heads else None
    for at in draft.unquoted():
        named |= {sentence.words[at]} if sentence.tags[at] == "PROPN" else set()
        if (mention := mentions.get(at)) is None:
            continue
        features = sentence.features[at]
        if sentence.tags[at] != "PRON":
            named |= {mention.name, sentence.words[at]}
            continue
        is_plain = not named.isdisjoint((mention.name, mention.name.split()[-1]))
        is_plain = is_plain and sentence.lower(at) not in known.speakers
        if is_plain or "Reflex=Yes" in features or "PronType=Prs" not in features:
            continue
        # In `Al announced his resignation`, it takes a sure link to make it another's.
        is_owner = "Poss=Yes" in features and sentence.lower(at) not in known.speakers
        is_rival = doer and doer.type == mention.type == PERSON and doer.name != mention.name
        if is_owner and is_rival and mention.confidence < _SURE:
            continue
        named.add(mention.name)
        name = mention.name if mention.proper else sentence.within(mention.name, "NOUN")
        draft.changed[at] = known.possessive(name) if "Poss=Yes" in features else name
        if sentence.relations[at].startswith("nsubj"):
            _agree(draft, at, mention)


def _is_bare_description(draft: Draft, mention: Mention, head: int, subject: Sequence[int]) -> bool:
    """`the firm` is, and so is `a firm` in `Acme, a firm that makes vans`. The statement must not
    have the name already.
    """
    sentence = draft.sentence
    if not mention.proper or sentence.tags[head] != "NOUN" or head in draft.after:
        return False
    is_short = len(subject) == 2 and "Definite=Def" in sentence.features[subject[0]]
    return (
        (is_short or sentence.relations[head] == "appos")
        and "Number=Sing" in sentence.features[head]
        and sentence.words[head].islower()
        and {*mention.name.split()}.isdisjoint(
            sentence.words[at] for at in draft.order if sentence.tags[at] == "PROPN"
        )
    )


def _agree(draft: Draft, subject: int, mention: Mention) -> None:
    """`I'm` becomes `Ann is`, and `we sell` becomes `Acme sells`."""
    sentence, known, head = draft.sentence, draft.sentence.known, draft.sentence.parents[subject]
    features = sentence.features[subject]
    is_changed = "Person=3" not in features or ("Number=Plur" in features and mention.proper)
    is_changed &= "Person=3" not in features or not mention.name.endswith("s")
    for verb in draft.order:
        owner = sentence.parents[verb] if sentence.tags[verb] == "AUX" and verb != head else verb
        is_shared = sentence.relations[owner] == "conj" and sentence.parents[owner] == head
        has_own = is_shared and any(
            sentence.parents[at] == owner and sentence.relations[at].startswith("nsubj")
            for at in draft.order
        )
        if "VerbForm=Fin" not in sentence.features[verb] or has_own:
            continue
        if owner != head and not is_shared:
            continue
        word = sentence.lower(verb)
        if word.startswith("'") and word in known.full_forms:
            is_perfect = (
                "Tense=Past" in sentence.features[owner] and sentence.relations[verb] == "aux"
            )
            word = (is_perfect and known.perfect.get(word)) or known.full_forms[word]
        if is_changed and ("Tense=Pres" in sentence.features[verb] or word in known.be):
            word = known.singular(word)
        if word != sentence.lower(verb):
            draft.changed[verb] = word
