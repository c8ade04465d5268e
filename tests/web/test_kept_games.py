"""Whatever happens to a tab, the server or a file, no game is lost."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from playaid import writing
from playaid.jobs import saves
from playaid.web import store
from playaid.web.archive import zipped
from tests.support.casts import scenario
from tests.support.visitor import Visitor, upload

DATA = Path(__file__).parents[1] / "data"


@pytest.fixture
def game(tab):
    tab.begin(scenario("streak"))
    return tab


def kept(folder):
    found = (path for path in folder.rglob("*.*") if path.is_file() and ".app" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_a_doubled_tap_answers_once(game):
    button = game.button("1")
    game.press(button)
    once = game.save.read_bytes()
    game.press(button)
    assert "already been answered" in game.alert and game.save.read_bytes() == once
    game.take_advice()
    assert game.save.read_bytes() != once


@pytest.mark.parametrize("button", ["2", "undo", "hand-over"])
def test_a_second_tab_cannot_answer_a_question_that_it_has_not_seen(game, button):
    other = Visitor(game.client, game.folder)
    other.open(game.address)
    game.press("1")
    before = game.save.read_bytes()
    other.press(button)
    assert other.question == game.question and game.save.read_bytes() == before


def test_a_new_server_finds_the_game_where_it_was(game, start):
    game.take_advice(3)
    game.press("Add it", words="I lose a shoe.")
    later = start()
    later.open("/")
    later.follow(game.record["title"])
    assert later.html == game.html
    game.take_advice()  # from the page that the old server sent


def test_the_same_set_up_again_is_another_game(game):
    game.take_advice()
    first, before = game.save, game.save.read_bytes()
    game.begin(scenario("streak"))
    assert game.save != first and first.read_bytes() == before


def test_an_answer_that_cannot_be_saved_is_as_if_never_given(game, monkeypatch):
    def refuse(path, data):
        raise writing.WriteError(path, "No space left on device")

    button, asked = game.button("1"), game.html
    with monkeypatch.context() as full:
        full.setattr(saves, "write_patiently", refuse)
        game.press(button)
    assert "No space left" in game.alert
    assert game.open(game.address).text == asked
    game.press(button)
    assert not game.alert and game.record["rounds"][0]["choices"][0]["answer"] == 1


def test_deleting_can_be_undone_even_when_the_name_has_been_taken(game):
    game.take_advice()
    address, save, before = game.address, game.save, game.save.read_bytes()
    game.open("/")
    game.press("Delete")
    assert not save.exists()
    game.press("Undo")
    assert save.read_bytes() == before
    game.press("Delete")
    game.open(address)
    assert game.status == 404 and "deleted" in game.alert
    game.begin(scenario("streak"))
    fresh = save.read_bytes()
    game.open("/")
    game.press("Bring back")
    assert {path.read_bytes() for path in game.folder.glob("*.json")} == {before, fresh}


def test_deleting_for_good_takes_only_what_was_deleted(game):
    game.open("/")
    game.press("Delete")
    game.begin(scenario("streak"))
    kept = game.save
    game.open("/")
    game.press("Delete them for good")
    assert list(game.folder.rglob("game-*.json")) == [kept]
    assert "Bring back" not in game.page.text


def test_a_game_goes_by_the_title_that_was_typed(tab):
    tab.begin(scenario(title="Low Tide"))
    title = f"Low Tide: {tab.record['title']}"
    assert tab.texts("h1") == [title]
    tab.open("/")
    assert title in tab.page.text


def with_changes(data, **changes):
    return json.dumps(json.loads(data) | changes).encode()


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: b"", "not a chase record"),
        (lambda data: with_changes(data, format=99), "newer playaid"),
    ],
    ids=["cut short", "empty", "newer"],
)
def test_a_save_that_cannot_be_opened_is_listed_and_left_alone(game, spoil, said):
    save, button = game.save, game.button("1")
    save.write_bytes(spoilt := spoil(save.read_bytes()))
    (game.folder / "shopping.json").write_text('{"eggs": 6}', "utf-8")
    game.press(button)
    assert said in game.alert
    game.open("/")
    (listed,) = game.texts("li")
    assert save.name in listed and said in listed and "left as it is" in listed
    game.begin(scenario("streak"))
    assert save.read_bytes() == spoilt


def test_a_save_that_the_terminal_has_open_can_be_read_but_not_changed(game, monkeypatch):
    monkeypatch.setattr(store, "_WAIT", 0)
    address, save, before = game.address, game.save, game.save.read_bytes()
    with saves.SaveFile() as terminal:
        terminal.claim(save, resuming=True)
        game.press("1")
        assert "open at the terminal" in game.alert and game.question
        game.open("/")
        game.press("Delete")
        assert "open at the terminal" in game.alert and save.read_bytes() == before
    game.open(address)
    game.take_advice()


def test_everything_goes_out_and_comes_back_in_once(game, start, tmp_path):
    game.press("hand-over")
    game.begin(scenario(runners=2, seed="soot"), "table")
    game.open("/set-up")
    game.press("keep:quarry")
    game.open("/")
    archive = game.follow("Export everything").data
    assert set(ZipFile(BytesIO(archive)).namelist()) == set(kept(game.folder))
    elsewhere = start(tmp_path / "elsewhere")
    elsewhere.open("/")
    for said in ("2 games, 1 party and 2 set-ups brought in.", "There was nothing new in that."):
        elsewhere.change("files", upload("playaid.zip", archive))
        assert elsewhere.texts(role="status") == [said]
        assert kept(elsewhere.folder) == kept(game.folder)


def test_a_bad_file_does_not_keep_out_the_good_ones(game, start, tmp_path):
    good = game.save.read_bytes()
    elsewhere = start(tmp_path / "elsewhere")
    elsewhere.open("/")
    archive = zipped({"torn.json": good[:99], "good.json": good})
    later = with_changes(good, title="Another")
    elsewhere.change(
        "files", [upload("some.zip", archive), upload("junk.json", "?"), upload("b.json", later)]
    )
    assert all(word in elsewhere.alert for word in ("2 games brought in", "torn.json", "junk.json"))
    assert len(list(elsewhere.folder.glob("*.json"))) == 2


@pytest.mark.parametrize("name", ["save-lead.json", "save-streak.json", "record-lead.json"])
def test_the_first_releases_files_are_brought_in_and_opened(tab, name):
    data = (DATA / "format-1" / name).read_bytes()
    tab.open("/")
    tab.change("files", upload(name, data))
    tab.change("files", upload(name, data))
    assert len(tab.texts("li")) == 1
    tab.follow(json.loads(data)["title"])
    assert tab.status == 200 and json.loads(data)["title"] in tab.texts("h1")[0]


@pytest.mark.parametrize("spoilt", ['{"system": "chess"}', '{"system": "lead", "quarry": 3}', "[", "[]"])
def test_a_damaged_set_up_gives_way_to_the_first_one(tab, spoilt):
    writing.write(tab.folder / ".app" / "set-up.json", spoilt.encode())
    tab.open("/set-up")
    assert tab.form["quarry.0.name"] == "Nell Harrow"
