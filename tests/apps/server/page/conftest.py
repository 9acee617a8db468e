"""The page, in Chromium, against the real server."""

import shutil

import pytest


# While Playwright runs, so does its event loop, and no other test can start one.
@pytest.fixture(scope="module")
def browser():
    """The tests share a window, since a new one is slow. The page stores only in its own tab."""
    sync_api = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_api.sync_playwright() as driver:
        window = driver.chromium.launch(executable_path=chromium).new_context()
        # A window closes with its last tab.
        window.new_page()
        yield window


@pytest.fixture
def page(browser, server):
    """It has opened on its example. It may raise no error, and ask no other host."""
    from tests.apps.server.page.steps import settle

    opened, faults = browser.new_page(), []
    opened.on("pageerror", lambda error: faults.append(error))
    opened.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    opened.on("request", lambda asked: "//127.0.0.1:" in asked.url or faults.append(asked.url))
    # A browser's first page is slow on a busy machine.
    opened.goto(server.url, timeout=120_000)
    settle(opened)
    yield opened
    opened.close()
    assert faults == []


@pytest.fixture
def phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    return page
