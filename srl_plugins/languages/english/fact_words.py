"""The English words that facts need. `FactWords` says what each list is for."""

from srl_plugins.languages.english.forms import irregular_forms
from srl_plugins.languages.fact_words import FactWords


def _words(text: str) -> frozenset[str]:
    """An underscore joins the words of a phrase."""
    return frozenset(word.replace("_", " ") for word in text.split())


def _table(groups: dict[str, str]) -> dict[str, str]:
    return {word: value for value, text in groups.items() for word in _words(text)}


_BE = "be am is are was were been being 'm 're 's ai"
_HAVE = "have has had having 've 'd"
_IMPLICATIONS = {
    # It happened, whether or not the verb did.
    "++": """know regret realize realise discover notice learn find_out remember forget recall
        reveal admit acknowledge concede confess recognize resent appreciate aware glad sorry happy
        proud surprise pleased disappoint amaze shock thank apologize apologise criticize praise
        enjoy mind matter lucky sad point_out""",
    "+-": """manage bother dare happen succeed remember_to get_to get proceed turn_out end_up
        wind_up venture condescend deign afford let""",
    "+?": """force make cause compel begin start continue keep finish resume stop_ing quit_ing
        cease help see hear watch prove confirm show demonstrate find persuade convince lead
        ensure go_on come serve""",
    "-+": "fail forget_to neglect omit avoid refrain abstain miss escape shirk hesitate",
    "-?": """refuse decline deny prevent stop_from keep_from bar ban block prohibit forbid deter
        discourage dissuade restrain spare save_from protect_from preclude doubt dispute refute
        disprove reject cancel postpone resist false untrue impossible unlikely unwilling reluctant
        incapable""",
    "--": "pretend feign fake imagine dream wish",
    "??": """want hope plan try attempt intend promise expect ask order agree_to decide_to need
        threaten consider seek propose offer urge encourage advise recommend request demand require
        tell_to invite aim strive vow pledge prepare like_to love_to prefer wonder suppose assume
        willing ready eager likely possible know_to learn_to call_on mean_to undertake schedule""",
    "+~": "say tell report state announce add write note explain think believe claim argue",
}

