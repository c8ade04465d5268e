"""The site's main journey, in Firefox and WebKit."""

from selenium.webdriver import Keys

from tests.elsewhere.test_app import ADVISED, STORY, begin_solo, make_kit, play_out
from tests.elsewhere.window import Window


def test_a_game_across_a_reload_with_the_server_stopped_and_then_a_kit(driver, server):
    window = Window(driver)
    window.open(server.url)
    window.find("It now works with no network", "p")
    begin_solo(window)
    window.click(ADVISED)
    story = window.text(STORY)
    server.stop()
    window.reload()
    assert window.text(STORY) == story
    play_out(window, lambda: window.keys(Keys.ENTER))

    window.click("^playaid$")
    make_kit(window)
    page = window.find("", "img[alt='Page 1']")
    window.until(lambda: page.get_attribute("src") and page.get_property("naturalWidth"), "no preview")
    window.finish()
