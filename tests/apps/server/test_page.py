"""The page, in Chromium, against the real server."""

import csv
import json
import shutil

import pytest

sync_api = pytest.importorskip("playwright.sync_api")
expect = sync_api.expect
pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
expect.set_options(timeout=30_000)

LEASE = (
    "The tenant must notify the landlord. The tenant shall not keep animals. "
    "No tenant may sublet the flat. The landlord may inspect the flat."
)


@pytest.fixture(scope="module")
def browser():
    with sync_api.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser, server):
    """It may raise no error, and ask no other host."""
    opened, faults = browser.new_page(), []
    opened.on("pageerror", lambda error: faults.append(error))
    opened.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    opened.on("request", lambda asked: "//127.0.0.1:" in asked.url or faults.append(asked.url))
    opened.goto(server.url)
    yield opened
    opened.close()
    assert faults == []


def label(page, text):
    if page.is_visible("#edit"):
        page.click("#edit")
    page.fill("#text", text)
    page.press("#text", "Control+Enter")
    expect(page.locator("#results")).to_be_visible()
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    return page.locator(".fact")


def choose(page, name, content):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": content})


def downloaded(page, name):
    with page.expect_download() as download:
        page.click(f"#{name}")
    with open(download.value.path(), encoding="utf-8-sig") as file:
        return list(csv.DictReader(file)) if name == "csv" else json.load(file)


def test_the_text_takes_the_place_of_the_box_and_a_frame_opens_under_its_fact(page):
    facts = label(page, "Ann did not sell the van, and Bo bought a boat. Mia left.")
    expect(page.locator("#text")).to_be_hidden()
    expect(page.locator(".row").first.locator(".fact")).to_have_count(2)
    facts.nth(1).locator("summary").click()
    expect(facts.nth(1).locator(".frame")).to_contain_text("buy.01")
    facts.first.hover()
    expect(page.locator(".sentence mark")).to_have_text(["Bo", "bought", "a boat"])


def test_a_denial_and_a_report_have_different_badges(page):
    facts = label(page, "The mayor denied that Ann took bribes. Tom said that Bo sold the van.")
    expect(facts.filter(has_text="denied by The mayor")).to_have_count(1)
    expect(facts.filter(has_text="according to Tom")).to_have_count(1)
    page.click("#show-key")
    expect(page.locator("#legend .badge.denied")).to_be_visible()


def test_the_filters_apply_to_the_text_the_downloads_and_the_command(page):
    facts = label(page, LEASE)
    page.click("#norm .ban")
    expect(facts.locator(".badge.ban")).to_have_count(2)
    expect(facts).to_have_count(2)
    for name in ("csv", "json"):
        assert [fact["norm"] for fact in downloaded(page, name)] == ["ban", "ban"]
    page.click("#curl")
    expect(page.locator("#command-note")).to_contain_text("leaves out these filters: kind of rule")
    page.keyboard.press("Escape")
    page.click("#clear")
    page.fill("#search", "must not")
    expect(page.locator("#nothing")).to_be_visible()
    page.fill("#search", "MUST notify")
    expect(facts).to_have_count(1)


def test_an_entity_is_marked_and_drawn_with_its_neighbours(page):
    label(page, "Marie Curie was born in Warsaw. She married Pierre Duval. The rain stopped.")
    page.click("#entities button:has-text('Marie Curie')")
    expect(page.locator("mark.mention")).to_have_text(["Marie Curie", "She"])
    expect(page.locator("#graph")).to_contain_text("Pierre Duval")
    expect(page.locator(".row")).to_have_count(2)


def test_text_shows_as_typed_and_stays_text(page, server):
    label(page, "🇬🇧 Ann paid £240 for <img src=x onerror=alert(1)>, but Bo's <b>van</b> left.")
    page.locator(".frames-toggle").first.click()
    expect(page.locator(".frame").first).to_contain_text("£240")
    expect(page.locator(".frame").first).to_contain_text("🇬🇧")
    expect(page.locator(".sentence").first).to_contain_text("<img src=x onerror=alert(1)>")
    expect(page.locator("#results img, #results b:text-is('van')")).to_have_count(0)
    assert "default-src 'none'" in server.get("/").headers["Content-Security-Policy"]


def test_what_was_typed_outlasts_an_example_and_a_reload(page):
    page.fill("#text", "Ann sold the van.")
    page.click("#examples button:has-text('News')")
    expect(page.locator(".fact").first).to_contain_text("Halden Foods")
    page.reload()
    expect(page.locator("#text")).to_have_value("Ann sold the van.")


def test_edited_text_does_not_lead_back_to_its_old_results(page):
    label(page, "Ann sold the van.")
    page.click("#edit")
    expect(page.locator("#back")).to_be_visible()
    page.fill("#text", "Ann kept the van.")
    expect(page.locator("#back")).to_be_hidden()
    expect(page.locator("#results")).to_be_hidden()


@pytest.mark.parametrize("name", ["reviews.csv", "reviews.txt"])
def test_a_table_offers_its_columns(page, name):
    choose(
        page, name, b"stars,review,shop\n5,I loved it.,Leeds\n1,It broke.,York\n2,We left.,Hull\n"
    )
    expect(page.locator("#problem.question")).to_be_visible()
    page.select_option("#column", "review")
    expect(page.locator(".row .place")).to_contain_text(["row 1", "row 2"])
    expect(page.locator(".fact").first).to_contain_text("loved")


def test_a_file_that_has_changed_is_not_blamed_on_the_server(page, tmp_path):
    (file := tmp_path / "sale.md").write_text("# Sales\n\nAnn _never_ sold it.\n")
    page.set_input_files("#file", file)
    expect(page.locator(".fact")).to_contain_text(["never sold"])
    file.unlink()
    page.click("#edit")
    page.click("#label")
    expect(page.locator("#problem")).to_contain_text("changed or moved since you chose it")


def test_the_page_starts_from_the_servers_options(page, serve):
    page.goto(serve(options={"min_confidence": 0.4, "auxiliaries": False}).url)
    label(page, "Ann has sold the van.")
    expect(page.locator("#least")).to_have_value("40")
    expect(page.locator(".frames-toggle")).to_have_text("1 frame")


@pytest.mark.parametrize("sent", [5000, 4999])
def test_a_long_document_on_a_phone_is_downloaded_whole_or_not_at_all(page, sent):
    page.set_viewport_size({"width": 360, "height": 700})

    def repeated(route):
        opening, sentence = route.fetch().text().splitlines()
        lines = [json.dumps(json.loads(opening) | {"count": 5000}), *[sentence] * sent]
        route.fulfill(body="\n".join(lines) + "\n")

    page.route("**/page/label", repeated)
    facts = label(page, "Ann sold the van.")
    expect(facts).to_have_count(100)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(facts).to_have_count(200)
    page.fill("#search", "van")
    assert page.evaluate("scrollY") == 0
    if sent == 5000:
        assert len(downloaded(page, "csv")) == 5000
    else:
        expect(page.locator("#csv")).to_be_disabled()
