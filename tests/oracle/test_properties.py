"""What holds for every chase of either system."""

from copy import deepcopy
from itertools import islice, pairwise
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from msgspec.structs import replace

from playaid.errors import InputError
from playaid.oracle import dice
from playaid.oracle.log import Round
from playaid.oracle.loop import IllegalAnswerError, Oracle, Replay, play_rounds
from playaid.oracle.tactic import Pick, just
from playaid.rules import events
from playaid.rules.prompts import Choice, Roll
from playaid.rules.systems import rules_for
from playaid.scenario.reader import from_data
from tests.support.scripted import Played, lead, seeded, streak, who
from tests.support.strategies import repeatable, scenario_data, scenarios, seeds

LONG_ENOUGH = 30  # rounds


def reckless(seed):
    """A tactic that takes any legal option, as a person might. It seldom stands, for that ends the chase."""
    random = Random(seed)

    def tactic(choice):
        options = [option for option in choice.options if option != "stand" or random.random() < 0.1]
        return just(random.choice(options))

    return tactic


def played(scenario, oracle):
    return list(islice(play_rounds(rules_for(scenario), oracle), LONG_ENOUGH))


def oracle_for(scenario, seed, wild):
    return Oracle(rules_for(scenario), seed, reckless(seed) if wild else None)


@repeatable(100)
@given(scenarios(), seeds, st.booleans())
def test_every_chase_ends_or_meets_the_round_limit(scenario, seed, wild):
    rounds = []
    try:
        rounds.extend(play_rounds(rules_for(scenario), oracle_for(scenario, seed, wild)))
    except InputError as error:
        assert "reaches round 2,000" in str(error)
        assert len(rounds) == 1999
    else:
        left = [event.who for event in Played(rounds, []).events(events.Leave)]
        assert sorted(left) == sorted(who.name for who in scenario.quarry)


@repeatable(150)
@given(scenarios(), seeds, st.booleans())
def test_no_die_comes_up_twice_and_a_log_replays_to_itself(scenario, seed, wild):
    log = played(scenario, oracle_for(scenario, seed, wild))
    keys = [roll.key for past in log for roll in past.rolls]
    assert len(keys) == len(set(keys))
    assert played(scenario, Replay(rules_for(scenario), "another seed", log)) == log


@repeatable(80)
@given(scenarios("streak"), seeds, st.booleans())
def test_no_pool_is_overspent(scenario, seed, wild):
    rules, it = rules_for(scenario), scenario.pursuer[0]
    before = rules.standing(rules.start()).cast
    for past in played(scenario, oracle_for(scenario, seed, wild)):
        after = past.after.cast
        for c in scenario.cast:
            pools = {"pool": it.runs_on, "scuffling": "scuffling"}
            if c is not it:
                pools = {pool: pool for pool in ("fleeing", "athletics", "mechanics", "stealth", "shooting")}
            for pool, ability in pools.items():
                assert 0 <= after[c.name][pool] <= c.rating(ability)
            tests = Played([past], []).events(events.Test, who=c.name)
            spent = sum(test.spend for test in tests if test.purpose != "scare")
            drop = sum(before[c.name][pool] - after[c.name][pool] for pool in pools)
            assert spent - drop in ((1, 2) if events.Move(c.name, "breather") in past.events else (0,))
            for test in tests:
                assert test.purpose != "scare" or test.spend <= max(0, before[c.name]["stability"])
        before = after


@repeatable(80)
@given(scenarios("lead"), seeds, st.booleans())
def test_the_marker_stays_on_the_track(scenario, seed, wild):
    moves = Played(played(scenario, oracle_for(scenario, seed, wild)), []).events(events.Marker)
    assert all(0 <= move.after <= 6 and abs(move.after - move.before) <= 2 for move in moves)
    assert all(first.after == second.before for first, second in pairwise(moves))


@repeatable(60)
@given(scenario_data(), seeds)
def test_renaming_a_character_changes_no_roll(data, seed):
    renamed = deepcopy(data)
    for number, character in enumerate(renamed["quarry"] + renamed["pursuer"]):
        character["name"] = f"Number {9 - number}"

    def rolls(data):
        rounds = seeded(from_data(data), seed, LONG_ENOUGH).rounds
        return [(roll.key, roll.faces) for past in rounds for roll in past.rolls]

    assert rolls(renamed) == rolls(data)


@repeatable(80)
@given(scenarios(), seeds, st.randoms(use_true_random=False))
def test_an_illegal_answer_is_refused(scenario, seed, random):
    log = played(scenario, oracle_for(scenario, seed, wild=True))
    past = random.choice(log)
    if past.choices and (not past.rolls or random.random() < 0.5):
        at = random.randrange(len(past.choices))
        past.choices[at] = replace(past.choices[at], answer=random.choice([-1, 1000, "fly"]))
    else:
        at = random.randrange(len(past.rolls))
        roll = past.rolls[at]
        faces = [(), (*roll.faces, 1), (0, *roll.faces[1:]), (roll.sides + 1, *roll.faces[1:])]
        past.rolls[at] = replace(roll, faces=random.choice(faces))
    with pytest.raises(IllegalAnswerError, match=f"Round {past.number}:"):
        played(scenario, Replay(rules_for(scenario), seed, log))


