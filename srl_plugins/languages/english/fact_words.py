"""The English words that facts need. `FactWords` says what each list is for."""

from srl_plugins.core.facts import REPORTED, SUPPOSED
from srl_plugins.languages.english.implications import CONTENT_NOUNS, IMPLICATIONS, VERDICTS
from srl_plugins.languages.fact_words import FactWords, Force
from srl_plugins.languages.word_lists import table, words

_DUTY, _LEAVE, _BAN = Force("obligation"), Force("permission"), Force("obligation", negates=True)

FACT_WORDS = FactWords(
    modals=table(
        {
            "future": "will wo 'll ll",
            "obligation": "must shall sha should ought need better",
            "ability": "can ca cannot",
            "possibility": "may might could would 'd",
        }
    ),
    negated_modals={"could": "ability", "need": "possibility"},
    promising_modals=words("shall sha"),
    permitting_modals=words("may"),
    conditional_modals=words("would 'd"),
    advising_modals=words("should ought better need suppose"),
    perfect_auxiliaries=words("have 've"),
    dummy_verbs=words("do does did"),
    semi_modals=table(
        {
            _DUTY: "have get need ought responsible liable duty obligation responsibility",
            _LEAVE: "free right permission option",
            Force("ability"): "able ability",
            Force("ability", negates=True): "unable",
            Force("future"): "go gon about",
        }
    ),
    relatings=words("do_with"),
    holdings=words("have be reserve retain hold keep assume accept"),
    impositions=table(
        {
            _DUTY: "require oblige obligate suppose bind bound",
            _LEAVE: "allow permit entitle authorize license",
            _BAN: "forbid prohibit bar ban",
        }
    ),
    undertakings=words("agree undertake covenant promise"),
    licensed_acts=words(
        """copy distribute redistribute reproduce modify terminate assign sublicense license sublet
        transfer amend suspend revoke cancel renew disclose publish convey charge waive elect
        access download resell inspect appoint withhold submit request enter"""
    ),
    involuntary_acts=words(
        """be have want wish need like think know believe feel see hear find notice get receive lose
        die fall experience suffer seem appear become forget remember wonder realize miss encounter
        develop cause lead result include contain differ vary fail win face prefer understand
        benefit end_up learn discover expect affect involve take_place accrue
        earn"""
    ),
    stipulations=words(
        """mean include deem construe interpret govern apply survive constitute remain prevail
        control own expire affect inure refer have be become belong vest consider"""
    ),
    outcomes=words(
        """arrive close end last cost rise fall grow improve increase decrease work suffice boost
        reach result lead benefit ease recover happen occur appear"""
    ),
    liabilities=table(
        {
            _DUTY: "responsible liable responsibility obligation duty payable compliance",
            _LEAVE: "free",
        }
    ),
    duties=words("responsibility obligation duty"),
    party_acts=words("include apply control refer consider"),
    entitlements=words("right option entitle entitled privilege access use"),
    parties=words(
        """party tenant landlord lessee lessor subtenant sublandlord sublessee sublessor guarantor
        buyer seller purchaser vendor supplier customer client licensee licensor contractor
        subcontractor consultant employee employer borrower lender owner provider recipient company
        distributor insurer sponsor user member executive agent assignee occupant resident"""
    ),
    things=words(
        """it this that these such rent payment fee notice amount sum deposit interest charge cost
        price premises property insurance policy coverage work consent approval obligation right
        liability failure termination default use period date lease contract invoice report service
        product software content information data metadata improvement alteration assignment
        waiver"""
    ),
    publics=words(
        """visitor guest student pupil passenger driver applicant candidate participant entrant
        player staff worker officer official director shareholder citizen voter holder subscriber
        author contributor reader attendee delegate team board committee manager supervisor
        judge minor person landowner claimant defendant plaintiff trustee taxpayer"""
    ),
    costs=words("cost expense"),
    persons=words("i we you he she they one who everyone everybody someone anyone nobody people"),
    third_persons=words("he she they"),
    performing=words("hereby"),
    reliefs=words("excuse exempt relieve"),
    agreements=words(
        """agreement contract lease license licence deed terms addendum tenancy covenant eula bylaws
        indenture"""
    ),
    demonstratives=words("this these"),
    enactings=words("make enter govern apply bind constitute agree accept form cover commence"),
    legalese=words("shall hereby herein hereof hereto hereunder hereinafter thereof"),
    negators=words("not n't nt never neither nor cannot"),
    clitics=words("n't"),
    weak_negators=words("hardly scarcely barely rarely seldom few little"),
    negative_starts=words("no nobody noone nothing none neither nowhere not never"),
    negative_phrases=words(
        """no_longer no_more nowhere never not_once not_ever not_yet not_even not_always in_no_event
        in_no_case in_no_way in_no_sense in_no_instance in_no_circumstances in_no_manner
        in_neither_case under_no_circumstances under_no_circumstance under_no_condition
        under_no_conditions at_no_time at_no_point at_no_stage by_no_means on_no_account
        on_no_occasion"""
    ),
    negative_links=words("without instead_of rather_than far_from"),
    pendings=words("yet"),
    false_negatives=words(
        """not_only n't_only not_just n't_just not_merely n't_merely not_simply n't_simply
        not_least not_to_mention
        no_more_than no_less no_fewer no_later no_earlier no_sooner no_longer_than no_greater
        not_more not_less not_fewer not_later not_long not_far not_surprisingly not_because
        no_doubt no_matter no_wonder no_. no_- no_, nothing_but nothing_less nothing_short
        nothing_more_than none_other none_but nobody_but no_one_but never_- not_- never_mind"""
    ),
    implications=IMPLICATIONS,
    content_nouns=CONTENT_NOUNS,
    verdicts=VERDICTS,
    handlings=words(
        """make hear spread start tell publish file write issue give receive repeat raise submit
        read bring hold express reach have find provide present offer release send take cite"""
    ),
    seemings=words("seem appear look sound turn_out"),
    tellings=words("say tell add write warn"),
    explanations=words(
        """trouble problem point thing reason result difference issue catch irony upshot lesson
        advantage disadvantage drawback benefit downside answer consequence effect snag difficulty
        bottom_line line key beauty paradox tragedy"""
    ),
    conforming=words(
        "vary differ act live proceed go work classify sort rank divide pay make use do adjust"
    ),
    reminders=words("note remember recall notice aware advise understand keep bear"),
    asking=words("ask wonder inquire enquire question query"),
    hedges=table(
        {
            REPORTED: """allegedly reportedly supposedly apparently purportedly ostensibly reputedly
                seemingly evidently alleged purported suspected reported rumored rumoured""",
            SUPPOSED: """perhaps maybe possibly probably likely presumably hopefully arguably
                potentially conceivably ideally almost nearly hypothetically theoretically possible
                potential proposed planned""",
        }
    ),
    source_phrases=words("according_to in_the_words in_the_view in_the_opinion"),
    conditions=words(
        """if unless provided providing as_long_as so_long_as on_condition on_the_condition in_case
        in_the_event subject_to only_if even_if only_when only_where assuming supposing
        to_the_extent whenever"""
    ),
    exceptions=words(
        """except save_as save_where save_for other_than otherwise_than with_the_exception
        without_the_prior without_prior without_the_consent without_the_written without_first"""
    ),
    provisos=words("without"),
    long_links=words("as_soon_as as_long_as so_long_as now_that far_from not_because"),
    granting_links=words(
        "because although though whereas given now_that even_though despite except_that"
    ),
    time_links=words("when after while whilst as since once where just_as as_soon_as"),
    general_links=words("when once after as_soon_as"),
    manner_links=words("by after while whilst despite since on upon in when through with thereby"),
    comparing_links=words("than as like"),
    reporting_links=words("as"),
    loose_links=words("while whilst as since so"),
    degrees=words("so such"),
    changes=words(
        """rise fall grow climb drop jump surge soar slip slide plunge gain lose increase decrease
        decline shrink double rally recover rebound"""
    ),
    arrivals=words("reach hit close end finish stand total settle trade become"),
    limit_links=words("before until till"),
    forestalling=words(
        """die stop prevent catch flee escape cancel abandon intercept foil halt put_out extinguish
        defuse contain withdraw"""
    ),
    name_suffixes=words("jr jr. sr sr. inc inc. ltd ltd. llc"),
    courtesies=words("please"),
    authorities=words(
        """law act bill rule regulation statute constitution treaty policy licence license contract
        lease order directive legislation code permit visa court government state council"""
    ),
    directions=words("see refer visit click learn read note check find"),
    texts=words("nothing agreement provision section clause paragraph term heading"),
    entailing=words("mean"),
    question_links=words("whether whether_or_not if"),
    quantifiers=words(
        """any every each all no anyone anybody anything everyone everybody everything nobody none
        nothing whoever whatever whichever those such"""
    ),
    wants=words(
        """want need seek search lack absence without await require demand desire imagine look_for
        call_for ask_for hope_for wait_for"""
    ),
    first_persons=words("i we my our"),
    conjunctions=table({"and": "and plus", "or": "or and/or /", "nor": "nor", "but": "but yet"}),
    list_openers=words("neither"),
    collective_words=words(
        """between among amongst together each_other one_another respectively jointly combined
        total altogether alike same similar different identical apart mutually
        interchangeably a_half only solely exclusively"""
    ),
    collective_acts=words(
        """meet marry wed divorce merge unite collide differ agree disagree combine mix blend
        compare share separate split split_up break_up quarrel argue fight clash compete
        cooperate collaborate negotiate gather team_up overlap coincide intersect form comprise
        consist compose constitute make_up connect link swap exchange balance distinguish confuse
        reconcile alternate total divide cofound correlate interact pair mean define"""
    ),
    mutual_acts=words("meet marry wed divorce fight share form negotiate"),
    name_endings=words(
        """inc inc. ltd ltd. llc llp plc co co. corp corp. company corporation group sons partners
        associates brothers act committee commission department agency administration university
        college museum railway bank"""
    ),
    paired_names=words(
        """trinidad_and_tobago bosnia_and_herzegovina antigua_and_barbuda kitts_and_nevis
        vincent_and_the_grenadines tome_and_principe tomé_and_príncipe turks_and_caicos
        jammu_and_kashmir newfoundland_and_labrador wallis_and_futuna"""
    ),
    placeholders=words("do any all each either one of the following things these as follows"),
    pointers=words("following follows"),
    distributives=words("in_each_case in_either_case in_all_cases"),
    intransitives=words(
        "come go stop wait stay sit stand try appear attend arrive pause rise fall"
    ),
    subject_control=words("promise vow threaten offer owe spend waste use take"),
    open_control=words(
        "recommend suggest advise allow permit forbid prohibit ban involve require mean include say"
    ),
    object_links=words("for of from into with"),
    adjunct_links=words("by than"),
    subjectless=words(
        """lead result culminate cause prompt trigger spark mean include exclude start begin
        commence end follow regard concern depend consider assume speak judge base compare give
        range bar notwithstanding"""
    ),
    feelings=words("thank love hope wish appreciate guess"),
    complementizers=words("that"),
    infinitive_marker="to",
    fused_verbs=words("hold_harmless save_harmless keep_harmless"),
    granting_questions=words("how why"),
    fillers=words("it_comes_to it_came_to i_mean_, you_know_, it_stands_, that_is_, it_were_,"),
    set_phrases=words(
        """at_all at_least at_most at_first at_last at_once at_times of_course in_fact in_general
        in_turn in_full in_part in_particular in_addition in_advance in_total in_effect for_example
        for_instance for_now for_sure for_good for_free by_far by_default after_all as_well
        as_a_result as_a_whole on_average over_time from_time_to_time"""
    ),
    question_words=words("who what which where when why how"),
    free_relatives=words("what whatever"),
    agent_markers=words("by of"),
    titles=words(
        """president senator sen governor gov mayor minister chancellor secretary chairman
        chairwoman chair judge justice professor director ceo cfo spokesman spokeswoman spokesperson
        king queen prince princess emperor empress pope bishop archbishop cardinal ambassador
        congressman congresswoman representative rep coach captain general gen colonel admiral
        commander sergeant inspector officer commissioner speaker leader premier founder chief
        executive manager editor attorney sheriff mp councillor lieutenant"""
    ),
    honorifics=words(
        "mr mrs ms miss mx dr sir madam dame lord lady st saint jr sr rev prof mister messrs"
    ),
    exemplifiers=words("especially particularly notably mainly mostly chiefly primarily even e.g."),
    full_forms={"'s": "us"},
    addressee="you",
    apposition=("is", "are", "be.01"),
    auxiliaries=words("be am is are was were been being 'm 're have has had 've do does did"),
    prepositions=words(
        """about above across after against along among around as at before behind below beside
        between by despite during for from in inside into near of off on onto over since through to
        toward towards under until upon via with within without"""
    ),
)
