"""What a reader does at the page."""

import csv
import json

import pytest

from tests.apps.server.servers import PATIENCE

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=1000 * PATIENCE)

ARTICLE = """Nora Vance buys two bakeries

Nora Vance sold her farm in 2015. Nora Vance founded Halden Foods in 2009. \
Nora Vance said that the bank closed the depot. Nora Vance never met Tom Reed. \
Tom Reed said that Nora Vance bought a mill. The rain stopped."""
LEASE = (
    "The tenant must notify the landlord. The tenant shall not keep animals. "
    "The landlord shall not disturb the tenant. The landlord may inspect the flat."
)
# It is several screens long, and the first person is in every fifth sentence.
LONG = " ".join(
    f"{'Tom Reed' if at % 5 else 'Nora Vance'} sold {at} vans." for at in range(10, 130)
)


def settle(page):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def send(page, text):
    if page.is_hidden("#input"):
        page.click("#edit")
    page.fill("#text", text)
    page.press("#text", "Control+Enter")


def label(page, text):
    send(page, text)
    settle(page)
    expect(page.locator("#problem")).to_be_hidden()
    return page.locator(".fact")


def choose(page, name, content):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": content})
    settle(page)


def choose_entity(page, name):
    page.click(f"#entities button:has-text('{name}')")


def downloaded(page, name):
    with page.expect_download() as download:
        page.click(f"#{name}")
    with open(download.value.path(), encoding="utf-8-sig") as file:
        return list(csv.DictReader(file)) if name == "csv" else json.load(file)


def top_of(locator):
    return round(locator.bounding_box()["y"])


def is_in_sight(locator):
    """Whether it is on the screen, with nothing over its top."""
    return locator.evaluate(
        """(node) => {
          const { left, top, width } = node.getBoundingClientRect();
          return node.contains(document.elementFromPoint(left + width / 2, top + 3));
        }"""
    )
