"""What is typed into the set-up outlasts a reload, and an Undo cannot take it away."""

import re

from playwright.sync_api import expect

from tests.support.tabs import Tab


def box(tab, name):
    return tab.page.get_by_role("textbox", name=name, exact=True).first


def open_set_up(tab):
    tab.click(tab.link("Play solo"))
    expect(tab.page.get_by_role("meter")).to_be_visible()


def test_a_reload_keeps_what_the_application_has_not_heard_of(tab, context):
    page = tab.page
    open_set_up(tab)
    page.evaluate("() => { window.fetch = () => new Promise(() => {}); }")  # until the reload
    box(tab, "Name").fill("Odile Marsh")
    box(tab, "DEX").fill("")
    page.get_by_text("Paste a stat block").first.click()
    page.get_by_role("textbox", name="Stat blocks").first.fill("half a stat block")
    with page.expect_response("**/set-up/odds"):
        page.reload()
    expect(box(tab, "Name")).to_have_value("Odile Marsh")
    expect(box(tab, "DEX")).to_have_value("")
    expect(page.get_by_role("meter")).to_be_visible()

    # Once it has been heard, this tab does not lay it over what another has typed since.
    second = Tab(context.new_page())
    second.page.goto("/set-up")
    expect(box(second, "Name")).to_have_value("Odile Marsh")
    with second.page.expect_response(lambda reply: "Wen Li" in (reply.request.post_data or "")):
        box(second, "Name").fill("Wen Li")
    page.reload()
    expect(box(tab, "Name")).to_have_value("Wen Li")
    expect(page.get_by_role("textbox", name="Stat blocks").first).to_have_value("half a stat block")


def test_a_reload_keeps_a_switch_that_was_on_its_way(tab):
    page = tab.page
    open_set_up(tab)
    page.evaluate("() => { window.fetch = () => new Promise(() => {}); }")
    box(tab, "Title").fill("The Long Way")
    page.get_by_role("radio", name="Streak").check()
    page.reload()
    expect(box(tab, "Fleeing")).to_be_visible()
    expect(box(tab, "Title")).to_have_value("The Long Way")
    # Asking for the odds saves the set-up, which must not happen once the next test has begun.
    expect(page.get_by_role("meter")).to_be_visible()


def test_undo_takes_the_focus_and_is_withdrawn_by_typing(tab):
    open_set_up(tab)
    tab.press("Remove Nell Harrow")
    expect(tab.button("Undo")).to_be_focused()
    tab.key("Enter")
    box(tab, "DEX").fill("650")
    expect(box(tab, "DEX")).to_have_accessible_description(re.compile("seldom over 100"))
    expect(box(tab, "DEX")).not_to_have_attribute("aria-invalid", "true")
    tab.press("Remove terrain 2")
    expect(tab.button("Undo")).to_be_visible()
    tab.audit()
    box(tab, "DEX").fill("65")
    expect(tab.button("Undo")).to_be_hidden()
    expect(box(tab, "DEX")).to_have_accessible_description("")
