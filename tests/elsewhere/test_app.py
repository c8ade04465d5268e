"""The app's main journeys, in Firefox and WebKit."""

import re

import pypdfium2
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from tests.elsewhere.window import Window
from tests.support.running_app import NAMES, PARTY

ADVISED = "advised|Roll it for"
STORY, BOARD = "The story so far", "Where things stand"


def begin_solo(window):
    window.click("^Play solo")
    window.click("^Play solo")


def paste_party(window):
    window.click("Paste a stat block")
    window.find("^Stat blocks").send_keys(PARTY.replace("\n", Keys.ENTER))  # WebKit's driver drops them
    window.click("^Read it")
    window.find(NAMES[-1], "[role=status]")


def play_out(window, answer):
    for count in range(80):
        if window.all("^The next chase"):
            return count
        answer()
    raise AssertionError("The chase does not end.")


def make_kit(window):
    window.click("^Print handouts")
    paste_party(window)
    Select(window.all("Add a stock character")[-1]).select_by_visible_text("Werewolf")
    window.find("Remove [Tt]he werewolf")
    window.find("chance", "meter")
    window.click("^Print handouts")


def test_a_solo_chase_to_its_end_and_the_next(window):
    begin_solo(window)
    assert play_out(window, lambda: window.click(ADVISED)) > 1
    first = window.driver.current_url
    window.click("^The next chase")
    assert window.driver.current_url != first
    assert "Nell Harrow" in window.text(BOARD)


def test_keys_and_dialogs(window):
    begin_solo(window)
    before = window.text(STORY)
    window.keys("1")
    assert window.text(STORY) != before
    window.keys("u")
    assert window.text(STORY) == before
    window.keys("n")
    window.keys("I run on.", Keys.ENTER)
    assert "I run on." in window.text(STORY)
    assert play_out(window, lambda: window.keys(Keys.ENTER)) > 1


def test_a_pasted_party_and_a_stock_monster_are_previewed(window):
    make_kit(window)
    page = window.find("", "img[alt='Page 1']")
    window.until(lambda: page.get_property("naturalWidth"), "no preview")
    assert window.all("^Download the PDF")


def test_firefox_downloads_the_kit(firefox, app, downloads):
    window = Window(firefox)
    window.open(app.url)
    make_kit(window)
    window.click("^Download the PDF")
    saved = window.until(lambda: [p for p in downloads.glob("*.pdf") if b"%%EOF" in p.read_bytes()[-9:]])
    with pypdfium2.PdfDocument(saved[0]) as kit:
        text = " ".join(sheet.get_textpage().get_text_range() for sheet in kit).lower()
    assert [name for name in (*NAMES, "werewolf") if name.lower() not in text] == []
    window.finish()


def test_a_wrong_value_is_marked_until_it_is_mended(window):
    window.click("^Play solo")
    con = window.find("^CON$")
    con.send_keys("x")
    window.until(lambda: con.get_attribute("aria-invalid"), "not marked")
    assert not window.all("chance", "meter")
    con.send_keys(Keys.BACKSPACE)
    window.find("chance", "meter")
    assert not con.get_attribute("aria-invalid")


def test_the_players_screen_follows_the_table(window):
    driver = window.driver
    gm = driver.current_window_handle
    window.click("The players’ screen")
    window.click("second window")
    [players] = window.until(lambda: set(driver.window_handles) - {gm}, "no second window")
    driver.switch_to.window(players)
    window.find("will appear here", "p")
    window.watch()

    driver.switch_to.window(gm)
    window.click("^playaid$")
    window.click("^Run a chase at the table")
    paste_party(window)
    window.click("^Run it at the table")
    while not window.all("^Pass"):
        window.click(ADVISED)
    window.click("^Pass")
    window.click("^Ruling")
    Select(window.find("^On what")).select_by_visible_text("Tobias Finch: HP (14)")
    number = window.find("^To", "input")
    number.clear()
    number.send_keys("6")
    window.click("^Make it so")

    driver.switch_to.window(players)
    window.until(lambda: re.search(r"Tobias Finch\s*HP\s*6", window.text(BOARD)), "the ruling is not shown")
    assert all(name in window.text(BOARD) for name in NAMES)


def test_a_reload_back_and_a_killed_server_lose_nothing(window, app):
    begin_solo(window)
    window.click(ADVISED)
    story = window.text(STORY)
    window.reload()
    assert window.text(STORY) == story
    window.driver.back()
    window.find("^Play solo")
    window.driver.forward()
    assert window.text(STORY) == story

    app.kill()
    window.find(ADVISED).click()
    window.find("connection", "[role=alert]")
    app.start()
    window.settle()
    assert window.text(STORY) != story
    assert not window.all("", "[role=alert]")
