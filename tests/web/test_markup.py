"""What people type stays text, on every screen."""

import pytest

from playaid.web.store import Store
from tests.support.casts import scenario
from tests.support.visitor import parsed, upload


def markup(what):
    """It would leave an attribute, a textarea or a title, if it could."""
    return f"{what}\"' x=1></textarea></title><x>{{{{7*7}}}}"


def check(html, *shown):
    page = parsed(html)
    assert not page.all("x") and not [one.tag for one in page.all() if "x" in one and one.get("x") == "1"]
    said = page.raw_text + "".join(one.get("value") or "" for one in page.all("input"))
    # The story curls quotes, and may change a capital.
    plain = said.lower().translate(str.maketrans("“”‘’", "\"\"''"))
    assert not [what for what in shown if markup(what).lower() not in plain]


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_in_a_game_from_set_up_to_journal(tab, system):
    weapon = {"name": markup("Arm"), "ranged": True, "damage": 1}
    weapon |= {"skill": 40, "damage": "1d6"} if system == "lead" else {}
    top = {key: markup(key.title()) for key in ("title", "goal", "seed")}
    runner, hunter = {"name": markup("Ida"), "weapons": [weapon]}, {"name": markup("Foe")}
    tab.set_up(scenario(system, 1, runner, hunter, hazards=[markup("Hazard")], **top), "table")
    check(tab.html, "Ida", "Foe", "Arm", "Title", "Goal", "Seed", "Hazard")
    check(tab.post("/set-up/odds", tab.form | {"pursuer.0.health": "x"}).json["html"])
    tab.press("table")
    tab.press("Add it", words=markup("Note"))
    tab.press("ask", words=markup("Asked"))
    tab.press("Keep it", number="0", words=markup("Own"))
    for _ in range(4):
        check(tab.html, "Ida", "Foe", "Note", "Asked", "Own", "Seed")
        tab.take_advice()
    tab.press("hand-over")
    check(tab.html, "Ida", "Note")
    check(tab.follow("Read or print it").text, "Ida", "Note", "Own", "Title")
    check(tab.open(f"/players/{Store(tab.folder).key('players')}").text, "Ida", "Foe", "Own")
    check(tab.open("/").text, "Ida", "Foe")
    check(tab.open("/print?sheet=log").text, "Seed")


def test_in_a_refusal_an_import_or_an_uploads_name(tab):
    tab.open("/set-up")
    check(tab.press("solo", {"quarry.0.dex": markup("D"), "hour": markup("Hour")}).text, "D", "Hour")
    check(tab.press("import:quarry", {"paste-quarry": markup("Paste")}).text, "Paste")
    roster = f"Name\tDEX\tCON\t{markup('Column')}\n{markup('Ida')}\t50\t50\t1\n"
    check(tab.change("file-quarry", upload("<x>.tsv", roster)).text, "Ida")
    tab.change("file-quarry", upload("<x>.txt", "nobody"))
    assert "<x>.txt" in tab.alert
    tab.open("/")
    tab.change("files", upload("<x>.json", "nothing"))
    assert "<x>.json" in tab.alert


def test_in_a_records_title_and_the_name_of_a_file_in_the_folder(tab):
    name = "game-a'b &lt;c&gt; #1 100% é"  # as much as every system allows
    tab.begin(scenario())
    old = tab.save.read_text("utf-8")
    tab.save.unlink()
    (tab.folder / f"{name}.json").write_text(old.replace('"title": "', '"title": "<x>', 1), "utf-8")
    (tab.folder / f"{name} torn.json").write_text("{", "utf-8")
    tab.open("/")
    assert f"{name} torn.json" in tab.page.text
    assert tab.follow("Export").status_code == 200
    tab.follow("<x>")
    tab.take_advice()
    assert ": <x>" in tab.texts("title")[0]
    tab.open("/")
    tab.press("Delete")
    assert name in tab.texts("details")[0]
