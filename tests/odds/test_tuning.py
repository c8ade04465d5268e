import json
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

import playaid
from playaid import files
from playaid.jobs.tuning import tune_chase
from playaid.odds.solver import full_effort, solve
from playaid.odds.tuning import wording
from playaid.odds.tuning.knobs import Edit
from playaid.odds.tuning.order import Order, players_chance, read_order
from playaid.odds.tuning.systems import free_knobs
from playaid.scenario import dials
from playaid.scenario.reader import Options, load

EVEN = Path(__file__).parents[1] / "data" / "scenarios" / "lead-even.toml"


def small_chase(random, number):
    """Options for a chase, and an order that it can meet."""
    players = random.choice(["quarry", "quarry", "pursuer"])
    chance = random.randrange(30, 80, 5)
    if number % 4 == 3:
        runner = f"Ada, fleeing={random.randint(5, 9)}, tactic={{spend=2}}"
        pursuer = f"It, athletics={random.randint(7, 11)}, tactic={{spend=2}}"
        return {"system": "streak", "quarry": runner, "pursuer": pursuer}, {"chance": chance}

    def someone(name):
        dex, con, drive = (random.randint(35, 70) for _ in range(3))
        return f"{name}, dex={dex}, con={con}, drive={drive}, mov={random.randint(7, 9)}"

    options = {"players": players, "quarry": someone("Ada"), "pursuer": someone("It")}
    options["rules"] = {"collapse": False, "big": random.random() < 0.3}
    if number % 5 == 0:
        options["vehicles"] = "both"
    if number % 6 == 1:
        options["pursuer"] = someone("cultist") + ", count=2"
    rounds = random.randint(4, 7)
    orders = [{"chance": chance, "rounds": rounds}, {"chance": chance, "keep": "dials"}]
    return options, [*orders, {"rounds": rounds, "keep": "stats"}][number % 3]


@pytest.mark.parametrize("number", range(20))
def test_every_offer_is_borne_out_by_the_odds_of_its_written_scenario(number, tmp_path):
    options, order = small_chase(Random(number), number)
    before = playaid.load(**options)
    offers = playaid.tune(before, **order)
    assert 1 <= len(offers) <= 3 and len({offer["scenario"] for offer in offers}) == len(offers)
    for offer in offers:
        (path := tmp_path / "tuned.toml").write_text(offer["scenario"], encoding="utf-8")
        was, now, odds = before._checked, load(path), playaid.odds_of(path)
        escape = sum(odds["escape"].values()) / len(odds["escape"])
        chance = escape if was.players == "quarry" else 1 - escape
        assert offer["meets"]
        assert (offer["chance"], offer["rounds"]) == pytest.approx((chance, odds["rounds"]["mean"]), abs=1e-6)
        assert abs(chance * 100 - order.get("chance", chance * 100)) <= 3
        assert abs(offer["rounds"] - order.get("rounds", offer["rounds"])) <= 0.5
        assert now.side(was.players) == was.side(was.players)
        assert not dials.turned(now.rules).keys() & dials.DECISIONS.keys()
        assert order.get("keep") != "dials" or now.rules == was.rules
        assert order.get("keep") != "stats" or now.cast == was.cast


def test_offers_differ_in_kind_and_read_as_orders_to_the_gm(run):
    out = run("tune", EVEN, "--chance", "66%").out
    assert "1. Start the marker on 4: 66%, " in out and "\n2. Give " in out
    assert max(map(len, out.splitlines())) < 80
    assert run("tune", EVEN, "--chance", "66").out == out


def test_a_simulated_chase_is_written_with_the_figures_that_odds_gives(run):
    ran = run("tune", "coast-road", "--chance", 70, "--rounds", 6, "--json", "-o", "new/tonight.toml")
    best, odds = json.loads(ran.out)[0], json.loads(run("odds", "new/tonight.toml", "--json").out)
    assert set(best) == {"changes", "chance", "rounds", "meets", "scenario"} and best["meets"]
    assert best["chance"] == pytest.approx(odds["outcomes"]["caught"]) and odds["method"] == "simulated"
    assert best["scenario"] == Path("new/tonight.toml").read_text(encoding="utf-8")
    assert best["scenario"].startswith("# Lead track, in cars")


