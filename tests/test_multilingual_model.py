"""The ready model `xx`, as a user gets it."""

import json

import pytest

import srl_plugins
from srl_plugins.apps.commands.main import main
from tests.hub import fetch
from tests.languages.test_many import SOLD, SWEDISH


@pytest.fixture(scope="module")
def xx(english):
    fetch("xx")
    return srl_plugins.load("xx")


@pytest.mark.parametrize("code", SOLD)
def test_a_denial_is_negated_in_each_language(xx, code):
    result = xx.label(SOLD[code])
    (fact,) = result.facts
    assert fact.negated and fact.stance == "asserted"
    assert SOLD[code].startswith(fact.subject) and fact.subject == fact.agent
    assert fact.roleset is None and fact.subject_name is None
    assert result.to_records()[0].get("language", "en") == code


def test_a_german_ban_is_asserted(xx):
    (fact,) = xx.label("Der Käufer darf die Ware nicht verkaufen.").facts
    assert (fact.subject, fact.object, fact.norm) == ("Der Käufer", "die Ware", "ban")
    assert fact.negated and fact.stance == "asserted"


@pytest.mark.xfail(reason="it takes `kalan` for a verb", strict=True)
def test_a_noun_that_looks_like_a_verb_gets_no_frame(xx):
    assert [frame.index for frame in xx.label("Kissa söi ison kalan.").frames] == [1]


def test_a_folder_of_many_languages_is_labelled_and_read_back(xx, tmp_path, capfd):
    for name, text in (("a", SOLD["de"]), ("b", SWEDISH), ("c", SOLD["pl"])):
        (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")
    assert main(["label", "xx", str(tmp_path), "--skip-bad"]) == 0
    output, messages = capfd.readouterr()
    assert [json.loads(line)["language"] for line in output.splitlines()] == ["de", "pl"]
    assert "Swedish" in messages
    (saved := tmp_path / "saved.jsonl").write_text(output, encoding="utf-8")
    facts = [fact for result in srl_plugins.read_results(saved) for fact in result.facts]
    assert [fact.negated for fact in facts] == [True, True]


def test_a_language_that_is_given_is_used_and_checked(xx, tmp_path, capfd):
    (file := tmp_path / "a.txt").write_text("Al no paga.", encoding="utf-8")
    assert main(["label", "xx", str(file), "--language", "it"]) == 0
    assert json.loads(capfd.readouterr().out)["language"] == "it"
    assert main(["label", "xx", str(file), "--language", "sv"]) == 1
    assert "does not know the language 'sv'" in capfd.readouterr().err


def test_an_unknown_language_that_is_labelled_anyway_asserts_nothing(xx, monkeypatch):
    monkeypatch.setattr(xx, "any_language", True)
    assert {fact.stance for fact in xx.label(SWEDISH).facts} == {"supposed"}


def test_the_english_model_names_it(english):
    with pytest.raises(srl_plugins.InputError, match="The ready model `xx` knows German"):
        english.label(SOLD["de"])


def test_a_request_to_the_server_may_name_its_language(xx):
    pytest.importorskip("fastapi")
    from tests.apps.server.servers import Watched, in_thread

    with in_thread(Watched(xx)) as client:
        found, named, unknown = (
            client.post("/label", json={"texts": [text], "language": code})
            for text, code in ((SOLD["pt"][:13], ""), ("Petr, Anna.", "cs"), ("Petr, Anna.", "sv"))
        )
        schema = client.get("/openapi.json").json()["components"]["schemas"]["Texts"]
    assert set(schema["properties"]["language"]["enum"]) == {"", *SOLD}
    assert '"language":"pt"' in found.text and '"language":"cs"' in named.text
    assert unknown.status_code == 422 and "does not know" in unknown.text
