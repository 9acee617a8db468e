"""Finding one's way in a labelled text."""

import json

import pytest

from tests.apps.server.page.steps import (
    LEASE,
    LONG,
    choose_entity,
    downloaded,
    expect,
    is_in_sight,
    label,
    settle,
    top_of,
)


def test_a_frame_opens_under_its_fact_and_the_pointer_marks_its_own_facts_words(page):
    facts = label(page, "Ann sold the van, and Bo bought a boat. Mia left.")
    expect(page.locator("#text")).to_be_hidden()
    expect(page.locator(".row").first.locator(".fact")).to_have_count(2)
    facts.nth(1).locator("summary").click()
    expect(facts.nth(1).locator(".frame")).to_contain_text("buy.01")
    facts.first.hover()
    expect(page.locator(".sentence mark")).to_have_text(["Ann", "sold", "the van"])
    page.hover("h1")
    expect(page.locator(".sentence mark")).to_have_text(["Bo", "bought", "a boat"])


def test_a_denial_and_a_report_have_different_badges(page):
    facts = label(page, "The mayor denied that Ann took bribes. Tom said that Bo sold the van.")
    expect(facts.filter(has_text="denied by The mayor")).to_have_count(1)
    expect(facts.filter(has_text="according to Tom")).to_have_count(1)
    page.click("#show-key")
    expect(page.locator("#legend .badge.denied")).to_be_visible()


def test_the_filters_apply_to_the_text_the_downloads_and_the_command(page):
    label(page, LEASE)
    page.click("#norm .ban")
    expect(page.locator(".line")).to_have_count(2)
    expect(page.locator(".line .badge.ban")).to_have_count(2)
    for name in ("csv", "json"):
        assert [fact["norm"] for fact in downloaded(page, name)] == ["ban", "ban"]
    page.click("#curl")
    expect(page.locator("#command-note")).to_contain_text("leaves out these filters: kind of rule")


def test_the_search_takes_plurals_the_start_of_a_word_and_signs(page):
    label(page, "Ann keeps pets. Bo sold petrol. Cy paid £240 for a carpet. Di’s city grew 5%.")
    for query, found in {
        "pet": ["pets", "pet"],
        "pet ": ["pets"],
        "PETR": ["petr"],
        "carpets": ["carpet"],
        "cities": ["city"],
        "di's": ["Di’s"],
        "£": ["£"],
        "£24": ["£24"],
        "%": ["%"],
        "petrol bo": ["Bo", "petrol"],
        "petrol ann": [],
        "(.*": [],
    }.items():
        page.fill("#search", query)
        assert page.locator("mark.found").all_inner_texts() == found, query
        assert page.is_visible("#nothing") == (not found), query
    page.fill("#search", "pet")
    page.press("#search", "Enter")
    expect(page.locator(".row")).to_have_count(1)


def test_the_reader_keeps_their_place(page):
    label(page, LONG)
    row = page.locator(".row", has_text="sold 70 vans")
    row.evaluate("(row) => scrollBy(0, row.getBoundingClientRect().top - 200)")
    choose_entity(page, "Nora Vance")
    assert is_in_sight(page.locator("#story h3"))
    page.go_back()
    expect(page.locator("#story")).to_be_empty()
    assert top_of(row) == 200
    choose_entity(page, "Nora Vance")
    choose_entity(page, "Nora Vance")
    assert top_of(row) == 200
    page.reload()
    settle(page)
    assert top_of(row) == 200
    # From among an entity's sentences, the text opens around the one that is being read.
    choose_entity(page, "Nora Vance")
    row = page.locator(".row", has_text="sold 30 vans")
    row.evaluate("(row) => scrollBy(0, row.getBoundingClientRect().top - 40)")
    # Playwright's own click would first scroll to where the toolbar stands in the text.
    clear = page.locator("#clear").bounding_box()
    page.mouse.click(clear["x"] + 10, clear["y"] + 10)
    expect(page.locator(".row", has_text="sold 31 vans")).to_be_in_viewport()
    assert top_of(row) == 40


def test_the_toolbar_covers_no_control_that_has_the_focus(page):
    label(page, LONG).nth(40).locator("summary").focus()
    for _ in range(24):
        page.keyboard.press("Shift+Tab")
        assert is_in_sight(page.locator(":focus"))
    before = page.evaluate("scrollY")
    page.keyboard.press("/")
    expect(page.locator("#search")).to_be_focused()
    assert page.evaluate("scrollY") == before > 0


def test_on_a_phone_frames_open_in_sight_and_in_the_dark_they_are_dark(phone):
    phone.emulate_media(color_scheme="dark")
    label(phone, "Ann left. " * 8 + "Ann sold vans, Bo bought boats, and Cy painted doors.")
    toggle = phone.locator(".frames-toggle").last
    toggle.evaluate("(node) => node.scrollIntoView({block: 'end'})")
    toggle.click()
    expect(phone.locator(".frame").first).to_be_in_viewport(ratio=1)
    colours = phone.locator(".srl, .srl .span").evaluate_all(
        "(nodes) => nodes.map((node) => getComputedStyle(node).backgroundColor.match(/\\d+/g))"
    )
    assert len(colours) > 3 and max(int(value) for colour in colours for value in colour) < 128


def test_text_shows_as_typed_and_stays_text(page, server):
    label(page, "🇬🇧 Ann paid £240 for <img src=x onerror=alert(1)>, but Bo's <b>van</b> left.")
    page.locator(".frames-toggle").first.click()
    expect(page.locator(".frame").first).to_contain_text("£240")
    expect(page.locator(".frame").first).to_contain_text("🇬🇧")
    expect(page.locator(".sentence").first).to_contain_text("<img src=x onerror=alert(1)>")
    expect(page.locator("#results img, #results b:text-is('van')")).to_have_count(0)
    assert "default-src 'none'" in server.get("/").headers["Content-Security-Policy"]


@pytest.mark.parametrize("sent", [500, 499])
def test_a_long_document_is_drawn_in_parts_and_says_if_it_is_cut_short(phone, sent):
    def repeated(route):
        opening, sentence = route.fetch().text().splitlines()
        lines = [json.dumps(json.loads(opening) | {"count": 500}), *[sentence] * sent]
        route.fulfill(body="\n".join(lines) + "\n")

    phone.route("**/page/label", repeated)
    phone.fill("#text", "Ann sold the van.")
    phone.click("#label")
    settle(phone)
    expect(phone.locator(".fact")).to_have_count(100)
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    phone.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(phone.locator(".fact")).to_have_count(200)
    assert is_in_sight(phone.locator("#problem")) == (sent < 500)
    phone.fill("#search", "van")
    assert phone.evaluate("scrollY") == 0
    assert phone.is_visible("#partial") == (sent < 500)
    assert len(downloaded(phone, "csv")) == sent
