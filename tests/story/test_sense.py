"""Kinds of fault that a reader would have to edit out, each looked for over a series."""

import re

import pytest

import playaid
from playaid import files
from playaid.story.library.reader import read_kind
from playaid.story.telling.blows import harm_of
from tests.story.casts import PARTY
from tests.story.labels import beat_of, built_in_labels, lines_in, words_of
from tests.story.test_narrator import beats, told
from tests.story.truth import untruths
from tests.support.scripted import lead, play

ADA = "Ada, pronouns=she"


def series(count=12, source=None, **options):
    return list(playaid.series(playaid.load(source, **{"setting": "market"} | options), count, seed=1))


def labels(lines):
    return [built_in_labels()[told["line"]][0] for told in lines]


def test_two_policemen_are_plural_and_then_are_the_policemen():
    records = series(quarry=ADA, pursuer="two policemen")
    assert all(words_of(record).lower().count("two policemen") == 1 for record in records)
    words = words_of(*records)
    verbs = re.findall(r"(?:^|[.;:] |, and |, but )(?:[Tt]wo|[Tt]he) policemen (\w+)", words)
    assert len(verbs) > 20 and [verb for verb in verbs if re.fullmatch(r"is|has|\w+[^su]s", verb)] == []


def test_a_ghoul_is_the_ghoul_from_its_second_mention():
    for record in series(quarry=ADA, pursuer="a ghoul"):
        articles = re.findall(r"(\w+) ghoul\b", words_of(record).lower())
        assert articles[0] == "a" and set(articles[1:]) == {"the"}


def test_a_name_finds_its_kinds_prose_and_says_so_and_changes_no_stat():
    guessed, plain = (playaid.load(quarry=ADA, pursuer=name) for name in ("a ghoul", "a grocer"))
    assert any("going by the name" in note and "kind = ghoul" in note for note in guessed.notes)
    ghoul, grocer = (
        playaid.chase(scenario, seed=1)["scenario"]["pursuer"][0] for scenario in (guessed, plain)
    )
    assert {key for key in ghoul if ghoul[key] != grocer[key]} == {"name", "pronouns", "kind"}
    stated = playaid.chase(playaid.load(quarry=ADA, pursuer="a ghoul, pronouns=she"), seed=1)
    assert stated["scenario"]["pursuer"][0]["pronouns"] == "she"


@pytest.mark.parametrize(("name", "players"), [("ghoul", "quarry"), ("killer", "pursuer")])
def test_a_bare_noun_gets_an_article_its_pronouns_and_the_prose_of_its_kind(name, players):
    theirs = "pursuer" if players == "quarry" else "quarry"
    records = series(players=players, **{players: ADA, theirs: name})
    assert set(re.findall(rf"(\S+) {name}\b", words_of(*records).lower())) <= {"the", "a"}
    assert not re.search(rf"{name}, and they \b", words_of(*records))
    assert records[0]["scenario"][theirs][0]["pronouns"] == {"ghoul": "it", "killer": "he"}[name]
    assert all(name in {label.source for label in labels(lines_in(record))} for record in records)


def test_a_proper_name_gets_no_article():
    words = words_of(*series(3, quarry=ADA, pursuer="Killer Joe"))
    assert "Killer Joe" in words and "the killer joe" not in words.lower()


@pytest.mark.parametrize("system", ["lead", "streak"])
@pytest.mark.parametrize(("name", "barred"), [("Mr Gaunt", "inhuman"), ("the thing", "human")])
def test_a_plain_man_gets_no_monsters_lines_and_a_monster_no_mans(system, name, barred):
    used = labels(told for r in series(system=system, quarry=ADA, pursuer=name) for told in lines_in(r))
    assert [n.text for n in used if barred in n.when or n.source in files.built_in("pursuers")] == []
    assert any(barred in label.when for alike in built_in_labels().values() for label in alike)


@pytest.mark.parametrize("pursuer", [(), "the mob"])
def test_a_crowd_never_has_one_hand(pursuer):
    scenario = playaid.load("cannery", setting="moor", pursuer=pursuer)
    records = playaid.series(scenario, 12, seed=2)
    assert [fault for r in records for fault in untruths(r) if "`single`" in fault or "one`" in fault] == []


@pytest.mark.parametrize(
    ("amount", "left", "harm"),
    [
        (0, 1, "unhurt"),
        (1, 11, "slight"),
        (1, 5, "bad"),
        (1, 2, "failing"),
        (1, -3, "failing"),
        (6, 6, "grave"),
    ],
)
def test_a_wound_is_as_bad_as_what_it_leaves(amount, left, harm):
    assert harm_of(amount, left, 12) == harm


def test_nobody_with_little_health_left_is_told_as_scratched():
    compared = 0
    for record in playaid.series("house-party", 40, seed=5):
        full = {who["name"]: who["health"] for who in record["scenario"]["quarry"]}
        for passage in record["story"]:
            events = [e for n in passage["rounds"] for e in record["rounds"][n - 1]["events"]]
            left = {e["who"]: e["left"] for e in events if e["event"] == "harm" and e["cause"] == "swipe"}
            for line in (t for t in passage["lines"] if beat_of(t) == "wounded" and t["who"][0] in left):
                if 2 * left[line["who"][0]] <= full[line["who"][0]]:
                    assert "slight" not in labels([line])[0].when
                    compared += 1
    assert compared > 3


@pytest.mark.parametrize("script", ["Ada chase=2, Cult chase=90", "Ada chase=90, Cult chase=2"])
def test_an_extreme_success_is_a_surge_and_not_fatigue(script):
    passage = told(lead(), play(lead(), script).rounds)[-1]
    assert "surges" in beats(passage) and {"widens", "narrows", "lull"}.isdisjoint(beats(passage))


