"""The page, in Chromium, against the real server."""

import csv
import json
import shutil

import pytest

sync_api = pytest.importorskip("playwright.sync_api")
expect = sync_api.expect
pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_api.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser, server):
    """It has opened, and labelled its example. It may raise no error, and ask no other host."""
    opened, faults = browser.new_page(), []
    opened.on("pageerror", lambda error: faults.append(error))
    opened.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    opened.on("request", lambda asked: server.url in asked.url or faults.append(asked.url))
    opened.goto(server.url)
    expect(opened.locator("#facts tr").first).to_contain_text("Halden Foods")
    yield opened
    opened.close()
    assert faults == []


def label(page, text):
    page.fill("#text", text)
    with page.expect_response("**/page/label"):
        page.press("#text", "Control+Enter")
    expect(page.locator("#results")).to_have_attribute("aria-busy", "false")
    return page.locator("#facts tr")


def test_facts_show_their_standing_and_mark_their_words(page):
    rows = label(page, "Ann did not sell the van. Bo said that Mia might buy a boat.")
    expect(rows.first.locator(".badges")).to_have_text("negated")
    expect(rows.last.locator(".badges")).to_contain_text("hypotheticalsource: Bo")
    rows.last.hover()
    expect(page.locator("#passage mark")).to_have_text(["Mia", "might buy", "a boat"])
    expect(page.locator("#frames")).to_contain_text("agent ARG0")


def test_the_filters_apply_to_the_table_the_downloads_and_the_command(page):
    rows = label(page, "Ann has sold the van. Bo bought a boat.")
    expect(page.locator("#frames")).not_to_contain_text("have.01", use_inner_text=True)
    page.check("#auxiliaries")
    expect(page.locator("#frames")).to_contain_text("have.01", use_inner_text=True)
    page.fill("#search", "BOAT")
    expect(rows).to_have_count(1)
    for name, read in (("csv", lambda file: list(csv.DictReader(file))), ("json", json.load)):
        with page.expect_download() as download:
            page.click(f"#{name}")
        with open(download.value.path(), encoding="utf-8-sig") as file:
            assert [fact["subject"] for fact in read(file)] == ["Bo"]
    page.fill("#search", "")
    page.fill("#least", "100")
    expect(page.locator("#no-facts")).to_contain_text("No fact passes")
    page.click("#curl")
    expect(page.locator("#command")).to_contain_text('"min_confidence": 1,')


def test_users_text_stays_text(page, server):
    label(page, "Ann sent <img src=x onerror=alert(1)> to <b>Bo</b>.")
    expect(page.locator("#passage")).to_contain_text("<img src=x onerror=alert(1)>")
    expect(page.locator("#results img, #results b:text-is('Bo')")).to_have_count(0)
    assert "default-src 'none'" in server.get("/").headers["Content-Security-Policy"]


def test_a_document_is_labelled_and_a_bad_one_is_explained(page):
    def choose(name, content):
        page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": content})

    choose("sale.md", b"# Sales\n\nAnn _never_ sold it.\n")
    expect(page.locator("#facts tr")).to_contain_text(["never sold"])
    choose("reviews.csv", b"stars,review\n5,I loved it.\n")
    expect(page.locator("#problem")).to_contain_text("The columns are stars, review")
    page.fill("#column", "review")
    page.press("#column", "Enter")
    expect(page.locator("#facts tr")).to_contain_text(["loved"])
    expect(page.locator("#problem")).to_be_hidden()


def test_the_keyboard_reaches_the_last_of_five_thousand_facts_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})

    def repeated(route):
        opening, sentence = route.fetch().text().splitlines()
        lines = [json.dumps(json.loads(opening) | {"count": 5000}), *[sentence] * 5000]
        route.fulfill(body="\n".join(lines) + "\n")

    page.route("**/page/label", repeated)
    rows = label(page, "Ann sold the van.")
    expect(page.locator("#count")).to_contain_text("5,000 facts")
    expect(rows).to_have_count(100)
    rows.first.focus()
    page.keyboard.press("End")
    expect(page.locator("#fact-pager")).to_contain_text("4,901–5,000")
    expect(rows.last).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
