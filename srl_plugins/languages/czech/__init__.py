"""Czech. A model wrote these lists, and no speaker has checked them."""

from srl_plugins.languages.fact_words import Grammar
from srl_plugins.languages.listed import Listed, fact_words
from srl_plugins.languages.spelling import Spelling
from srl_plugins.languages.word_lists import groups, words


class Czech(Listed):
    spelling = Spelling(
        abbreviations=words(
            "aj apod atd bc cca č čl doc dr ing judr kpt mgr mil mj mld mudr např odst písm popř "
            "prof resp sb str sv tis tj tzn tzv ul zák"
        ),
        clitics=words("li"),
        openers=words("A Ale Je Na Od Po Podle Pro Ten To Toto Tato Tento V Ve Z"),
        has_ordinal_stops=True,
    )
    glosses = groups(
        "in: v; on: na; to: do k; from: z od; with: s; for: pro za; about: o; after: po; before: "
        "před; at: u při; under: pod; over: nad přes; between: mezi; against: proti vůči; without: "
        "bez; during: během; because: protože kvůli díky jelikož neboť; according: podle dle; "
        "around: kolem okolo; despite: navzdory; except: kromě mimo; through: prostřednictvím "
        "pomocí skrz; that: že; if: pokud jestliže li kdyby jestli; when: když kdy jakmile; while: "
        "zatímco; although: ačkoli ačkoliv přestože i_když; as: jako; than: než; whether: zda; so: "
        "aby takže; until: dokud až; be: být bývat; not: ne; never: nikdy; which: který jenž; who: "
        "kdo; what: co; where: kde kam; how: jak; why: proč; he: on; i: já; you: ty vy; it: ten; "
        "also: také též rovněž i; but: ale však avšak ovšem; already: již už; still: stále ještě; "
        "only: jen pouze; then: pak poté potom; can: moci lze; must: muset; have: mít"
    )
    fact_words = fact_words(
        reporting_links=words("jak"),
        modals=groups(
            "future: budu budeš bude budeme budete budou nebudu nebudeš nebude nebudeme nebudete "
            "nebudou; obligation: musí musím musíš musíme musíte musejí musel musela muselo museli "
            "musely muset nemusí nemusím nemusíme nemusíte nemusel nemusela nemuseli povinen "
            "povinna povinni třeba nutné nutno; permission: smí smím smíte smějí směl nesmí nesmím "
            "nesmíme nesmíte nesmějí nesměl nesměla nesměli oprávněn oprávněna; ability: může mohu "
            "můžu můžeš můžeme můžete mohou můžou mohl mohla mohlo mohli mohly moci lze nemůže "
            "nemohu nemůžu nemůžeš nemůžeme nemůžete nemohou nemůžou nemohl nemohla nemohlo "
            "nemohli nemohly nelze"
        ),
        lifted_duties=words(
            "nemusí nemusím nemusíme nemusíte nemusel nemusela nemuseli povinen povinna povinni "
            "třeba nutné nutno"
        ),
        conditionals=words("by bych bys bychom byste"),
        duties=words("povinen povinna povinno povinni povinny povinnost zavazuj*"),
        rights=words("oprávněn oprávněna oprávněni právo dovoleno"),
        bans=words("zakázán*"),
        hearsay_modals=words("měl měla měli měly"),
        negators=words("ne ani nikdy nikoli nikoliv"),
        negative_starts=words(
            "nikdo nikoho nikomu nikým nic ničeho ničemu ničím žádný žádná žádné žádného žádnou "
            "žádných žádní ani"
        ),
        false_negatives=words("ne_jen"),
        weak_negators=words("sotva stěží zřídka málokdy"),
        negative_links=words("aniž bez místo namísto"),
        conditions=words(
            "pokud jestliže jestli kdyby kdybych kdybys kdybychom kdybyste -li ledaže pakliže "
            "v_případě za_předpokladu kdykoli"
        ),
        saying=words(
            "řek* říc* řík* neřek* uved* uvád* uvés* tvrd* prohl* oznám* oznam* sděl* doda* dodá* "
            "napsa* píše píší vysvětl* potvr* varov* varuj* informov* informuj* poznamen* zdůrazn* "
            "zdůrazň* upozor* přizn* odpověd* myslí* myslel* věří* věřil* domnív* hlás* konstatov*"
        ),
        denying=words("popř* popír* vyvrát* vyvrac*"),
        asking=words("zept* ptal* ptá* otáz*"),
        reporting_hedges=words("údajně prý zřejmě patrně údajný údajná údajné"),
        supposing_hedges=words("možná snad asi pravděpodobně nejspíš nejspíše téměř málem skoro"),
        source_phrases=words("podle dle"),
        conjunctions=groups("and: a i; or: nebo či anebo; nor: ani; but: ale avšak nýbrž"),
        complementizers=words("že"),
        granting_links=words("protože jelikož neboť ačkoli ačkoliv přestože i_když"),
        time_links=words("když poté zatímco jakmile jak"),
        question_links=words("zda jestli zdali"),
        wants=words("hled* potřeb* bez"),
        first_persons=words("já my"),
        quantifiers=words("každý každá každé kdokoli cokoli jakýkoli všichni"),
        grammar=Grammar(
            sets_off_all_clauses=True,
            relatives=words(
                "který která které kterou kterého kterému kterém kterým kteří kterých kterými jenž "
                "jež což"
            ),
            reflexives=words("se si"),
            has_concord=True,
            has_participle_past=True,
            drops_subjects=True,
            negative_prefix="ne",
            not_prefixed=words(
                "nech nechte nechť necha* nechá* nechej* "
                "nese nesl* nesou nést nesen* nesoucí* nenávid* nerv* neutral* negov* neguj*"
            ),
        ),
    )
