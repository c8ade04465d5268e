"""What `import` prints is a character file; and every file's text is decoded alike."""

from pathlib import Path

import pytest

from playaid.errors import InputError
from playaid.jobs.check import check_file
from playaid.scenario.reader import Options, load
from playaid.table import Report

LEAD = (
    "Name,Pronouns,DEX,HP,Max HP,Count,Weapon,Skill,Damage\nŁucja,she,60,7,11,,rifle,45,2d6\nthug,,50,9,,2,,,"
)
STREAK = "Name,Aberrance,Health,Weapon,Damage\nEel,9,7,bite,-1"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("roster", [LEAD, STREAK], ids=["lead", "streak"])
@pytest.mark.parametrize("saved", ["party.toml", "party.json"])
def test_a_saved_party_is_the_same_on_either_side(run, roster, saved):
    Path("cast.csv").write_text(roster, "utf-8")
    assert run("import", "cast.csv", "-o", saved, *(["--json"] if "json" in saved else [])).status == 0
    for side, other in (("quarry", "pursuer"), ("pursuer", "quarry")):
        Path("s.toml").write_text(f'[[{side}]]\nfrom = "{saved}"\n[[{other}]]\nname = "Ash"', "utf-8")
        first = getattr(load(None, Options(**{side: ("cast.csv",)})), side)
        assert first[0].weapons
        assert getattr(load(None, Options(**{side: (saved,)})), side) == first
        assert getattr(load("s.toml"), side) == first
    what, report = check_file(Path(saved))
    assert "character" in what and not report.problems


def test_a_party_with_both_sides_gives_each_its_own():
    Path("p.toml").write_text('[[quarry]]\nname = "Ada"\n[[pursuer]]\nname = "Eel"', "utf-8")
    scenario = load(None, Options(quarry=("p.toml",), pursuer=("p.toml",)))
    assert [who.name for who in (*scenario.quarry, *scenario.pursuer)] == ["Ada", "Eel"]


@pytest.mark.parametrize("line", ['hp = "lots"', "left = 3", "weapons = 3", "dexx = 5", "name = 1"])
def test_a_mistyped_party_is_refused(line):
    Path("p.toml").write_text(f'[[quarry]]\nname = "Ada"\n{line}', "utf-8")
    with pytest.raises(InputError):
        load(None, Options(quarry=("p.toml, hp=5",)))


USES = {
    "cast.txt": ("Name,DEX\nRenée,60", None, Options(quarry=("cast.txt",))),
    "s.toml": ('title = "Café"', "s.toml", None),
    "fair.toml": ('hazards = ["a café table"]', None, Options(setting="fair.toml")),
    "fair.txt": ("a café table", None, Options(setting="fair.txt")),
}


@pytest.mark.parametrize("name", USES)
@pytest.mark.parametrize(("encoding", "notes"), [("cp1252", 1), ("utf-8", 0), ("utf-16", 0)])
def test_an_assumed_encoding_is_named_once(name, encoding, notes):
    text, source, options = USES[name]
    Path(name).write_text(text, encoding)
    load(source, options, loaded := Report())
    for report in (loaded, check_file(Path(name))[1]):
        assert sum("Windows-1252" in note and "UTF-8" in note for note in report.notes) == notes


@pytest.mark.parametrize("name", USES)
@pytest.mark.parametrize(("data", "said"), [(b"{\\rtf1\\ansi a}", "rich-text"), (b"\xff\xfea\0b", "UTF-8")])
def test_what_is_not_plain_text_is_refused(run, name, data, said):
    _, source, options = USES[name]
    Path(name).write_bytes(data)
    for arguments in (["check", name], ["chase", *([source] if source else options.arguments())]):
        ran = run(*arguments)
        assert ran.status == 2 and said in ran.err and name in ran.err
