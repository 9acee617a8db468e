"""Russian. A model wrote these lists, and no speaker has checked them."""

from srl_plugins.languages.fact_words import Grammar
from srl_plugins.languages.listed import Listed, fact_words
from srl_plugins.languages.spelling import Spelling
from srl_plugins.languages.word_lists import groups, words


class Russian(Listed):
    spelling = Spelling(
        abbreviations=words(
            "в вв г гг гл д доц др им кв млн млрд напр обл ок пер пр проф п руб рис с св см ст стр "
            "т тыс ул"
        ),
        openers=words("А В Во Но Он Она Они Это По На При После Однако"),
    )
    glosses = groups(
        "in: в во; on: на; to: к до; from: из от; with: с со; for: для за; about: о об про; after: "
        "после; before: перед; at: у при; under: под; over: над; between: между; among: среди; "
        "against: против; without: без; because: потому поскольку из-за благодаря; according: "
        "согласно; by: по; around: вокруг около; despite: несмотря; except: кроме; through: через; "
        "that: что; if: если; when: когда; while: пока; although: хотя; as: как; than: чем; "
        "whether: ли; so: чтобы поэтому; be: быть; would: бы б; not: не; never: никогда; which: "
        "который; who: кто; where: где куда; why: почему; he: он; i: я; you: ты вы; it: это; also: "
        "также тоже; but: но однако; already: уже; still: ещё еще; only: только лишь; then: затем "
        "потом тогда; can: мочь можно; must: должен надо"
    )
    fact_words = fact_words(
        advising_modals=words("надо нужно следует"),
        reporting_links=words("как"),
        modals=groups(
            "future: буду будешь будет будем будете будут; obligation: должен должна должно должны "
            "обязан обязана обязаны надо нужно необходимо следует придется придётся пришлось; "
            "permission: вправе нельзя разрешено; ability: может могу можешь можем можете могут "
            "мог могла могло могли смог смогла смогли сможет смогут сможем можно"
        ),
        lifted_duties=words("обязан обязана обязаны необходимо придется придётся пришлось"),
        conditionals=words("бы б"),
        duties=words("обязуется обязуются обязанность"),
        rights=words("право разрешается"),
        bans=words("запрещено запрещен* запрещён запрещается"),
        negators=words("не ни нет нельзя никогда невозможно"),
        negative_starts=words(
            "никто никого никому ничто ничего никакой никакая никакие никаких никакого ни"
        ),
        false_negatives=words("не_только не_менее не_более не_раз не_просто не_случайно"),
        weak_negators=words("едва редко вряд"),
        negative_links=words("без вместо"),
        conditions=words("если ежели коли в_случае при_условии"),
        saying=words(
            "сказ* скаж* говор* заяв* сообщ* отмет* отмеч* добав* объяв* объясн* поясн* пиш* "
            "напис* писал* рассказ* утвержд* подтвер* предупре* подчерк* подчёрк* призна* ответ* "
            "отвеч* счита* дума* полага* верит* верю увер* переда* указ*"
        ),
        denying=words("отриц* опроверг*"),
        asking=words("спрос* спраш* поинтерес*"),
        reporting_hedges=words("якобы предположительно по-видимому видимо похоже мол дескать"),
        supposing_hedges=words("возможно вероятно наверное пожалуй почти чуть"),
        source_phrases=words(
            "согласно по_словам по_данным по_мнению по_информации по_сообщениям "
            "со_слов по_сообщению по_версии"
        ),
        conjunctions=groups("and: и а; or: или либо; nor: ни; but: но однако"),
        complementizers=words("что"),
        granting_links=words("потому поскольку хотя так_как"),
        time_links=words("когда после как"),
        question_links=words("ли"),
        wants=words("ищем ищет ищут ищу искал* нужен нужна нужны без"),
        first_persons=words("я мы"),
        quantifiers=words("каждый любой все всякий кто"),
        grammar=Grammar(
            sets_off_all_clauses=True,
            drops_copulas=True,
            relatives=words(
                "который которая которое которые которого которой которую которому которым которых "
                "которыми котором"
            ),
            has_concord=True,
            plain_negators=words("не"),
            drops_subjects=True,
        ),
    )
