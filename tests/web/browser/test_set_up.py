"""Setting a chase up, and printing it."""

import re

import pypdfium2
from playwright.sync_api import expect

from tests.support.running_app import NAMES, PARTY


def test_a_pasted_party_and_a_stock_monster_make_a_kit(tab):
    page = tab.page
    tab.click(tab.link("Print handouts"))
    tab.paste(PARTY)
    expect(page.get_by_role("status").filter(has_text=NAMES[-1])).to_contain_text(NAMES[0])
    page.get_by_label("Add a stock character").last.select_option(label="Werewolf")
    tab.settle()
    tab.press("Print handouts")
    expect(page.get_by_role("img", name="Page 1", exact=True)).not_to_have_js_property("naturalWidth", 0)
    previews = page.get_by_role("img", name=re.compile(r"^Page \d")).count()
    with page.expect_download() as download:
        tab.press("Download the PDF")
    assert download.value.suggested_filename.endswith(".pdf")
    with pypdfium2.PdfDocument(download.value.path()) as kit:
        assert len(kit) == previews
        text = " ".join(sheet.get_textpage().get_text_range() for sheet in kit).lower()
    assert [name for name in (*NAMES, "werewolf") if name.lower() not in text] == []
    assert "nell harrow" not in text
    tab.audit()


def test_a_wrong_value_is_marked_and_the_odds_come_rough_and_then_fine(tab):
    page, held = tab.page, []
    tab.click(tab.link("Play solo"))
    odds = page.get_by_role("complementary", name="The odds")
    name, con = (page.get_by_role("textbox", name=label, exact=True).first for label in ("Name", "CON"))
    name.fill("Odile Marsh")
    con.fill("lots")
    expect(con).to_have_attribute("aria-invalid", "true")
    expect(con).to_have_accessible_description(re.compile("lots"))
    expect(con).to_be_focused()
    expect(odds.get_by_role("meter")).to_be_hidden()
    tab.audit()

    tab.press("Play solo")
    expect(tab.alert).to_be_visible()
    expect(con).to_have_attribute("aria-invalid", "true")
    expect(name).to_have_value("Odile Marsh")

    page.route("**/odds?fine", lambda route: held.append(route))
    with page.expect_request("**/odds?fine"):
        con.fill("70")
    expect(odds).to_contain_text("To within")
    expect(con).not_to_have_attribute("aria-invalid", "true")
    assert con.get_attribute("aria-describedby") is None
    rough = odds.text_content()
    held.pop().continue_()
    expect(odds).not_to_have_text(rough)
    expect(odds.get_by_role("meter")).to_be_visible()


def test_what_is_done_while_an_answer_is_on_its_way_is_kept(tab):
    page, held = tab.page, []
    tab.click(tab.link("Play solo"))
    page.route("**/set-up?for=solo", lambda route: held.append(route), times=1)
    with page.expect_request("**/set-up?for=solo"):
        page.get_by_label("Add a stock character").last.select_option(label="Werewolf")
    title = page.get_by_role("textbox", name="Title")
    title.fill("The Long Way")
    held.pop().continue_()
    expect(page.get_by_role("button", name="Remove the werewolf")).to_be_visible()
    page.keyboard.type(" Home")
    expect(title).to_have_value("The Long Way Home")
