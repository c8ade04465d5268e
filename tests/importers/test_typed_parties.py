"""A party as a GM jots it down, in either system."""

import pytest

from playaid.importers.character_file import read_character_data

ANN = "Ann Lee DEX 75 CON 50 HP 10 Dodge 30, "
STATS = {"d100": "DEX 50 CON 50 HP 10 Dodge 30", "GUMSHOE": "Athletics 6, Health 8, Stability 4"}
PARTY = """Tommy "Knuckles" O'Rourke - boxer
STR 80 CON 75 SIZ 70 DEX 65 POW 45 HP 14 Luck 35 MOV 8 DB +1D4
Brawl 70% (35/14), damage 1D3+1D4
Climb 50, Jump 55, Intimidate 60, Dodge 55

Father Émile Roux
Str: 40, Con: 45, Dex: 35, Pow: 80, Hit Points: 9/10, Luck: 70
Spot 45, Charm 50, Listen 60

Lottie Vance (reporter) DEX 75 CON 50 STR 45 POW 55 HP 10 Luck 60, Fast Talk 70, Spot Hidden 70, \
Climb 40, .32 revolver 45% 1D8"""


def read(text):
    return read_character_data(text.encode(), "the paste", "nameless")


def test_a_party_is_read_whole_and_with_no_idle_notes():
    tommy, roux, lottie = read(PARTY)
    assert (roux.name, roux.keys["spot-hidden"], roux.keys["pronouns"]) == ("Father Émile Roux", 45, "they")
    assert lottie.keys["weapons"] == [{"name": ".32 revolver", "skill": 45, "damage": "1d8", "ranged": True}]
    assert (tommy.account(), roux.account()) == ([], ["derived dodge = 17, from DEX / 2."])
    assert lottie.notes == []


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Listen 60, Stealth 50, knife 45% 1D4", ["knife"]),
        ("Climb 40 Spot Hidden 70 .38 revolver 45% 1D10", [".38 revolver"]),
        ("Skills: Library Use 60 (30/12), 12-gauge shotgun 40% 4D6", ["12-gauge shotgun"]),
        ("Climb 40 / Jump 30 / Colt 45 automatic 50% 1D10+2", ["Colt 45 automatic"]),
        ("Art (Oils) 55 and cosh 35% 1D8", ["cosh"]),
        ("Winchester 73 rifle 50% 2D6, Jump 30, knife 30% 1D4, Charm 40", ["Winchester 73 rifle", "knife"]),
        ("Mauser 98, scoped 45% 2D6", ["Mauser 98, scoped"]),
    ],
)
def test_the_skills_before_a_weapon_are_no_part_of_its_name(typed, names):
    (ann,) = read(ANN + typed)
    assert [weapon["name"] for weapon in ann.keys["weapons"]] == names and ann.notes == []


@pytest.mark.parametrize(
    ("typed", "keys", "unused"),
    [
        (ANN + "Clmb 40, Perception 55%, Listen 30", {}, "“Clmb 40”; “Perception 55%”"),
        (ANN + "\nclimb 40, spot 50, sneak 20, leap 44", {"climb": 40, "spot-hidden": 50}, "“leap 44”"),
        (ANN + "\nFast-Talk 55; Lck 40; Jumping 35", {"talk": 55}, "“Lck 40”; “Jumping 35”"),
        (ANN + "\nSpot: 45\nNotice: 50", {"spot-hidden": 45}, "“Notice: 50”"),
        (ANN + "Brawl 50, Library\nUse 40", {}, "“Brawl 50”"),
        ("Ida\nFlee 10, Athletics 6, Health 8, Stabilty 5, Occult 2", {}, "“Flee 10”; “Stabilty 5”"),
        ("Ida\nAthletics 6, Health 8\nRunning 5, Occult 2", {}, "“Running 5”"),
    ],
)
def test_a_rating_is_read_or_named_unless_it_is_a_skill_that_no_chase_uses(typed, keys, unused):
    (found,) = read(typed)
    assert found.keys.items() >= keys.items() and found.notes == [f"not used: {unused}."]


@pytest.mark.parametrize("system", STATS)
@pytest.mark.parametrize(
    "rest",
    [", antiquarian", ", 44, antiquarian", " (antiquarian)", " — antiquarian (Sarah)", ", age 44",
     ", antiquarian.", ", a dealer in rare and curious books from Boston"],
)  # fmt: skip
def test_a_heading_is_trimmed_to_the_name(system, rest):
    (ida,) = read(f"Ida Marsh{rest}\n{STATS[system]}")
    assert (ida.name, ida.account()) == ("Ida Marsh", [])


@pytest.mark.parametrize("system", STATS)
def test_a_heading_keeps_its_suffix_and_gives_its_pronouns(system):
    (tom,) = read(f"Tom Hale, Jr. (he/him), pilot\n{STATS[system]}")
    assert (tom.name, tom.keys["pronouns"]) == ("Tom Hale, Jr.", "he")


def test_headings_that_differ_only_after_the_name_are_kept():
    cast = read("\n\n".join(f"Ghoul ({age})\n{STATS['GUMSHOE']}" for age in ("young", "old")))
    assert [found.name for found in cast] == ["Ghoul (young)", "Ghoul (old)"]


@pytest.mark.parametrize(
    ("name", "more", "pronouns"),
    [
        ("Ann Lee", "", "they"),
        ("Ann Lee", "SIZ 50 INT 60", "they"),
        ("Ann Lee", "\nknife 40% 1D4", "they"),
        ("Ann Lee", "SIZ 50 Luck 40\nknife 40% 1D4", "they"),
        ("Sister Ruth", "SIZ 50 INT 60\ncane 40% 1D4", "they"),
        ("Ghoul", "", "it"),
        ("The Thing in the Well", "", "it"),
        ("Grub", "\nbite 40% 1D4", "it"),
        ("Grub", "SIZ 90\nFighting 40% 1D4", "it"),
    ],
)
def test_a_short_block_with_pow_is_not_enough_to_make_a_creature(name, more, pronouns):
    (found,) = read(f"{name}\nSTR 40 CON 45 DEX 35 POW 80 HP 9 {more}")
    assert found.keys["pronouns"] == pronouns


def test_only_what_would_change_a_chase_is_called_missing():
    (ann,), (ghoul,) = read("Ann\nSTR 40 DEX 50 HP 9"), read("Ghoul\nDEX 50 CON 50 POW 50 HP 9")
    assert (list(ann.missing), list(ghoul.missing)) == (["con"], ["mov"])