FACT_WORDS = FactWords(
    auxiliaries=_table(
        {"participle": f"{_BE} {_HAVE} get gets got gotten getting", "base": "do does did"}
    ),
    modals=_table(
        {
            "future": "will wo 'll ll",
            "obligation": "must shall sha should ought need better",
            "ability": "can ca cannot",
            "possibility": "may might could would 'd",
        }
    ),
    semi_modals={
        **_table(
            {
                "obligation": """have has had having got need needs needed ought required obliged
                    obligated supposed bound forbidden prohibited barred banned""",
                "permission": "allowed permitted entitled authorized authorised free",
                "ability": "able unable",
                "future": "going gon about",
            }
        ),
        "used": None,
    },
    bare_semi_modals=_words("have has had having got need needs needed ought used gon"),
    negative_semi_modals=_words("unable forbidden prohibited barred banned"),
    waivers=_words("have has had having need needs needed required obliged obligated bound"),
    infinitive_markers=_words("to na ta"),
    copulas=_words(_BE),
    perfects=_words(_HAVE),
    adverbs=_words(
        """also just still already always ever even then now soon often again thus therefore hereby
        otherwise further yet all both each either first later once long so too well almost
        sometimes since rather longer more thereafter instead indeed somehow"""
    ),
    particles=_words(
        """about across along apart around aside away back by down forth forward in off on out over
        round through together up upon"""
    ),
    adverb_endings=("ly",),
    gerund_endings=("ing",),
    past_endings=("ed",),
    present_endings=("s",),
    irregular_pasts=frozenset(irregular_forms()) - _words("lay bear wind grind bid saw do have"),
    promising_modals=_words("shall sha"),
    permitting_modals=_words("may"),
    negated_modals={"could": "ability"},
    reported_modals={"would": "future", "'d": "future"},
    first_persons=_words("i we"),
    parties=_words(
        """i we you party parties tenant tenants landlord landlords buyer buyers seller sellers
        licensee licensees licensor lessee lessor customer customers user users employee employees
        employer contractor supplier vendor member members applicant applicants borrower lender
        holder owner owners court board committee company contributor contributors recipient
        recipients subscriber guest guests visitor visitors student students person anyone nobody
        staff client provider purchaser secretary"""
    ),
    licensed_acts=_words(
        """copy distribute redistribute reproduce modify terminate assign sublicense license sublet
        transfer amend suspend revoke cancel renew disclose publish convey charge waive elect
        access download resell inspect appoint withhold submit request enter"""
    ),
    involuntary_acts=_words(
        """be have want wish need like think know believe feel see hear find notice get receive lose
        die fall experience suffer seem appear become forget remember recall wonder realize miss
        encounter develop cause lead result include contain differ vary fail win face prefer
        understand agree benefit end_up learn discover expect rain"""
    ),
    negators=_words("not n't nt never neither nor cannot"),
    negative_starts=_words("no nobody noone nothing none neither nowhere not never"),
    negative_phrases=_words(
        """no_longer no_more nowhere never not_once not_ever in_no_event in_no_case in_no_way
        in_no_sense in_no_instance in_no_circumstances in_no_manner in_neither_case
        under_no_circumstances under_no_circumstance under_no_condition under_no_conditions
        at_no_time at_no_point at_no_stage by_no_means on_no_account on_no_occasion"""
    ),
    negative_links=_words("without instead_of rather_than far_from"),
    false_negatives=_words(
        """not_only n't_only not_just n't_just not_merely not_simply not_least not_to_mention
        no_more_than no_less no_fewer no_later no_earlier no_sooner no_longer_than no_greater
        not_more not_less not_fewer not_later not_long not_far not_surprisingly not_because
        no_doubt no_matter no_wonder no_. no_- no_, nothing_but nothing_less nothing_short
        nothing_more_than none_other none_but nobody_but no_one_but never_- not_- never_mind"""
    ),
    conjunctions={"and": "and", "&": "and", "or": "or", "nor": "nor", "but": "but", "yet": "but"},
    list_openers=_words("both either neither"),
    collective_words=_words(
        """between among amongst together each_other one_another respectively jointly combined
        total altogether alike same similar different identical apart both mutually"""
    ),
    collective_acts=_words(
        """meet marry wed divorce merge unite collide differ agree disagree combine mix blend
        compare share separate split split_up break_up quarrel argue fight clash compete
        cooperate collaborate negotiate kiss date gather team_up overlap coincide intersect form
        comprise consist compose constitute make_up connect link swap exchange balance distinguish
        confuse reconcile alternate total divide whisk stir cofound correlate interact pair"""
    ),
    mutual_acts=_words("meet marry wed divorce fight kiss date share form negotiate"),
    fixed_pairs=_words(
        """terms_and_conditions research_and_development rock_and_roll law_and_order
        black_and_white bed_and_breakfast fish_and_chips checks_and_balances supply_and_demand
        trial_and_error mergers_and_acquisitions back_and_forth wear_and_tear null_and_void
        rhythm_and_blues trinidad_and_tobago bosnia_and_herzegovina antigua_and_barbuda"""
    ),
    singular_verbs=_words("is was has does 's"),
    name_endings=_words(
        """inc inc. ltd ltd. llc llp plc co co. corp corp. company corporation group sons partners
        associates brothers act committee commission department agency administration university
        college museum railway bank"""
    ),
    placeholders=_words("do any all each either one of the following things these as follows"),
    pointers=_words("following follows these"),
    prepositions=_words(
        """about above across after against along alongside amid among around as at before behind
        below beneath beside between beyond by despite during for from in inside into like near of
        off on onto outside over past since through throughout to toward towards under until upon
        via with within without"""
    ),
    verbal_prepositions=_words(
        """including excluding according following regarding concerning depending considering given
        based compared provided providing assuming pending"""
    ),
    agent_markers=_words("by of"),
    determiners=_words(
        "the a an this that these those my your his her its our their some any no each every 's"
    ),
    indefinite_articles=_words("a an"),
    joiners=_words("when where whenever wherever"),
    relatives=_words("who whom whose which where when that"),
    complementizers=_words("that"),
    expletives=_words("there"),
    conditions=_words(
        """if unless except provided providing as_long_as so_long_as on_condition on_the_condition
        in_case in_the_event subject_to only_if even_if only_when only_where assuming supposing
        should to_the_extent save_as save_where"""
    ),
    open_links=_words("whether if lest in_order so_that so_as as_if as_though how"),
    source_phrases=_words("according_to"),
    titles=_words(
        """president senator governor mayor minister chancellor secretary chairman chairwoman judge
        justice professor director ceo spokesman spokeswoman king queen prince princess emperor pope
        bishop ambassador congressman congresswoman representative coach captain general"""
    ),
    full_forms={"'s": "us"},
    addressee="you",
    apposition=("is", "are", "be.01"),
    reporting=_words(
        """say tell claim deny state report announce allege argue assert insist maintain contend
        declare admit concede acknowledge confess add write note explain suggest warn testify
        believe think suspect doubt estimate predict reply answer respond complain confirm promise
        swear boast stress emphasize conclude recall remark comment observe mention point_out
        accuse dispute fear feel speculate tweet shout whisper cry exclaim inform assure reckon"""
    ),
    implications={
        # The frame files join a particle with an underscore too.
        key: signature
        for signature, text in _IMPLICATIONS.items()
        for word in text.split()
        for key in (word, word.replace("_", " "))
    },
    subject_control=_words("promise vow threaten offer owe spend waste use take"),
    open_control=_words(
        "recommend suggest advise allow permit forbid prohibit ban involve require mean include say"
    ),
)
