"""What the rest of a pipeline may do to a `Doc` that has frames and facts."""

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from srl_plugins import InputError

TEXT = "Mary Ann Lee sold the old van. Bo Diaz said that he did not buy it."


@pytest.fixture
def nlp(english):
    pipeline = spacy.blank("en")
    pipeline.add_pipe("srl")
    return pipeline


def described(doc):
    return [
        (doc[frame.attrs["predicate"]].text, [(span.label_, span.text) for span in frame])
        for frame in doc._.frames
    ]


def test_merged_entities_leave_the_frames_their_words(nlp):
    before = described(nlp(TEXT))
    names = [{"label": "PERSON", "pattern": name} for name in ("Mary Ann Lee", "Bo Diaz")]
    nlp.add_pipe("entity_ruler").add_patterns(names)
    nlp.add_pipe("merge_entities")
    doc = nlp(TEXT)
    assert doc[0].text == "Mary Ann Lee" and described(doc) == before != []
    assert doc[doc._.frames[-1].attrs["parent"]].text == "said"
    assert described(Doc(nlp.vocab).from_bytes(doc.to_bytes())) == before


@pytest.mark.parametrize(
    "again",
    [
        lambda doc: Doc(doc.vocab).from_bytes(doc.to_bytes()),
        lambda doc: next(DocBin(docs=[doc]).get_docs(doc.vocab)),
        Doc.copy,
    ],
)
def test_a_merged_doc_is_saved_before_its_frames_are_read(nlp, again):
    before, doc = described(nlp(TEXT)), nlp(TEXT)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:3])
    assert described(again(doc)) == before


def test_a_split_token_leaves_the_frames_their_words(nlp):
    doc = nlp(TEXT)
    before = described(doc)
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[0], ["Ma", "ry"], heads=[(doc[0], 1), doc[1]])
    assert described(doc) == before


def test_a_users_own_groups_are_kept(nlp):
    doc = nlp.make_doc(TEXT)
    doc.spans["srl_gold"] = [doc[0:3]]
    doc = nlp(nlp(doc))
    assert [span.text for span in doc.spans["srl_gold"]] == ["Mary Ann Lee"]
    assert described(doc) == described(nlp(TEXT))


def test_the_error_handler_gets_a_bad_text_and_the_others_are_labelled(nlp):
    texts, failed = ["Al ran.", "a " * 5001, "Bo ate."], []
    with pytest.raises(InputError, match="5,000 words"):
        list(nlp.pipe(texts))
    nlp.set_error_handler(lambda name, component, docs, error: failed.extend(docs))
    assert [described(doc)[0][0] for doc in nlp.pipe(texts)] == ["ran", "ate"]
    nlp(texts[1])
    assert [doc.text for doc in failed] == [texts[1]] * 2


def test_facts_are_those_of_the_labeller_and_are_stored(nlp, english):
    text = f"{TEXT}\n\nThe tenant shall not:\n(a) paint the walls;\n(b) keep a dog."
    doc = nlp(text)
    facts = [(fact.subject, fact.relation, fact.object, fact.negated) for fact in doc._.facts]
    assert facts == [
        (fact.subject, fact.relation, fact.object, fact.negated)
        for fact in english.label(text).facts
    ]
    assert ("The tenant", "shall not keep", "a dog", True) in facts
    assert doc._.frames[-1].attrs["negated"] and doc._.frames[-1].attrs["modality"] == "obligation"
    (stored,) = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(nlp.vocab)
    assert stored._.facts == doc._.facts
    with pytest.raises(InputError, match="Run the component on it again"):
        _ = Doc.from_docs([doc, doc])._.facts
