"""A GM with four players, and their screen in a second window."""

import re

from playwright.sync_api import expect

from tests.support.running_app import NAMES, PARTY


def test_four_players_a_correction_and_a_ruling_with_their_screen_following(tab):
    page = tab.page
    tab.click(tab.link("The players’ screen"))
    tab.audit()
    players = tab.opened_by(tab.link("second window"))
    expect(players.page).to_have_title(re.compile("Waiting"))

    tab.begin_at_the_table(PARTY)
    for name in NAMES:
        expect(players.board).to_contain_text(name)

    while not tab.button("Pass").count():
        tab.click(tab.advised)
    asked = tab.question.text_content()
    page.keyboard.type("97")
    tab.key("Enter")
    tab.audit()
    tab.key("c")
    tab.audit()
    tab.click(tab.dialog.get_by_role("button", name=re.compile(r"\b97$")))
    expect(tab.question).to_have_text(asked)
    page.keyboard.type("12")
    tab.key("Enter")
    tab.key("c")
    expect(tab.dialog.get_by_role("button", name=re.compile(r"\b12$"))).to_be_visible()
    expect(tab.dialog.get_by_role("button", name=re.compile(r"\b97$"))).to_be_hidden()
    tab.key("Escape")

    tab.press("Ruling")
    tab.dialog.get_by_label("On what").select_option(label="Tobias Finch: HP (14)")
    tab.dialog.get_by_role("spinbutton").fill("6")
    tab.dialog.get_by_label("Why").fill("A slate falls")
    tab.press("Make it so")
    for screen in (tab, players):
        tobias = screen.board.get_by_role("listitem").filter(has_text="Tobias Finch")
        expect(tobias).to_contain_text(re.compile(r"HP\s*6"))

    tab.play_out(lambda: tab.key("f" if tab.button("Fail").count() else "Enter"))
    ending = tab.story.get_by_role("paragraph").last.text_content()
    expect(players.story.get_by_text(ending)).to_be_in_viewport()
    players.expect_to_follow(tab)
    players.audit()


def test_a_streak_takes_spends_and_dice_by_a_tap_each(tab):
    tab.click(tab.link("at the table"))
    tab.page.get_by_role("radio", name="Streak").check()
    tab.settle()
    tab.press("Run it at the table")
    while not tab.button("Spend 1,").count():
        tab.click(tab.advised)
    tab.audit()
    before = tab.board.text_content()
    tab.press("Spend 1,")
    six = tab.turn.get_by_role("button", name="6", exact=True)
    while not six.count():
        tab.click(tab.advised)
    tab.click(six)
    assert tab.board.text_content() != before
    tab.press("Correct")
    expect(tab.dialog.get_by_role("button", name=re.compile(r"Round 1 6$"))).to_be_visible()
