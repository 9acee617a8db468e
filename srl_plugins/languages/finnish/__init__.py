"""Finnish. A model wrote these lists, and no speaker has checked them."""

from srl_plugins.languages.fact_words import Grammar
from srl_plugins.languages.listed import Listed, fact_words
from srl_plugins.languages.spelling import Spelling
from srl_plugins.languages.word_lists import groups, words


class Finnish(Listed):
    spelling = Spelling(
        abbreviations=words("ao ed em engl esim huom jne ko ks milj mm mrd ns nro prof ts yms ym"),
        openers=words("Hän Se Tämä Ja Mutta Myös Nyt Kun Jos"),
        has_ordinal_stops=True,
    )
    glosses = groups(
        "with: kanssa avulla myötä; after: jälkeen kuluttua; before: ennen; during: aikana; "
        "because: koska sillä takia vuoksi ansiosta; according: mukaan; against: vastaan; without: "
        "ilman; despite: huolimatta; through: kautta läpi; towards: kohti; between: välillä; "
        "under: alla alle; over: yli; around: ympäri; for: varten puolesta; since: lähtien alkaen; "
        "until: asti saakka kunnes; near: lähellä vieressä; behind: takana; besides: lisäksi; ago: "
        "sitten; that: että; if: jos mikäli; when: kun jolloin milloin; although: vaikka; as: "
        "kuten kuin; so: jotta joten siis; be: olla; not: ei; can: voida saada; must: täytyä pitää "
        "joutua tarvita tulla; may: saattaa taitaa mahtaa; will: aikoa; never: koskaan; which: "
        "joka; who: kuka; what: mikä; where: missä; how: miten kuinka; why: miksi; he: hän; i: "
        "minä; you: sinä; it: se; also: myös; but: mutta kuitenkin; already: jo; still: vielä yhä "
        "edelleen enää; only: vain; now: nyt"
    )
    fact_words = fact_words(
        reporting_links=words("kuten"),
        modals=groups(
            "future: aikoo aion aiot aiomme aiotte aikovat; obligation: täytyy täytyi täytyisi "
            "pitää piti pitäisi pidä tulee tulisi joutuu joutui joutuvat tarvitse tarvitsee; "
            "permission: saa saat saan saamme saavat saisi; ability: voi voin voit voimme voitte "
            "voivat voida voidaan voitiin voinut voineet voitu voisi voisin voisivat voitaisiin; "
            "possibility: saattaa saattoi saattavat saattaisi saatetaan taitaa"
        ),
        lifted_duties=words("tarvitse tarvitsee täytyy"),
        duties=words("velvollinen velvollisia velvollisuus velvoitettu sitoutuu"),
        rights=words("oikeus oikeutettu sallittu"),
        bans=words("kielletty kiellettyä"),
        negators=words("ei en et emme ette eivät älä älkää eikä enkä etkä emmekä eivätkä muttei"),
        negative_starts=words("kukaan mikään mitään ketään kumpikaan"),
        false_negatives=words("ei_vain ei_ainoastaan ei_pelkästään"),
        weak_negators=words("tuskin harvoin"),
        negative_links=words(
            "ilman ettei etten etteivät ettemme etteikä ellei ellen elleivät jottei jollei vaikkei"
        ),
        conditions=words("jos mikäli ellei ellen elleivät jollei kunhan edellyttäen"),
        saying=words(
            "sano* kerto* kerro* tote* tode* väit* ilmoit* lisä* kirjoit* selit* vahvist* varoit* "
            "korost* myön* vasta* usko* ajatt* arvel* arvioi* raportoi* tiedot* huomaut* julist* "
            "jatko* jatka* twiit*"
        ),
        denying=words("kiist* kielsi* kielt*"),
        asking=words("kysy* tiedustel*"),
        reporting_hedges=words("kuulemma ilmeisesti väitetysti tiettävästi muka väitetty"),
        supposing_hedges=words(
            "ehkä kenties mahdollisesti todennäköisesti luultavasti toivottavasti melkein kai"
        ),
        conjunctions=groups(
            "and: ja sekä; or: tai vai taikka; nor: eikä enkä eivätkä emmekä; but: mutta vaan "
            "muttei"
        ),
        complementizers=words("että ettei"),
        granting_links=words("koska vaikka sillä vaikkei"),
        time_links=words("kun kuten jolloin"),
        wants=words("etsi* tarvit* ilman"),
        first_persons=words("minä me"),
        quantifiers=words("jokainen kaikki kukaan"),
        grammar=Grammar(
            sets_off_all_clauses=True,
            relatives=words(
                "joka jotka jonka joiden jota joita jossa joissa josta johon jolla jolle mikä"
            ),
            has_concord=True,
            drops_subjects=True,
            later_sources=words("mukaan mielestä"),
        ),
    )
