"""A script has thrown in advance the very dice that the rules ask of the GM's side, of those it prints."""

from itertools import islice
from unittest.mock import patch

from hypothesis import given
from msgspec.structs import replace

from playaid.oracle import dice
from playaid.oracle.loop import Oracle, play_rounds
from playaid.rules.systems import rules_for
from playaid.script.hunt import HuntWriter
from playaid.script.lead_sheet import LeadWriter
from playaid.script.prose import Prose
from playaid.script.streak import StreakWriter
from playaid.story.library.index import Library
from playaid.story.telling.memory import Memory
from tests.support.strategies import repeatable, scenarios, seeds

ROUNDS = 8


def thrown_by(system_writer, scenario, seed):
    """The key, sides and number of each roll, and the writer."""
    writer = system_writer(scenario, seed, Prose(scenario, Library(scenario), seed, Memory()))
    with patch.object(dice, "faces", wraps=dice.faces) as faces:
        for number in range(1, ROUNDS + 1):
            writer.round(number, in_full=False)
    return {(key, roll.sides, roll.number) for (_, key, roll), _ in faces.call_args_list}, writer


def asked_by_the_rules(scenario, seed):
    rules = rules_for(scenario)
    rolls = [roll for now in islice(play_rounds(rules, Oracle(rules, seed)), ROUNDS) for roll in now.rolls]
    players = {who.name for who in scenario.side(scenario.players)}
    return [roll for roll in rolls if roll.who not in players and not roll.purpose.startswith("whim")]


def missing(asked, thrown):
    return [roll.key for roll in asked if (roll.key, roll.sides, len(roll.faces)) not in thrown]


@repeatable(40)
@given(scenarios("lead"), seeds)
def test_a_lead_script_has_every_die(scenario, seed):
    thrown, writer = thrown_by(LeadWriter, scenario, seed)
    left_to_the_gm = {"attack", "damage"} if writer.crowd else set()
    left_to_the_gm |= {"dodge", "major-wound"} if writer.rolls_own_defences else set()
    asked = [roll for roll in asked_by_the_rules(scenario, seed) if roll.purpose not in left_to_the_gm]
    assert not missing(asked, thrown)


@repeatable(25)
@given(scenarios("streak"), seeds)
def test_a_streak_script_has_every_die(scenario, seed):
    scenario = replace(scenario, players="quarry")
    thrown, _ = thrown_by(StreakWriter, scenario, seed)
    assert not missing(asked_by_the_rules(scenario, seed), thrown)


@repeatable(15)
@given(scenarios("streak"), seeds)
def test_a_script_for_players_who_give_chase_has_every_die(scenario, seed):
    scenario = replace(scenario, players="pursuer")
    thrown, writer = thrown_by(HuntWriter, scenario, seed)

    def is_planned(roll):
        key = "shoot" if roll.purpose == "damage" else roll.purpose
        return key not in ("hide", "shoot", "obstacle") or key in [
            p.move.key for p in writer.plans[roll.who].picks
        ]

    assert not missing(filter(is_planned, asked_by_the_rules(scenario, seed)), thrown)
