"""What English needs to word a statement. `StatementWords` says what each part is for."""

import re

from srl_plugins.languages.english.dictionary import known_words
from srl_plugins.languages.statement_words import StatementWords
from srl_plugins.languages.word_lists import groups, words

_SINGULAR = groups("is: am are; was: were; has: have; does: do; goes: go")
# The past tense of each irregular verb, and its present participle.
_PAST = groups(
    """was: being; had: having; did: doing; went: going; arose: arising; bore: bearing;
    beat: beating; became: becoming; began: beginning; bent: bending; bet: betting; bid: bidding;
    bound: binding; bit: biting; bled: bleeding; blew: blowing; broke: breaking; bred: breeding;
    brought: bringing; broadcast: broadcasting; built: building; burst: bursting; bought: buying;
    cast: casting; caught: catching; chose: choosing; clung: clinging; came: coming; cost: costing;
    crept: creeping; cut: cutting; dealt: dealing; dug: digging; drew: drawing; drank: drinking;
    drove: driving; died: dying; ate: eating; fell: falling; fed: feeding; felt: feeling;
    fought: fighting; found: finding; fled: fleeing; flung: flinging; flew: flying;
    forbade: forbidding; forecast: forecasting; forgot: forgetting; forgave: forgiving;
    froze: freezing; got: getting; gave: giving; grew: growing; hung: hanging; heard: hearing;
    hid: hiding; hit: hitting; held: holding; hurt: hurting; kept: keeping; knelt: kneeling;
    knew: knowing; laid: laying; led: leading; left: leaving; lent: lending; let: letting;
    lit: lighting; lost: losing; made: making; meant: meaning; met: meeting; paid: paying;
    put: putting; quit: quitting; read: reading; rode: riding; rang: ringing; rose: rising;
    ran: running; said: saying; saw: seeing; sought: seeking; sold: selling; sent: sending;
    set: setting; shook: shaking; shed: shedding; shone: shining; shot: shooting;
    shrank: shrinking; shut: shutting; sang: singing; sank: sinking; sat: sitting; slept: sleeping;
    slid: sliding; spoke: speaking; sped: speeding; spent: spending; spun: spinning;
    split: splitting; spread: spreading; sprang: springing; stood: standing; stole: stealing;
    stuck: sticking; stung: stinging; struck: striking; swore: swearing; swept: sweeping;
    swam: swimming; swung: swinging; took: taking; taught: teaching; tore: tearing; told: telling;
    thought: thinking; threw: throwing; thrust: thrusting; tied: tying; vied: vying; woke: waking;
    wore: wearing; wept: weeping; won: winning; wound: winding; wrote: writing; was_lying: lying"""
)
_VOWEL = re.compile(r"(?i:[aio]|e(?!u)|u(?!ni|s|\.|k\b)|hono|heir)|[FHLMNRSX][A-Z]")
_PREFIX = re.compile("fore|misunder|mis|out|over|re|under|un|up|with")


def _past(participle: str) -> str:
    stem = participle.removesuffix("ing")
    regular = re.sub("(?<=[^aeiou])y$", "i", stem.removesuffix("e")) + "ed"
    if participle in _PAST:
        return _PAST[participle]
    if (prefix := _PREFIX.match(participle)) and regular not in known_words():
        rest = participle[prefix.end() :]
        return prefix.group() + _PAST[rest] if rest in _PAST else regular
    return regular


def _singular(verb: str) -> str:
    if verb in _SINGULAR or verb in _SINGULAR.values():
        return _SINGULAR.get(verb, verb)
    if re.search("[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")


def _keeps_capital(word: str) -> bool:
    """`French` does, though the list of words has `french` too."""
    known = known_words()
    return word == "I" or word.lower() not in known or (len(word) > 3 and word in known)


STATEMENT_WORDS = StatementWords(
    reported="According to {source}, {statement}",
    is_ordered=True,
    links=words(
        """and but or so yet however meanwhile moreover furthermore nevertheless nonetheless
        additionally besides indeed thus therefore hence instead well oh anyway though in_addition
        in_fact for_example for_instance in_turn of_course on_the_other_hand by_contrast in_contrast
        similarly likewise why how when where whether that"""
    ),
    source_marker="according",
    unknowns=words("he she it they him her them who which what this that these those"),
    owners=words("my our your his her its their"),
    pairs={"not only": "but"},
    floaters=words("both all"),
    pointers=words(
        """this that these those such latter same other others another both here there above
        below herein"""
    ),
    periods=words("year month week weekend morning afternoon evening season summer winter century"),
    list_negators=words("neither nor"),
    negator="not",
    denial="it is not the case that",
    full_forms=groups("am: 'm; are: 're; have: 've; will: 'll wo; is: 's; not: n't; can: ca"),
    perfect={"'s": "has"},
    be=("is", "are", "was", "were"),
    speakers=words("i me my mine we us our ours you your yours"),
    possessive=lambda name: name + ("'" if re.search(r"[^s]s$", name) else "'s"),
    singular=_singular,
    past=_past,
    indefinite=lambda noun: f"{'an' if _VOWEL.match(noun) else 'a'} {noun}",
    keeps_capital=_keeps_capital,
)