def run_step(step, state, number, seed, forced):
    """The state after one step, and its rolls by key. `forced` overrides some of the seed's faces."""
    flow, answer, rolls, tactic = step(state), None, {}, reckless(f"{seed}/{number}")
    while True:
        try:
            item = flow.send(answer)
        except StopIteration as done:
            return done.value, rolls
        if isinstance(item, Roll):
            key = dice.die_key(number, item)
            answer = forced.get(key) or dice.faces(seed, key, item)
            rolls[key] = item, answer
        else:
            answer = tactic(item)[0].answer if isinstance(item, Choice) else None


def ends_of_band(roll, total):
    """The lowest and the highest faces that the roll's cuts read as they do this total."""
    low = max([cut + 1 for cut in roll.cuts if cut < total], default=roll.number)
    high = min([cut for cut in roll.cuts if cut >= total], default=roll.number * roll.sides)
    return [tuple((end + n) // roll.number for n in range(roll.number)) for end in (low, high)]


_RIFLE = {"name": "rifle", "skill": 95, "damage": "1d4+9", "ranged": True, "impales": False}
_FIRING_SQUAD = lead(who("Ada", hp=20, con=1), who("guard", count=6, weapons=[_RIFLE]))


@repeatable(150)
@given(scenarios(), seeds)
@example(_FIRING_SQUAD, "1")
@example(_FIRING_SQUAD, "2")
@example(_FIRING_SQUAD, "3")
def test_faces_between_two_cuts_lead_to_the_same_state(scenario, seed):
    rules = rules_for(scenario)
    state = rules.start()
    for number in range(1, 8):
        for step in rules.steps:
            after, rolls = run_step(step, state, number, seed, {})
            for key, (roll, faces) in rolls.items():
                for other in [] if roll.cuts is None else ends_of_band(roll, sum(faces)):
                    instead, _ = run_step(step, state, number, seed, {key: other})
                    assert rules.forget(instead) == rules.forget(after), (key, faces, other)
            if rules.fates(after):
                return
            state = after


def test_a_chase_that_reaches_round_2000_is_refused():
    def dawdle(choice):
        return just("stop" if choice.kind == "conduct" else choice.options[0])

    class Calm(Oracle):
        def roll(self, roll, now):
            return replace(super().roll(roll, now), faces=(1,))

    rules, rounds = rules_for(lead()), []
    with pytest.raises(InputError, match=r"round 2,000 .* time-limit"):
        rounds.extend(play_rounds(rules, Calm(rules, "seed", dawdle)))
    assert len(rounds) == 1999


def test_a_streak_that_reaches_round_2000_is_refused():
    class Seesaw(Oracle):
        def roll(self, roll, now):
            ahead = (roll.who.side == "quarry") == (now.number % 2 == 0)
            return replace(super().roll(roll, now), faces=(6 if ahead else 1,))

    rules = rules_for(streak())
    with pytest.raises(InputError, match=r"round 2,000 .* never tires"):
        list(play_rounds(rules, Seesaw(rules, "seed")))


def test_a_replay_carries_on_where_its_log_stops():
    scenario = lead()
    log = seeded(scenario, "seed", LONG_ENOUGH).rounds
    half_a_round = Round(2, log[1].rolls[:1], log[1].choices[:1], [])
    assert played(scenario, Replay(rules_for(scenario), "seed", [log[0], half_a_round])) == log


def test_a_log_that_answers_another_question_is_refused():
    log = seeded(streak(), "seed").rounds
    log[0].choices[0] = replace(log[0].choices[0], who="Hound")
    with pytest.raises(IllegalAnswerError, match="not asked"):
        played(streak(), Replay(rules_for(streak()), "seed", log))


def test_a_tactic_with_several_picks_rolls_for_one_and_the_log_keeps_the_die():
    def waver(choice):
        return (Pick("run"), Pick("stop")) if choice.kind == "conduct" else just(choice.options[0])

    scenario = lead()
    log = played(scenario, Oracle(rules_for(scenario), "seed", waver))
    whims = [roll.faces for past in log for roll in past.rolls if roll.purpose == "whim-conduct"]
    answers = [choice.answer for past in log for choice in past.choices if choice.kind == "conduct"]
    assert set(zip(whims, answers, strict=True)) == {((1,), "run"), ((2,), "stop")}
    assert played(scenario, Replay(rules_for(scenario), "another seed", log)) == log
