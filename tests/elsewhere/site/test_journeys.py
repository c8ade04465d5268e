"""All that the site offers, beside the command line."""

import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
from playwright.sync_api import expect

from playaid.terminal.screen import Screen
from tests.support.running_app import NAMES, PARTY

TONIGHT = """
title = "The Ferry at Ystad"
seed = "tallow"
system = "{system}"
setting = ["streets", "docks"]

[[quarry]]
name = "Signe Åkesson"
pronouns = "she"

[[pursuer]]
stock = "werewolf"
"""


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_a_record_and_a_kit_have_the_bytes_of_the_command_lines(tab, run, monkeypatch, system):
    Path("tonight.toml").write_text(TONIGHT.format(system=system), "utf-8")
    tab.click(tab.link("Print handouts"))
    tab.load("tonight.toml")
    tab.press("Print handouts")
    run("kit", "tonight.toml", "--paper", "a4", "-o", "kit.pdf")
    assert tab.download(tab.button("Download the PDF")) == Path("kit.pdf").read_bytes()

    tab.click(tab.link("playaid"))
    tab.begin_solo()
    answers = tab.play_out(lambda: tab.key("Enter"))
    story = tab.download(tab.link("HTML"))
    tab.click(tab.link("playaid"))
    ZipFile(BytesIO(tab.download(tab.link("Export everything")))).extractall("output")
    (save,) = Path("output").glob("*.json")

    monkeypatch.setattr(Screen, "has_person", True, raising=False)  # or it is not asked the way at a fork
    _, *again = json.loads(save.read_bytes())["command"]
    run(*again, "--save", "terminal.json", "-o", "story.html", stdin="\n" * (answers + 1))
    assert save.read_bytes() == Path("terminal.json").read_bytes()
    assert story == Path("story.html").read_bytes()


def test_a_workbook_is_read_tuned_and_printed_in_every_way(tab, tmp_path):
    page, book = tab.page, openpyxl.Workbook()
    for row in PARTY.splitlines()[:3]:
        book.active.append(row.split(","))
    book.save(tmp_path / "party.xlsx")
    tab.click(tab.link("Print handouts"))
    page.locator("[name=file-quarry]").set_input_files(tmp_path / "party.xlsx")
    expect(page.get_by_role("status").filter(has_text=NAMES[1])).to_contain_text(NAMES[0])
    expect(page.locator("#odds")).to_have_attribute("data-final", "true")
    page.locator("[name=chance]").fill("60")
    tab.press("Tune it")
    expect(page.get_by_text(re.compile(r": (5[7-9]|6[0-3])%")).first).to_be_visible()

    tab.press("Print handouts")
    expect(page.get_by_role("img", name="Page 1", exact=True)).to_have_attribute("src", re.compile("blob:"))
    for label, value in (("Theme", "Gaslight"), ("Theme", "Modern"), ("Language", "Deutsch")):
        page.get_by_label(label).select_option(label=value)
        tab.settle()
        assert tab.download(tab.button("Download the PDF")).startswith(b"%PDF")
    assert tab.download(tab.button("One page")).startswith(b"%PDF")
    assert "crib.md" in ZipFile(BytesIO(tab.download(tab.button("Download the files")))).namelist()
    expect(tab.button("As PDF")).to_be_hidden()

    script = tab.opened_by(tab.button("Full script"))
    expect(script.button("Print")).to_be_visible()
    expect(script.page.get_by_text(NAMES[0]).first).to_be_visible()
    script.page.emulate_media(media="print")
    expect(script.button("Print")).to_be_hidden()


def test_the_players_view_follows_the_table_in_a_second_window(tab):
    tab.click(tab.link("The players’ screen"))
    expect(tab.page.get_by_text("--share")).to_be_hidden()
    players = tab.opened_by(tab.link("second window"))
    expect(players.page).to_have_title(re.compile("Waiting"))
    tab.begin_at_the_table(PARTY)
    for name in NAMES:
        expect(players.board).to_contain_text(name)
    tab.play_out(lambda: tab.key("f" if tab.button("Fail").count() else "Enter"))
    ending = tab.story.get_by_role("paragraph").last.text_content()
    expect(players.story.get_by_text(ending)).to_be_visible()
    players.expect_to_follow(tab)