def test_a_passenger_never_steers_and_nobody_runs_in_a_car():
    quarry = ["Bo, pronouns=he, drive=20", f"{ADA}, drive=70"]
    records = series(25, setting="streets", vehicles="both", quarry=quarry, rules={"passengers": "roll"})
    lines = [line for record in records for line in lines_in(record)]
    drivers = {name for t in lines if "driving" in labels([t])[0].when for name in t["who"]}
    assert "Ada" in drivers and "Bo" not in drivers
    assert [t for t in lines if all("foot" in label.when for label in built_in_labels()[t["line"]])] == []


def test_a_party_is_not_named_in_the_same_way_over_and_over():
    words = words_of(*series(system="streak", quarry=PARTY["streak"], pursuer="stock=hounds"))
    forms = re.findall(r"(?i)and the others|the \w+ of them|all (?:three|four)|the \w+ companions", words)
    assert len(forms) > 20 and forms.count("and the others") < len(forms) / 3


@pytest.mark.parametrize("kind", ["killer", "hounds", "ghoul"])
def test_an_epithet_waits_until_its_owner_has_been_named(kind):
    epithets = "|".join(re.escape(e) for group in read_kind(kind).epithets.values() for e in group)
    found = 0
    for record in series(quarry=ADA, pursuer=f"Zed, pronouns=it, kind={kind}"):
        for passage in record["story"]:
            written = " ".join(label.text for label in labels(passage["lines"])).lower()
            for epithet in re.finditer(rf"(?i)\b({epithets})\b", passage["text"]):
                if epithet[0].lower() not in written:  # and so it stands for the name
                    assert "Zed" in passage["text"][: epithet.start()]
                    found += 1
    assert found


@pytest.mark.parametrize(
    ("system", "pursuer"),
    [
        ("lead", 'Mr Gaunt, tactic=cruel, weapons=[{name="boathook", skill=50, damage="1d4"}]'),
        (
            "lead",
            'Mr Gaunt, tactic=cruel, weapons=[{name="harpoon gun", skill=50, damage="1d4", ranged=true}]',
        ),
        ("streak", 'Mr Gaunt, tactic=cruel, scuffling=8, weapons=[{name="boathook", damage=0}]'),
    ],
)
def test_a_weapon_is_named_when_it_is_first_used(system, pursuer):
    firsts = []
    for record in series(20, system=system, quarry=ADA, pursuer=pursuer):
        attacks = ("hits", "misses", "dodged")
        firsts += [
            p
            for p in record["story"]
            if any(beat_of(t) in attacks and t["who"] != ["Ada"] for t in p["lines"])
        ][:1]
    weapon = re.search(r'name="(.*?)"', pursuer)[1]
    assert len(firsts) > 3 and [p["text"] for p in firsts if weapon not in p["text"]] == []


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_the_opening_promises_the_goal_and_the_ending_speaks_of_it(system):
    records = series(system=system, setting="market,rooftops", goal="the consulate", quarry=ADA)
    assert {record["outcome"] for record in records} >= {"escaped", "caught"}
    for record in records:
        assert all("the consulate" in record["story"][at]["text"].lower() for at in (0, -1))


def test_a_route_is_crossed_in_its_order():
    route = ["sewer", "market", "rooftops"]
    walked = [
        [n.source for n in labels(lines_in(r)) if n.source in route]
        for r in series(setting=route, quarry=ADA)
    ]
    assert all(legs[0] == "sewer" and legs == sorted(legs, key=route.index) for legs in walked)
    assert any(set(legs) == set(route) for legs in walked)


def test_one_of_a_counted_plural_is_singular():
    words = words_of(*series(quarry="Ida", pursuer="corpses, count=3"))
    assert "first corpse" in words and "first corpses" not in words


def test_a_train_has_no_forks_and_nobody_turns_off_it():
    party = [ADA, "Bo, pronouns=he", "Cy, pronouns=he"]

    def used(setting):
        records = [
            *series(8, quarry=ADA, setting=setting),
            *series(12, system="streak", quarry=party, setting=setting),
        ]
        return {(beat_of(told), labels([told])[0].source) for r in records for told in lines_in(r)}

    on_a_train = {(beat, source) for beat, source in used("train") if beat in ("fork", "split")}
    assert on_a_train == {("split", "train")} and "fork" in dict(used("market"))


@pytest.mark.parametrize("players", ["quarry", "pursuer"])
@pytest.mark.parametrize("vehicles", ["quarry", "pursuer", "both"])
def test_a_chase_on_wheels_says_so_as_it_starts(vehicles, players):
    options = {"quarry": ADA, "pursuer": "Mr Gaunt", "vehicles": vehicles, "players": players}
    starts = [
        t for r in series(4, setting="streets", **options) for t in lines_in(r) if beat_of(t) == "start"
    ]
    wheels = r"\b(?:[Dd]riv\w+|cars?|engine|clutch|mirror|accelerates|kerb)\b"
    assert starts and [n.text for n in labels(starts) if not re.search(wheels, n.text)] == []


def test_nothing_flies_through_a_crawl():
    def crawls(pursuer):
        return "ends in a crawl" in words_of(*series(8, quarry=ADA, pursuer=pursuer, setting="caves"))

    assert crawls("stock=ghoul") and not crawls("stock=winged")


def test_a_pair_is_not_the_two_of_them_twice_in_a_sentence():
    words = words_of(*series(20, quarry=[ADA, "Bo, pronouns=he"], pursuer="three dogs")).lower()
    assert "the two of them" in words and not re.search(r"the two of them[^.]*the two of them", words)
