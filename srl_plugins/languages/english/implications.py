"""What English words imply for the clauses under them. `languages.fact_words` explains the signs.

`implications.tsv` has what people judged in MegaVeridicality and MegaNegRaising, and
`benchmarks/implications.py` makes it. Those judges often took a speaker at their word, or a
decision for the deed. So the lists here, which are model-written, go over that file. They also have
what it lacks: gerunds, adjectives and nouns.
"""

from pathlib import Path

from srl_plugins.languages.fact_words import (
    GERUND,
    OBJECT_TO,
    PASSIVE_THAT,
    PASSIVE_TO,
    THAT,
    TO,
)
from srl_plugins.languages.word_lists import table

_HEARSAY = """say believe think report allege know understand rumor rumour consider estimate claim
    find show confirm reveal declare presume suspect deem hear see prove state judge identify"""
_PLANS = """decide elect choose opt consent volunteer learn love go jump rush come_around affirm
    oblige strain hustle hope plan want promise vow seek aim intend try attempt expect guarantee"""
_WRITTEN = {
    THAT: {
        "++": """know regret find_out glad sorry happy proud sad angry aware unaware lucky fortunate
            unfortunate odd strange surprising grateful""",
        "+?": "discover learn remember clear obvious evident apparent",
        "+-": "true case",
        "-+": "false untrue incorrect wrong",
        "-?": "impossible lie myth nonsense hoax fiction",
        "!?": "deny dispute reject refute disprove contest dismiss disagree disbelieve debunk",
        "?~": "doubt",
        "~?": """announce detail document grin groan leak reiterate
            tell inform warn assure remind notify advise convince persuade understand cry whine
            weep point_out log disclose apologize flaunt fess_up grimace omit hear worry fret seem
            appear turn_out confident sure certain convinced afraid concerned adamant""",
        "??": """hope wish pray desire demand request require propose recommend urge order ask
            ensure guarantee make_sure check test imagine dream daydream fantasize suppose assume
            presume envision picture visualize prefer stipulate decree authorize ordain implore
            will vote question wonder consider mean provide specify intend""",
    },
    PASSIVE_THAT: {
        "~?": f"""{_HEARSAY} tell inform warn advise alert notify remind assure convince persuade
            announce argue note fear update email contact instruct educate blame""",
    },
    TO: {
        "+-": "manage bother dare happen get remember turn_out begin start",
        "+?": "continue proceed go_on come use help serve",
        "-?": "refuse decline omit",
        "~?": "claim profess purport seem appear confess admit declare testify",
        "??": _PLANS,
    },
    OBJECT_TO: {
        "+?": "make have see hear watch help prompt lead",
        "~?": "believe consider find report know understand declare prove show",
        "??": """allow let enable arrange require guarantee use train inspire motivate incite move
            spur stimulate guide rush control enforce approach ask choose contact direct elect""",
    },
    PASSIVE_TO: {
        "~?": _HEARSAY,
        "??": "use guarantee require ensure bribe will incite influence help expect",
        "++": "glad happy sorry proud lucky",
    },
    GERUND: {
        "++": """regret enjoy resent apologize thank praise fine punish convict guilty forgive
            congratulate reward honor sentence jail love hate thanks role history success
            process habit experience""",
        "+-": "succeed end_up wind_up remain stay become get",
        "+?": "begin start continue keep resume finish stop quit cease go see hear spend remember",
        "-+": "avoid refrain abstain escape",
        "-?": "prevent stop_from keep_from block deter dissuade restrain preclude",
        "!?": "deny",
        "~?": """admit confess acknowledge accuse suspect charge blame criticize arrest sue indict
            report recall describe credit""",
    },
}


def _judged() -> dict[tuple[str, str], str]:
    lines = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {
        (lemma, link): signature
        for link, signature, lemmas in rows
        for lemma in table({signature: lemmas})
    }


IMPLICATIONS = _judged() | {
    (lemma, link): signature
    for link, groups in _WRITTEN.items()
    for lemma, signature in table(groups).items()
}
CONTENT_NOUNS = table(
    {
        "+?": "fact reality truth revelation realization",
        "?+": "doubt question secret surprise wonder",
        "~?": """claim allegation accusation report rumor rumour statement belief suggestion
            assertion argument view opinion story news announcement warning complaint charge
            speculation suspicion testimony admission confession conclusion finding estimate
            prediction contention insistence theory fear concern impression assurance""",
        "!?": "denial",
        "-?": "lie myth fiction hoax misconception illusion pretence pretense failure refusal",
        "??": """evidence proof sign indication idea notion chance possibility risk hope
            assumption guarantee condition demand request requirement plan proposal likelihood
            probability reason""",
    }
)
VERDICTS = table(
    {
        "-": """false untrue wrong incorrect baseless unfounded groundless bogus fake fabricated
            mistaken lie myth nonsense hoax falsely wrongly incorrectly mistakenly erroneously
            wrongfully""",
        "!": "deny reject dismiss refute dispute debunk disprove rebut contest",
    }
)
