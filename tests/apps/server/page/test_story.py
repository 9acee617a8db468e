"""One person's story, and one party's terms."""

import json

from tests.apps.server.page.steps import (
    ARTICLE,
    LEASE,
    choose,
    choose_entity,
    downloaded,
    expect,
    is_in_sight,
    label,
)


def lines(page, name):
    return page.locator(f".story-{name} .line > summary")


def test_a_story_parts_what_was_done_from_what_was_said(page):
    label(page, ARTICLE)
    choose_entity(page, "Nora Vance")
    expect(lines(page, "timeline").locator("time")).to_have_text(["2009", "2015"])
    expect(lines(page, "did")).to_contain_text(["buys", "sold", "founded", "never met"])
    expect(page.locator(".story-did")).not_to_contain_text("said")
    expect(page.locator(".story-did")).not_to_contain_text("mill")
    expect(lines(page, "said")).to_have_count(1)
    expect(lines(page, "said")).to_contain_text("the bank closed the depot")
    expect(lines(page, "other")).to_have_count(1)
    expect(lines(page, "other")).to_contain_text("Tom Reed said")
    expect(page.locator(".row")).to_have_count(6)
    expect(page.locator("mark.mention").first).to_have_text("Nora Vance")
    lines(page, "said").click()
    page.click(".story-said button:has-text('Show in the text')")
    expect(page.locator(".row")).to_have_count(7)
    expect(page.locator(".row.sought")).to_contain_text("closed the depot")
    page.go_back()
    expect(page.locator(".story-said .line[open]")).to_be_visible()


def test_a_timeline_asks_for_the_documents_date_and_stays_open_when_it_gets_it(page):
    label(page, "Tom Reed sold the van yesterday.")
    choose_entity(page, "Tom Reed")
    expect(lines(page, "timeline")).to_have_count(0)
    page.click(".story-timeline button:has-text('Set its date')")
    page.fill("#date:focus", "2021-03-04")
    page.click("#label")
    expect(lines(page, "timeline").locator("time")).to_have_text(["2021-03-03"])
    expect(page.locator("#title")).to_have_text("Your text · 2021-03-04")


def test_the_picture_has_only_entities_and_labelled_lines_and_takes_the_keyboard(page):
    label(page, ARTICLE)
    choose_entity(page, "Nora Vance")
    expect(page.locator(".branch button")).to_have_text(["Halden Foods", "Tom Reed"])
    expect(page.locator(".tie.outward bdi")).to_have_text(["founded", "never met"])
    expect(page.locator(".tie.negated bdi")).to_have_text(["never met"])
    expect(page.locator(".tie.negated")).to_have_css("border-bottom-style", "dashed")
    lines(page, "other").focus()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#story h3:focus")).to_have_text("Tom Reed")
    expect(page.locator(".tie.inward bdi")).to_have_text(["never met"])


def test_a_story_offers_the_rows_nearby_whose_pronoun_has_no_name(page, server):
    """Each text is labelled alone, so that no model can name a pronoun. Then they are joined."""
    texts = [
        "Tom Reed sold the van.",
        "He bought a boat.",
        "It sank.",
        "Rain fell. " * 3,
        "He left.",
    ]
    answers = [server.post("/page/label", json={"texts": [text]}).text for text in texts]
    opening = json.loads(answers[0].splitlines()[0]) | {"count": 7}
    first, *rest = (json.loads(line) for answer in answers for line in answer.splitlines()[1:])
    joined = [opening, first, *(one | {"opens_document": False, "mentions": []} for one in rest)]
    for fact in (fact for sentence in joined[2:] for fact in sentence["facts"]):
        fact["entities"] = {}
    body = "".join(json.dumps(line) + "\n" for line in joined)
    page.route("**/page/label", lambda route: route.fulfill(body=body))
    label(page, " ".join(texts))
    choose_entity(page, "Tom Reed")
    page.click("summary:has-text('1 row nearby with “he” has no name')")
    lines(page, "unnamed").click()
    expect(page.locator(".story-unnamed .sentence")).to_have_text(" ".join(texts[:2]))
    expect(page.locator(".story-did")).not_to_contain_text("boat")


def test_entities_with_one_name_are_told_apart(page):
    choose(page, "sales.csv", b"shop,note\nEly,Tom Reed sold the van.\nBath,Tom Reed left.\n")
    page.select_option("#column", "note")
    expect(page.locator("#entities .name small")).to_contain_text(["row 2", "row 3"])
    choose_entity(page, "row 3")
    expect(lines(page, "did")).to_contain_text(["left"])


def test_terms_narrow_to_the_party_that_is_bound_and_count_those_that_name_none(page):
    label(page, f"{LEASE} The door must not be painted.")
    terms = page.locator(".line .words")
    page.click("#norm .ban")
    expect(page.locator(".line .lead")).to_have_text(["The tenant", "The landlord", "No party"])
    expect(page.locator("#partyless")).to_be_hidden()
    page.select_option("#party", "tenant")
    expect(terms).to_have_text(["The tenant shall not keep animals."])
    assert [fact["object"] for fact in downloaded(page, "csv")] == ["animals"]
    page.click("#norm .duty")
    expect(terms).to_contain_text(["notify", "keep"])
    expect(terms).to_have_count(2)
    expect(page.locator("#partyless")).to_contain_text("1 other row names no party")
    page.click("#partyless button")
    expect(terms).to_have_text(["The door must not be painted."])
    page.go_back()
    page.fill("#search", "animal")
    expect(terms.locator("mark.found")).to_have_text(["animals"])


def test_on_a_phone_every_chip_is_in_sight_and_a_long_clause_is_short(phone):
    goods = "cats, dogs, birds, snakes, rabbits, goats, horses or pigs"
    label(
        phone,
        f"The tenant shall not keep {goods}. The tenant must pay. The landlord may enter. "
        "Bo said that Ann left. Bo denied that Cy left. If it rains, Di stays. Did Ed leave?",
    )
    expect(phone.locator("#entity-list")).to_have_js_property("open", False)
    chips = phone.locator(".chips .chip:visible").all()
    assert len(chips) >= 7 and all(map(is_in_sight, chips))
    assert phone.locator(".row").first.bounding_box()["height"] < 500
    phone.click(".row button.more")
    expect(phone.locator(".row").first.locator(".fact")).to_have_count(8)
    phone.click("#norm .ban")
    expect(phone.locator(".line")).to_contain_text(goods.replace(" or", ",").split(", "))
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
