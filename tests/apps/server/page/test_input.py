"""Giving the page a text or a file, and what it says when that fails."""

import io
import zipfile

import pytest

from tests.apps.server.page.steps import (
    LONG,
    choose,
    downloaded,
    expect,
    is_in_sight,
    label,
    send,
    settle,
)

GERMAN = "Der Käufer darf die Ware nicht verkaufen. Der Mieter muss die Miete pünktlich zahlen."
# It is more than one batch, and the tests' model waits at the last sentence.
HELD = f"{LONG} {'Bo left. ' * 40}Hold the door."


def workbook(**sheets):
    """In OpenDocument's format."""
    kind, space = (
        "application/vnd.oasis.opendocument.spreadsheet",
        "urn:oasis:names:tc:opendocument",
    )
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(
            f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows
        )
        + "</table:table>"
        for name, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{name}="{space}:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(content := io.BytesIO(), "w") as file:
        file.writestr("mimetype", kind)
        file.writestr("META-INF/manifest.xml", "<manifest/>")
        file.writestr(
            "content.xml", f"<office:document-content {spaces}>{body}</office:document-content>"
        )
    return content.getvalue()


def test_it_opens_on_a_labelled_example_that_can_be_edited(page):
    expect(page.locator(".fact").first).to_contain_text("Halden Foods")
    expect(page.locator(".fact").first).to_be_in_viewport()
    expect(page.locator("#title")).to_have_text("Example: News · 2021-03-04")
    expect(page.locator("#stale")).to_be_hidden()
    page.fill("#text", page.input_value("#text").replace("Halden", "Norvex"))
    expect(page.locator("#stale")).to_be_visible()
    page.click("#label")
    expect(page.locator(".fact").first).to_contain_text("Norvex Foods")
    expect(page.locator("#stale")).to_be_hidden()


def test_what_was_typed_outlasts_an_example_and_a_reload(page):
    page.fill("#text", "Ann sold the van.")
    page.reload()
    expect(page.locator("#text")).to_have_value("Ann sold the van.")
    page.click("#examples button:has-text('Contract')")
    expect(page.locator(".fact").first).to_contain_text("tenant")
    page.reload()
    page.click("#examples button:has-text('Yours: Ann sold')")
    expect(page.locator("#text")).to_have_value("Ann sold the van.")
    expect(page.locator(".fact")).to_contain_text(["Ann sold the van"])


def test_a_text_in_another_language_gets_a_control_and_a_command(page):
    send(page, GERMAN)
    expect(page.locator("#problem code").last).to_have_text("srl serve xx")
    expect(page.locator("#problem")).not_to_contain_text("any_language")
    page.click("#anyway")
    expect(page.locator(".sentence").first).to_contain_text("Der Käufer")
    expect(page.locator("#problem")).to_be_hidden()
    page.click("#curl")
    expect(page.locator("#command")).to_contain_text('"any_language": true')


def test_a_refused_file_leaves_the_results_and_offers_its_encoding(page):
    facts = label(page, "Ann sold the van.")
    choose(page, "note.txt", "Zoë paid £5.".encode("cp1252"))
    expect(page.locator("#problem")).to_contain_text("Choose its encoding from the list")
    expect(page.locator("#problem")).not_to_contain_text("field")
    expect(page.locator("#encoding")).to_be_focused()
    assert [fact["subject"] for fact in downloaded(page, "json")] == ["Ann"]
    page.select_option("#encoding", label="Western (Windows-1252)")
    expect(facts).to_contain_text(["Zoë"])
    expect(page.locator("#problem")).to_be_hidden()


def test_an_error_names_the_command_and_goes_with_its_file(page):
    choose(page, "notes.xml", b"<?xml version='1.0'?><a>Ann left.</a>")
    expect(page.locator("#problem code")).to_have_text(["srl label", "--input-format"])
    page.click("#remove")
    expect(page.locator("#problem")).to_be_hidden()


def test_the_key_goes_with_what_is_in_the_form_now(page, serve):
    page.goto(serve(key="secret").url)
    expect(page.locator("#key")).to_be_focused()
    page.fill("#key", "wrong")
    page.click("#unlock button")
    expect(page.locator("#problem")).to_contain_text("not the right one")
    choose(page, "note.txt", b"Bo left.")
    page.click("#remove")
    page.fill("#text", "Ann sold the van.")
    page.fill("#key", "secret")
    page.click("#unlock button")
    expect(page.locator(".sentence")).to_have_text(["Ann sold the van."])


def test_progress_stays_in_sight_and_what_was_stopped_can_be_saved(page, serve, model):
    page.goto(serve().url)
    settle(page)
    send(page, HELD)
    expect(page.locator("#stage")).to_contain_text("of 161 sentences")
    expect(page.locator("#csv")).to_be_disabled()
    page.evaluate("scrollTo(0, 2000)")
    assert is_in_sight(page.locator("#stop")) and is_in_sight(page.locator("#search"))
    page.click("#stop")
    expect(page.locator("#partial")).to_contain_text("of 161 sentences")
    assert 0 < len(downloaded(page, "csv")) <= 160
    page.click("#curl")
    expect(page.locator("#command-note")).to_contain_text("It labels all 161 sentences")


def test_a_click_is_not_lost_to_the_sentences_that_come_meanwhile(page, serve, model):
    page.goto(serve().url)
    settle(page)
    send(page, HELD)
    expect(page.locator("#stage")).to_contain_text("of 161 sentences")
    entity = page.locator("#entities button:has-text('Tom Reed')")
    entity.hover()
    page.mouse.down()
    model.go.set()
    settle(page)
    # It has moved up into the place of the progress bar.
    entity.hover()
    page.mouse.up()
    expect(page.locator("#story h3")).to_have_text("Tom Reed")
    expect(page.locator(".row").last).to_contain_text("sold 129 vans")


@pytest.mark.parametrize("name", ["reviews.csv", "reviews.txt"])
def test_a_table_offers_its_columns_and_numbers_its_rows_as_a_spreadsheet_does(page, name):
    rows = b"stars,review,shop\n5,I loved it.,Leeds\n1,It broke.,York\n2,We left.,Hull\n"
    choose(page, name, rows + b'3,It works.,"Bath\nSpa"\n\n4,We ate.,Ely\n')
    expect(page.locator("#problem.question")).to_be_visible()
    page.select_option("#column", "review")
    expect(page.locator(".row .place")).to_have_text([f"row {at}" for at in (2, 3, 4, 5, 7)])
    expect(page.locator(".fact").first).to_contain_text("loved")


def test_a_workbook_keeps_offering_all_its_sheets(page):
    pytest.importorskip("python_calamine")
    may = [["Reviews"], ["stars", "review"], ["5", "I loved it."]]
    choose(page, "shop.ods", workbook(May=may, June=[["stars", "review"], ["1", "It broke."]]))
    page.select_option("#sheet", "May")
    settle(page)
    expect(page.locator("#sheet option")).to_have_text(["Choose…", "May", "June"])
    page.select_option("#column", "review")
    expect(page.locator(".row")).to_contain_text(["row 3I loved it."])
    page.select_option("#sheet", "June")
    expect(page.locator(".row")).to_contain_text(["row 2It broke."])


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
