"""Polish. A model wrote these lists, and no speaker has checked them."""

from srl_plugins.languages.fact_words import Grammar
from srl_plugins.languages.listed import Listed, fact_words
from srl_plugins.languages.spelling import Spelling
from srl_plugins.languages.word_lists import groups, words


class Polish(Listed):
    spelling = Spelling(
        abbreviations=words(
            "al art dr gen godz im inż itd itp ks m.in mgr mln mld np nr ok pkt proc prof św tj "
            "tys tzn tzw ul ust ws wg"
        ),
        openers=words("A Ale Jest Na Od Po To Ten Ta W Według Z"),
        has_ordinal_stops=True,
    )
    glosses = groups(
        "in: w; on: na; to: do ku; from: od; with: z; for: dla za; about: o; after: po; before: "
        "przed zanim; at: u przy; under: pod; over: nad ponad; between: między pomiędzy; among: "
        "wśród; against: przeciw przeciwko wobec; without: bez; during: podczas; because: ponieważ "
        "bo gdyż dzięki; according: według zgodnie; around: wokół około; despite: mimo pomimo; by: "
        "przez; through: poprzez; that: że iż; if: jeśli jeżeli gdyby; when: gdy kiedy; although: "
        "choć chociaż; as: jako jak; than: niż; whether: czy; so: aby żeby więc; until: aż dopóki; "
        "be: być zostać zostawać; would: by; not: nie; never: nigdy; which: który; who: kto; what: "
        "co; where: gdzie; why: dlaczego; he: on; i: ja; you: ty; it: to; also: także również też; "
        "but: ale jednak; already: już; still: nadal wciąż jeszcze; only: tylko jedynie; then: "
        "potem następnie; can: móc można; must: musieć trzeba; have: mieć"
    )
    fact_words = fact_words(
        advising_modals=words("powinien powinna powinno powinni powinny powinniśmy należy"),
        reporting_links=words("jak"),
        modals=groups(
            "future: będę będziesz będzie będziemy będziecie będą; obligation: musi muszę musisz "
            "musimy musicie muszą musiał musiała musiało musieli musiały trzeba należy powinien "
            "powinna powinno powinni powinny powinniśmy zobowiązany; permission: wolno; ability: "
            "może mogę możesz możemy możecie mogą mógł mogła mogło mogli mogły mogłem można; "
            "possibility: mógłby mogłaby mogłoby mogliby mogłyby"
        ),
        lifted_duties=words(
            "musi muszę musisz musimy musicie muszą musiał musiała musiało musieli musiały trzeba "
            "zobowiązany"
        ),
        conditionals=words("by bym byś byśmy"),
        duties=words("zobowiązan* obowiązan* obowiązek zobowiązuj*"),
        rights=words("uprawnion* prawo dozwolon*"),
        bans=words("zabronion* zakazan* zabrania"),
        hearsay_modals=words("miał miała miało mieli miały"),
        negators=words("nie ani nigdy"),
        negative_starts=words(
            "nikt nikogo nikomu nic niczego żaden żadna żadne żadnego żadnej żadnych ani"
        ),
        false_negatives=words("nie_tylko nie_mniej"),
        weak_negators=words("rzadko ledwie ledwo"),
        negative_links=words("bez zamiast"),
        conditions=words(
            "jeśli jeżeli gdyby gdybym gdybyśmy o_ile chyba_że pod_warunkiem w_przypadku w_razie"
        ),
        saying=words(
            "powie* mówi* mówią* stwierdz* twierdz* oświadcz* ogłos* ogłasz* doda* napis* pisz* "
            "pisa* wyjaśn* potwierdz* ostrzeg* podkreśl* przyzn* odpowie* poinformow* informuj* "
            "poda* donos* zapewn* uważa* sądz* myśl* wierz* sugeruj* zasugerow* oznajm* zaznacz* "
            "opowi* skomentow*"
        ),
        denying=words("zaprzecz* zdementow* dementuj*"),
        asking=words("pyta* zapyta* spyta*"),
        reporting_hedges=words("rzekomo podobno ponoć najwyraźniej jakoby"),
        supposing_hedges=words(
            "prawdopodobnie chyba zapewne ewentualnie prawie niemal przypuszczalnie"
        ),
        source_phrases=words("według wg zdaniem"),
        conjunctions=groups("and: i oraz a; or: lub albo czy bądź; nor: ani; but: ale lecz"),
        complementizers=words("że iż"),
        granting_links=words("ponieważ bo gdyż choć chociaż mimo"),
        time_links=words("gdy kiedy podczas odkąd jak"),
        question_links=words("czy"),
        wants=words("szuka* poszuk* potrzeb* bez"),
        first_persons=words("ja my"),
        quantifiers=words("każdy każda każde wszyscy ktokolwiek"),
        grammar=Grammar(
            sets_off_all_clauses=True,
            relatives=words(
                "który która które którą którego której któremu którym którzy których którymi"
            ),
            reflexives=words("się"),
            has_concord=True,
            plain_negators=words("nie"),
            drops_subjects=True,
        ),
    )
