"""Games are kept in the browser, or it says that they are not."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.tabs import Tab

NOT_LASTING = "has not promised to keep"


def test_a_second_tab_sees_the_first_and_cannot_answer_for_it(tab):
    tab.begin_solo()
    other = Tab(tab.page.context.new_page())
    other.page.goto(tab.page.url)
    expect(other.turn).to_be_visible()
    tab.key("Enter")
    other.key("Enter")
    expect(other.alert).to_be_visible()
    assert other.standing() == tab.standing()

    # Neither may write its own idea of the folder over the other's.
    for window in (tab, other):
        window.click(window.link("playaid"))
    for window in (tab, other):
        window.begin_solo()
    tab.click(tab.link("playaid"))
    expect(tab.button("Delete")).to_have_count(3)


def test_everything_moves_to_another_browser_and_games_come_from_the_terminal(visit, run):
    tab = visit()
    tab.begin_solo()
    tab.key("Enter")
    title, before = tab.page.get_by_role("heading", level=1).text_content(), tab.standing()
    tab.click(tab.link("playaid"))
    Path("all.zip").write_bytes(tab.download(tab.link("Export everything")))
    run("play", "last-bus", "--seed", "wick", "--save", "bus.json", stdin="\n")

    other = visit()
    other.page.get_by_label("Import games").set_input_files(["all.zip", "bus.json"])
    expect(other.page.get_by_text("2 games and 1 set-up brought in")).to_be_visible()
    other.click(other.link(title).first)
    assert other.standing() == before


@pytest.mark.parametrize("is_granted", [True, False])
def test_it_asks_for_lasting_storage_once_there_is_a_game(visit, is_granted):
    persist = f"async () => {{ window.asked = true; return {json.dumps(is_granted)}; }}"
    tab = visit(f"if (navigator.storage) navigator.storage.persist = {persist}")
    assert not tab.page.evaluate("window.asked")
    tab.begin_solo()
    assert tab.page.evaluate("window.asked")
    tab.click(tab.link("playaid"))
    expect(tab.page.get_by_text(NOT_LASTING)).to_be_visible(visible=not is_granted)


def test_when_storage_is_refused_it_says_so_and_plays_on(server, visit, tmp_path):
    (worker,) = server.folder.glob("*/worker.js")
    refusal = "indexedDB.open = () => { throw new DOMException('No.', 'SecurityError'); };"
    (tmp_path / "worker.js").write_text(refusal + worker.read_text("utf-8"), "utf-8")
    server.before = lambda name: name.endswith("worker.js") and tmp_path / "worker.js"
    tab = visit()
    expect(tab.alert).to_contain_text("refuses to keep anything")
    tab.audit()
    tab.press("Close")
    tab.begin_solo()
    tab.play_out(lambda: tab.key("Enter"))
    assert tab.download(tab.link("Markdown"))


def test_when_storage_is_full_it_says_so_and_loses_nothing(server, visit):
    tab = visit("delete Navigator.prototype.serviceWorker")
    chromium, origin = tab.page.context.new_cdp_session(tab.page), f"http://127.0.0.1:{server.port}"
    tab.begin_solo()
    before = tab.standing()
    chromium.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tab.page.wait_for_timeout(31_000)  # Chromium trusts its last look at the quota for this long
    tab.key("Enter")
    expect(tab.alert).to_contain_text("storage is full")
    tab.press("Go back")
    assert tab.standing() == before
    tab.click(tab.link("playaid"))
    assert tab.download(tab.link("Export everything")).startswith(b"PK")

    chromium.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    tab.page.go_back()
    expect(tab.turn).to_be_visible()
    tab.key("Enter")
    assert tab.standing() != before