def test_a_chase_that_already_meets_the_order_is_left_alone(run):
    assert "change nothing: 50%, 12.9 rounds" in run("tune", EVEN, "--chance", 52, "--rounds", 13).out


@pytest.mark.parametrize(
    ("order", "obstacle"),
    [
        (Order(0.5, 4, frozenset({"dials"})), "--keep dials forbids them"),
        (Order(0.58, None, frozenset({"stats"})), "--keep stats forbids the fine adjustment, which is CON"),
        (Order(0.5, 30), "No dial holds the marker back"),
    ],
)
def test_where_nothing_lands_the_nearest_comes_with_what_is_in_the_way(order, obstacle):
    tuning = tune_chase(load(EVEN), order)
    assert [offer.meets for offer in tuning.offers] == [False] and obstacle in tuning.in_the_way


def test_a_hopeless_party_is_told_that_its_own_numbers_are_in_the_way():
    scenario = load(None, Options(quarry=("Ada, dex=5, con=5, hp=3",)))
    assert "the players' own numbers" in tune_chase(scenario, Order(0.95, None)).in_the_way


def test_the_api_warns_of_what_is_in_the_way():
    chase = playaid.load(system="streak", quarry="Ada, tactic={spend=2}", pursuer="It, tactic={spend=2}")
    with pytest.warns(UserWarning, match="three wins or three losses"):
        assert not playaid.tune(chase, rounds=15)[0]["meets"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "a chance, a length or both"),
        (["--chance", "0.6"], "For 60%, write 60"),
        *((["--chance", text], "from 1 to 99") for text in ("100", "nan", "-5", "")),
        *((["--rounds", text], "from 1 to 30") for text in ("0", "4-6", "inf")),
        (["--rounds", "5", "-o", "x.pdf"], ".toml"),
        (["--rounds", "5", "-o", "-", "--json"], "standard output"),
    ],
)
def test_nonsense_is_refused(run, words, message):
    ran = run("tune", "cannery", *words)
    assert ran.status == 2 and message in ran.err


def test_it_never_writes_over_its_input(run):
    Path("mine.toml").write_bytes(EVEN.read_bytes())
    assert run("tune", "mine.toml", "--rounds", 5, "-o", "mine.toml").status == 2
    assert Path("mine.toml").read_bytes() == EVEN.read_bytes()


@pytest.mark.parametrize(("name", "said"), [("cultist", "the cultists"), ("deep man", "each deep man")])
def test_a_crowd_is_named_once_and_a_new_speed_says_where_it_starts(name, said):
    scenario = load(None, Options(pursuer=(f"{name}, count=2",)))
    edits = [Edit(key, value, place) for key, value in (("con", 40), ("mov", 9)) for place in (0, 1)]
    assert wording.changes(scenario, edits) == [f"give {said} CON 40 and MOV 9 (which moves the start to 2)"]


@pytest.mark.parametrize("name", files.built_in("scenarios"))
@pytest.mark.parametrize("players", ["quarry", "pursuer"])
def test_every_setting_of_every_knob_has_words(name, players):
    scenario = replace(load(name), players=players)
    for keep in ((), ("dials",)):
        for knob in free_knobs(scenario, read_order(60, 5, keep)):
            assert knob.key not in dials.DECISIONS
            assert all(wording.changes(scenario, setting.edits) for setting in knob.settings[1:])


def test_odds_points_to_tune_only_for_a_long_or_lopsided_chase(run):
    assert run("odds", EVEN).out.endswith("lead-even.toml --rounds 5\n")
    assert "--set start=5 --chance 60" in run("odds", EVEN, "--set", "start=5", "--compare").out
    assert "tune" not in run("odds", EVEN, "--set", "time-limit=5").out


def test_a_slow_chase_is_confirmed_in_full_after_a_set_up_is_called_off():
    (offer, *_) = tune_chase(load("ledger"), Order(0.35, None)).offers
    tally = solve(offer.scenario, full_effort(offer.scenario)).tally
    assert offer.meets and tally.margin <= 0.0101
    assert (offer.chance, offer.rounds) == (players_chance(offer.scenario, tally), tally.mean)
