"""Takes `server.png`, of the page of a running `srl serve`. It needs Playwright and Chromium."""

import argparse
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8000")
    url = parser.parse_args().url
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(url)
        page.wait_for_selector("body[aria-busy=false] .fact")
        page.locator(".row", has_text="bought").locator(".fact summary").first.click()
        page.wait_for_selector(".frame")
        page.evaluate("scrollTo(0, 0)")
        page.screenshot(path=Path(__file__).with_suffix(".png"), full_page=True)


if __name__ == "__main__":
    main()
