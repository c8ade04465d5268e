"""Solo play, from Home to the next chase."""

import pytest
from playwright.sync_api import expect

from tests.support.tabs import PHONE, Tab

# Animations are noted as they start, since a slow machine might look only after they had ended.
WATCH_MOTION = """() => {
  window.moved = [];
  for (const name of ["animationstart", "transitionrun"]) {
    addEventListener(name, ({ target }) => target.closest("[aria-label]") && moved.push(target));
  }
}"""
HAS_MOVED = """async (part) => {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  return moved.some((element) => part.contains(element));
}"""


def test_two_taps_on_a_phone_begin_a_chase_and_its_end_leads_to_the_next(tab):
    def tap(control):
        expect(control).to_be_in_viewport()
        control.tap()
        tab.settle()

    tab.page.set_viewport_size(PHONE)
    tap(tab.link("Play solo"))
    tap(tab.button("Play solo"))
    assert tab.play_out(lambda: tap(tab.advised)) > 1
    expect(tab.story.get_by_role("article").last).to_be_in_viewport()
    tab.audit()

    first, title = tab.page.url, tab.page.get_by_role("heading", level=1).text_content()
    journal = tab.opened_by(tab.link("Read or print")).page
    expect(journal.get_by_role("heading", name=title).first).to_be_visible()
    journal.close()

    tap(tab.button("The next chase"))
    assert tab.page.url != first
    expect(tab.board).to_contain_text("Nell Harrow")
    tab.click(tab.link("playaid"))
    expect(tab.page.get_by_role("button", name="Delete")).to_have_count(2)
    expect(tab.link(title).first).to_be_visible()
    tab.audit()


def test_keys_do_all_of_it(tab):
    for control in (tab.link("Play solo"), tab.button("Play solo")):
        tab.tab_to(control, "Tab" if tab.page.title().startswith("Home") else "Shift+Tab")
        tab.key("Enter")
    expect(tab.question).to_be_focused()

    before = tab.standing()
    tab.key("1")
    assert tab.standing() != before
    tab.key("u")
    assert tab.standing() == before

    tab.key("o")
    expect(tab.dialog).to_be_visible()
    tab.key("Escape")
    tab.key("n")
    tab.page.keyboard.type("I run on.")  # whose letters are also keys
    tab.key("Enter")
    expect(tab.story.get_by_text("I run on.", exact=True)).to_be_visible()
    expect(tab.page.get_by_role("status").last).to_contain_text("I run on.")

    assert tab.play_out(lambda: tab.key("Enter")) > 1
    first = tab.page.url
    tab.tab_to(tab.button("The next chase"))
    tab.key("Enter")
    assert tab.page.url != first
    expect(tab.question).to_be_focused()


def test_every_dialog_can_be_read(tab):
    tab.begin_solo()
    tab.audit()
    for names in (["Oracle"], ["Note"], ["Ruling"], ["Rewrite paragraph 1"], ["More", "Set the next"]):
        for name in names:
            tab.button(name).first.press("Enter")
            expect(tab.dialog).to_be_visible()
            tab.audit()
        tab.key("Escape")
        expect(tab.dialog).to_be_hidden()


def test_a_refused_dialog_keeps_what_was_written(tab):
    tab.begin_solo()
    while not tab.button("A way of your own").count():
        tab.click(tab.advised)
    tab.press("A way of your own")
    words, skill = (tab.dialog.get_by_role("textbox", name=name) for name in ("What do you do", "The skill"))
    words.fill("I swing across on the bell rope.")
    skill.fill("9999")
    tab.press("Try it")
    expect(tab.dialog.get_by_role("alert")).to_be_visible()
    expect(words).to_have_value("I swing across on the bell rope.")
    tab.audit()
    skill.fill("Jump 50")
    tab.press("Try it")
    expect(tab.story).to_contain_text("I swing across on the bell rope.")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_marker_slides_and_words_arrive_unless_motion_is_reduced(context, motion, moves):
    tab = Tab(context.new_page())
    tab.page.emulate_media(reduced_motion=motion)
    tab.page.goto("/set-up?for=solo")
    tab.press("Play solo")
    tab.page.evaluate(WATCH_MOTION)
    start = tab.track.get_attribute("aria-label")
    while tab.track.get_attribute("aria-label") == start:
        tab.key("Enter")
    assert [part.evaluate(HAS_MOVED) for part in (tab.track, tab.story)] == [moves, moves]
