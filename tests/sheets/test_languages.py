"""Every language has all that the sheets print, and leaves no English on them."""

import re
import shutil
from string import Formatter

import pytest

from playaid import files, language
from playaid.rules import lead
from playaid.scenario.reader import from_data
from playaid.sheets.options import PrintOptions
from playaid.sheets.printing import print_kit
from playaid.story.library.reader import read_setting
from tests.sheets.reading import TURNED, pages, read, scenario

FOLDER = files.data_path("assets", "languages")
LANGUAGES = language.languages()[1:]
NOT_WORDS = {"emblems", "figures", "fonts", "icons", "styles", "wardrobe"}
# Each English file that sheets print from, with the keys in it that they print.
PRINTED = {
    f"sheets/{path.name}": r"(?!copies$).*"
    for path in sorted(files.data_path("assets", "sheets").glob("*.toml"))
    if path.stem not in NOT_WORDS
} | {
    "rules.toml": r".*",
    "temperaments.toml": r"how\..*|.*\.(motto|spend-reasons|action-reasons)",
    "questions.toml": r"answers|glosses|words\..*|.*\.how",
}
PRONOUNS = {"them", "their"}  # which a language may write out
COMMON = (
    "the and of to is are it its on with for or if at by from you your they their each roll round spend "
    "win wins loss losses caught escaped chase runner pursuer quarry health luck hp dex con way"
)


def flat(table, above=""):
    found = {}
    for key, value in table.items():
        found |= flat(value, f"{above}{key}.") if isinstance(value, dict) else {above + key: value}
    return found


def placeholders(value):
    """For a list, those of each entry, so that its length counts too."""
    if isinstance(value, list):
        return [placeholders(entry) for entry in value]
    return {
        (name, form) for _, name, form, _ in Formatter().parse(str(value)) if name and name not in PRONOUNS
    }


def differences(name, translated):
    english = flat(files.asset(name))
    theirs = flat({key: value for key, value in translated.items() if key != "with-more"})  # keyed by answer
    found = [f"missing: {key}" for key in english if re.fullmatch(PRINTED[name], key) and key not in theirs]
    for key, value in theirs.items():
        if key not in english:
            found.append(f"unknown: {key}")
        elif key != "units" and placeholders(value) != placeholders(english[key]):  # units: any number
            found.append(f"placeholders: {key}")
    return found


def kit_text(chase, lang):
    return " ".join(page.text for page in read(print_kit(chase, PrintOptions(lang=lang, odds=False)).pdf))


def english_in(text):
    text = re.sub(r"\S+=\S+", "", text)  # the crib lists turned dials as they are typed
    return set(re.findall(r"\w+", text.lower())) & set(COMMON.split())


def german_chase(system):
    if system == "lead":
        weapons = [{"name": "Flinte", "skill": 40, "damage": "1d10+1d4", "ranged": True}]
        quarry, pursuer = {"dex": 60, "con": 55, "weapons": weapons}, {"dex": 50, "con": 65}
    else:
        quarry, pursuer = {"fleeing": 8, "athletics": 4}, {"athletics": 12, "scuffling": 8}
    cast = {"quarry": [{"name": "Hedwig", **quarry}], "pursuer": [{"name": "Nachtmahr", **pursuer}]}
    rules = dict(TURNED[system])
    return from_data({"title": "Am Hafen", "system": system, "setting": "docks", "rules": rules, **cast})


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_language_has_every_key_with_its_placeholders(lang):
    present = {path.relative_to(FOLDER / lang).as_posix() for path in (FOLDER / lang).rglob("*.toml")}
    assert present == {*PRINTED, "hazards.toml"}
    found = {name: differences(name, files.asset("languages", lang, name)) for name in PRINTED}
    assert {name: wrong for name, wrong in found.items() if wrong} == {}


def test_a_faulty_translation_is_noticed():
    german = dict(files.asset("languages", "de", "sheets", "common.toml"))
    german["notizen"], german["die"] = german.pop("notes"), "W{seiten}"
    assert differences("sheets/common.toml", german) == [
        "missing: notes",
        "placeholders: die",
        "unknown: notizen",
    ]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_language_has_hazards_to_fill_every_table(lang):
    hazards = read_setting(str(FOLDER / lang / "hazards.toml")).hazards

    def ways(road, big):
        return [hazard.way for hazard in hazards if (hazard.road, hazard.big) == (road, big)]

    assert sorted(ways(road=False, big=False)) == sorted([*lead.WAYS] * 6)
    assert sorted(ways(road=False, big=True)) == sorted(lead.WAYS)
    assert (len(ways(road=True, big=False)), len(ways(road=True, big=True))) == (12, 6)
    assert all(hazard.text for hazard in hazards)
    assert len({hazard.name for hazard in hazards}) == len(hazards)


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_a_german_kit_has_no_english(system):
    text = kit_text(german_chase(system), "de")
    credit = files.asset("languages", "de", "rules.toml")["credit"][system]
    assert credit in text
    assert english_in(text.replace(credit, "")) == set()  # it quotes an English title
    assert re.findall(r"\b\d*d\d+|\d%", text) == []
    assert ("1W10+1W4" if system == "lead" else "W6") in text


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_a_language_does_not_outlast_its_document(system):
    def oracle(lang):
        return " ".join(page.text for page in pages("oracle", scenario(system, "blank"), lang=lang))

    before, german, french, after = map(oracle, ["en", "de", "fr", "en"])
    assert before == after
    assert english_in(after)
    assert files.asset("languages", "de", "temperaments.toml")[system]["erratic"]["motto"] in german
    assert "W6" not in french


def test_another_language_is_only_a_folder(tmp_path, monkeypatch):
    shutil.copytree(FOLDER / "de", tmp_path / "xx")
    for name, old, new in [
        ("sheets/oracle.toml", "Das Orakel", "La Orakolo"),
        ("hazards.toml", "Eine Mauer", "Alta muro"),
    ]:
        path = tmp_path / "xx" / name
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    (tmp_path / "xx" / "questions.toml").unlink()
    ours = files.data_path

    def data_path(*parts):
        return tmp_path.joinpath(*parts[2:]) if parts[:2] == ("assets", "languages") else ours(*parts)

    monkeypatch.setattr(files, "data_path", data_path)
    assert language.languages() == ["en", "xx"]
    text = " ".join(page.text for page in pages("oracle", german_chase("lead"), lang="xx"))
    assert "la orakolo" in text.lower()
    assert "Alta muro" in text
    assert "Yes, but…" in text  # what it lacks is printed in English
