"""The first visit, every later one, and a new version."""

import shutil
from threading import Event

from playwright.sync_api import expect

from tests.support.file_server import ROOT, build
from tests.support.tabs import PHONE

OFFLINE = "It now works with no network"


def reload(tab):
    tab.page.reload()
    expect(tab.turn).to_be_visible()


def test_home_is_there_before_the_engine_and_a_tap_on_it_is_not_lost(server, visit):
    arrives = Event()
    server.before = lambda name: name.startswith("packs/python") and arrives.wait() and None
    try:
        tab = visit(ready=False)
        bar = tab.page.get_by_role("progressbar")
        expect(tab.page.get_by_text("Loading: ")).to_be_visible()
        assert 0 < bar.evaluate("bar => bar.value") < 0.6
        tab.audit()
        tab.page.set_viewport_size(PHONE)
        expect(bar).to_be_in_viewport()
        tab.link("Play solo").click()
    finally:
        arrives.set()
    expect(tab.button("Play solo")).to_be_visible()
    expect(bar).to_be_hidden()


def test_printing_is_loaded_only_when_it_is_asked_for(server, visit):
    tab = visit("delete Navigator.prototype.serviceWorker")
    expect(tab.page.get_by_text("each visit needs the network")).to_be_visible()
    tab.begin_solo()
    tab.play_out(lambda: tab.key("Enter"))
    assert server.packs() == {"python", "library", "playaid"}
    tab.click(tab.link("playaid"))
    tab.click(tab.link("Print handouts"))
    tab.press("Print handouts")
    assert server.packs() >= {"printing", "type"}


def test_a_part_that_never_came_is_named_and_can_come_later(server, visit, faults):
    tab = visit("delete Navigator.prototype.serviceWorker")
    tab.click(tab.link("Print handouts"))
    server.stop()
    tab.press("Print handouts")
    expect(tab.alert).to_contain_text("has not been downloaded yet")
    faults[:] = [fault for fault in faults if "ERR_CONNECTION_REFUSED" not in fault]
    server.start()
    tab.press("Go back")
    tab.press("Print handouts")
    expect(tab.button("Download the PDF")).to_be_visible()


def test_a_solo_game_across_a_reload_and_with_the_server_stopped(server, tab):
    expect(tab.page.get_by_text(OFFLINE)).to_be_visible()
    tab.audit()
    tab.begin_solo()
    tab.key("Enter")
    before = tab.standing()
    reload(tab)
    assert tab.standing() == before

    server.stop()
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    reload(tab)
    assert tab.standing() == before
    tab.play_out(lambda: tab.key("Enter"))
    title = tab.page.get_by_role("heading", level=1).text_content()
    journal = tab.opened_by(tab.link("Read or print"))
    expect(journal.button("Print")).to_be_visible()
    expect(journal.page.get_by_role("heading", name=title).first).to_be_visible()

    tab.page.go_back()
    tab.press("Print handouts")
    assert tab.download(tab.button("Download the PDF")).startswith(b"%PDF")


def test_a_new_version_replaces_the_old_and_keeps_the_game(server, tab, tmp_path):
    for part in ("playaid", "assets", "templates", "site"):
        shutil.copytree(ROOT / part, tmp_path / part)
    (tmp_path / ".ci").mkdir()
    for part in ("LICENSE", ".ci/site"):
        shutil.copy(ROOT / part, tmp_path / part)
    screen = tmp_path / "templates" / "app" / "game.html.j2"
    screen.write_text(screen.read_text("utf-8").replace("<u>N</u>ote", "<u>N</u>ewer"), "utf-8")

    expect(tab.page.get_by_text(OFFLINE)).to_be_visible()
    tab.begin_solo()
    before = tab.standing()
    server.folder = build(tmp_path)
    server.asked.clear()
    reload(tab)
    expect(tab.alert).to_contain_text("A new version is ready")
    assert server.packs() == {"playaid"}

    # Until it is reloaded the old version is whole, though the server no longer has it.
    expect(tab.button("Note")).to_be_visible()
    server.stop()
    tab.page.evaluate("location.hash = '/print'")
    assert tab.download(tab.button("Download the PDF")).startswith(b"%PDF")
    tab.page.go_back()
    expect(tab.turn).to_be_visible()

    tab.button("Reload").click()
    expect(tab.button("Newer")).to_be_visible()
    assert tab.standing() == before
    tab.key("Enter")
    assert tab.standing() != before


def test_it_can_be_added_to_a_home_screen(tab):
    chromium = tab.page.context.new_cdp_session(tab.page)
    assert chromium.send("Page.getAppManifest")["errors"] == []
    errors = chromium.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_a_browser_that_is_too_old_is_told_so(server, visit):
    tab = visit("delete WebAssembly.Tag", ready=False)
    expect(tab.alert).to_contain_text("too old")
    expect(tab.link("Play solo")).to_be_hidden()
    assert server.packs() == set()


def test_a_download_that_fails_says_so_and_can_be_tried_again(server, visit, faults):
    server.before = lambda name: name.startswith("packs/library") and server.folder / "icon-192.png"
    tab = visit(ready=False)
    expect(tab.alert).to_contain_text("could not be loaded")
    faults.clear()
    server.before = lambda name: None
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.button("Reload").click()
    expect(tab.link("Export everything")).to_be_visible()
