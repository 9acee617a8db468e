"""From English word forms back to their lemmas."""

import re
from collections.abc import Iterator
from functools import cache

# An ending, and what the lemma has in its place.
ENDINGS = (
    *(("", ""), ("s", ""), ("es", ""), ("ies", "y")),
    *(("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""), ("ing", "e"), ("ying", "ie")),
    *(("er", ""), ("er", "e"), ("ier", "y"), ("est", ""), ("est", "e"), ("iest", "y")),
)
_SHORTEST_LEMMA = 3
# A lemma, then its forms.
_FORMS = """
arise arose arisen; awake awoke awoken; be am is are was were been being 'm 're 's m re s ai;
bear bore borne born; beat beaten; become became; befall befell befallen; beget begot begotten;
begin began begun; behold beheld; bend bent; bereave bereft; beseech besought; bid bade bidden;
bind bound; bite bit bitten; bleed bled; blow blew blown; break broke broken; breed bred;
bring brought; build built; burn burnt; buy bought; catch caught; choose chose chosen;
cleave cleft clove cloven; cling clung; clothe clad; come came; creep crept; deal dealt; dig dug;
dive dove; do does did done doing; draw drew drawn; dream dreamt; drink drank drunk;
drive drove driven; dwell dwelt; eat ate eaten; fall fell fallen; feed fed; feel felt;
fight fought; find found; flee fled; fling flung; fly flew flown; forbid forbade forbidden;
forget forgot forgotten; forgive forgave forgiven; forsake forsook forsaken; freeze froze frozen;
get got gotten; gild gilt; give gave given; go goes went gone going gon; grind ground;
grow grew grown; hang hung; have has had 've 'd 's ve; hear heard; hew hewn; hide hid hidden;
hold held; keep kept; kneel knelt; know knew known; lay laid; lead led; lean leant; leap leapt;
learn learnt; leave left; lend lent; lie lay lain; light lit; lose lost; make made; mean meant;
meet met; mimic mimicked mimicking; mow mown; panic panicked panicking; pay paid; plead pled;
prove proven; ride rode ridden; ring rang rung; rise rose risen; run ran; saw sawn; say said;
see saw seen; seek sought; sell sold; send sent; sew sewn; shake shook shaken; shave shaven;
shear shorn; shine shone; shoot shot; show shown; shrink shrank shrunk; sing sang sung;
sink sank sunk; sit sat; slay slew slain; sleep slept; slide slid; sling slung; slink slunk;
smell smelt; smite smote smitten; sneak snuck; sow sown; speak spoke spoken; speed sped;
spell spelt; spend spent; spill spilt; spin spun; spit spat; spoil spoilt; spring sprang sprung;
stand stood; steal stole stolen; stick stuck; sting stung; stink stank stunk; strew strewn;
stride strode stridden; strike struck stricken; string strung; strive strove striven;
swear swore sworn; sweep swept; swell swollen; swim swam swum; swing swung; take took taken;
teach taught; tear tore torn; tell told; think thought; throw threw thrown;
traffic trafficked trafficking; tread trod trodden; wake woke woken; wear wore worn;
weave wove woven; weep wept; win won; wind wound; wring wrung; write wrote written;
analysis analyses; diagnosis diagnoses; hypothesis hypotheses; life lives;
bad worse worst; far farther farthest further furthest; good better best
"""
# A verb keeps its forms after these: `overthrew`, `misunderstood`.
_PREFIXES = ("", "fore", "mis", "misunder", "out", "over", "re", "un", "under", "up", "with")
# British spellings, and the American ones that the frame files have.
_BRITISH = (
    (r"(?<=\w{3})([iy])s(?=e|ing|ation)", r"\1z"),
    (r"(?<=\w{3})our", "or"),
    (r"(?<=\w{2}[bgtv])r(e(?=s?$)|(?=ed$|ing$))", "er"),
    (r"(?<=(?:def|off|lic|ret)en)c", "s"),
    (r"(?<=\w{3}og)u(e(?=s?$)|(?=ed$|ing$))", ""),
    (r"(?<=^m)ou(?=l)|(?<=^sm)ou(?=l)", "o"),
    (r"(?<=^pl)ough", "ow"),
)


def american(word: str) -> str:
    """It may make a word that does not exist, such as `promize`, which no lexicon then has."""
    for british, respelt in _BRITISH:
        word = re.sub(british, respelt, word)
    return word


def regular_lemmas(word: str) -> Iterator[tuple[str, int]]:
    for index, (ending, replacement) in enumerate(ENDINGS):
        lemma = word.removesuffix(ending) + replacement
        if word.endswith(ending) and (not ending or len(lemma) >= _SHORTEST_LEMMA):
            yield lemma, index
            if ending[:2] in ("ed", "in", "er", "es") and lemma[-1] == lemma[-2]:
                yield lemma[:-1], index  # stopped


@cache
def irregular_forms() -> dict[str, list[str]]:
    """Each lower-case form's lemmas."""
    lemmas: dict[str, list[str]] = {}
    for lemma, *forms in map(str.split, _FORMS.split(";")):
        for form in forms:
            for prefix in ("",) if lemma in ("be", "have") else _PREFIXES:
                lemmas.setdefault(prefix + form, []).append(prefix + lemma)
    return lemmas
