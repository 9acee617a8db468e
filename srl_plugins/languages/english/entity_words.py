"""The English words that linking needs. `EntityWords` says what each list is for."""

from srl_plugins.languages.entity_words import EntityWords
from srl_plugins.languages.word_lists import table, words

ENTITY_WORDS = EntityWords(
    pronouns=table(
        {
            "he": "he him his himself",
            "she": "she her hers herself",
            "it": "it its itself",
            "they": "they them their theirs themselves",
        }
    ),
    personal=words("he she"),
    impersonal=words("it"),
    titles=table(
        {
            "he": "mr mister sir lord king prince",
            "she": "mrs ms miss dame lady queen princess baroness",
        }
    ),
    offices=words(
        """president senator sen governor gov mayor minister chancellor secretary chairman
        chairwoman judge justice professor prof dr director spokesman spokeswoman spokesperson king
        queen prince princess emperor empress duke duchess earl countess pope bishop archbishop
        cardinal rev ambassador congressman congresswoman representative rep captain capt general
        gen colonel col admiral commander sergeant sgt lieutenant lt inspector officer commissioner
        speaker leader premier chief executive manager editor attorney sheriff councillor treasurer
        ceo mp prophet sheikh shaikh imam rabbi"""
    ),
    ranks=words("chief deputy vice acting former crown grand"),
    surnames=words("king queen prince duke earl pope bishop judge justice lord general"),
    regions=words(
        """north south east west northern southern eastern western northeastern northwestern
        southeastern southwestern central mainland downtown rural urban coastal upper lower"""
    ),
    crowds=words("police staff crew personnel public family team crowd jury press media"),
    kin=words(
        """wife husband widow widower spouse son daughter father mother brother sister uncle aunt
        nephew niece cousin grandson granddaughter grandfather grandmother"""
    ),
    sayings=words(
        """say says said tell tells told add adds added continue continues continued write writes
        wrote explain explains explained insist insists insisted warn warns warned argue argues
        argued claim claims claimed admit admits admitted note notes noted state states stated tweet
        tweets tweeted recall recalls recalled"""
    ),
    selves=words("i me my mine myself"),
    groups=words("we us our ours ourselves"),
    name_links=words("of for & de"),
    legal_forms=words("inc ltd limited llc llp plc co corp corporation gmbh ag sa"),
    bodies=words("company firm corporation organization organisation"),
    authorities=words(
        """police congress parliament senate house government court ministry department army navy
        council commission committee agency authority administration office bureau party union"""
    ),
    definers=words("the a an hereinafter hereafter referred to as called , together collectively"),
    calendar=words(
        """monday tuesday wednesday thursday friday saturday sunday january february march april may
        june july august september october november december today yesterday tomorrow"""
    ),
)
