"""What a person brings to a game: their own ways, rulings, twists and notes."""

import pytest

from playaid.errors import InputError
from playaid.play.game import Game
from playaid.play.own import read_skill
from playaid.record.margin import plain
from playaid.record.model import Play
from playaid.rules import events as ev
from playaid.scenario.reader import load
from tests.play.test_game import reloaded
from tests.support.scripted import lead, streak, who

PARTY = [who("Ada"), who("Bo")]


def until(game, test):
    while not test(game):
        game.choose(game.view.prompt.advised.key)
    return game


def events(game, kind):
    return [event for now in game.record.rounds for event in now.events if isinstance(event, kind)]


def margin(game):
    return "; ".join(plain(note) for notes in game.view.dice for note in notes)


def test_an_own_way_is_rolled_as_a_bold_one_and_told_in_their_words():
    game = until(Game(lead(PARTY, ways=True), "1", Play()), lambda g: "Which way" in g.view.prompt.question)
    game.own_way("I drive the hearse through the fence", "Drive Hearse: 99%", "Bo")
    assert events(game, ev.Bold) == [ev.Bold("Bo", "own", "Drive Hearse", 99)]
    assert "Drive Hearse: Bo [" in margin(game)
    assert "I drive the hearse through the fence." in " ".join(passage.text for passage in game.view.story)
    assert reloaded(game).view == game.view


@pytest.mark.parametrize(
    ("typed", "read"),
    [("Ride 55", ("Ride", 55)), ("ride (55%)", ("ride", 55)), ("55 Ride", ("Ride", 55)),
     ("Art (Mime) 7", ("Art (Mime)", 7)), ("spot hidden", ("spot-hidden", 25)), ("Climb=70", ("climb", 70))],
)  # fmt: skip
def test_reading_a_skill(typed, read):
    assert read_skill(lead().quarry[0], typed)[1:] == read


@pytest.mark.parametrize("typed", ["Ride", "55", "Ride 1000", "x" * 81 + " 5"])
def test_a_skill_needs_a_name_and_a_value(typed):
    with pytest.raises(InputError):
        read_skill(lead().quarry[0], typed)


def test_a_ruling_is_recorded_shown_and_undone_and_changes_no_die():
    game = until(Game(load("cannery"), "21", Play()), lambda g: g.view.round == 2)
    before, dice = game.view, [list(now.rolls) for now in game.record.rounds]
    game.overrule("marker", None, 5, "the bridge goes up")
    assert game.view.standing.marker == 5 and "Ruling: marker to 5 (the bridge goes up)" in margin(game)
    assert [now.rolls for now in game.record.rounds] == dice and reloaded(game).view == game.view
    game.undo()
    assert game.view == before


@pytest.mark.parametrize("scenario", [lead(PARTY), streak(PARTY)], ids=["lead", "streak"])
def test_one_is_taken_out_and_then_it_is_ended(scenario):
    game = Game(scenario, "1", Play())
    game.overrule("fate", "Bo", "escaped")
    assert game.view.fates == {"Bo": "escaped"} and "Bo" not in {offer.who for offer in game.view.rulable}
    game.overrule("outcome", None, "caught", "it is late")
    assert (game.view.outcome, game.view.story[-1].kind, game.view.rulable) == ("mixed", "ending", [])
    game.undo()
    game.overrule("fate", "Ada", "escaped")
    assert game.view.outcome == "escaped"


def test_no_hp_left_is_out_of_the_chase():
    game = Game(lead(), "1", Play())
    game.overrule("hp", "Cult", 0)
    assert game.record.fates == [ev.Leave("Ada", "escaped", "pursuers-down")]


@pytest.mark.parametrize(
    ("scenario", "ruling"),
    [(lead(), ("marker", None, 6)), (lead(), ("hp", "Ada", 11)), (lead(), ("luck", "Ada", 1)),
     (lead(), ("marker", None, True)), (streak(), ("wins", "Ada", 3)), (streak(), ("marker", None, 3)),
     (streak(), ("pool", "Hound", 11)), (streak(), ("fate", "Nobody", "caught"))],
)  # fmt: skip
def test_a_ruling_out_of_range_is_refused(scenario, ruling):
    game = Game(scenario, "1", Play())
    before = game.view
    with pytest.raises(InputError):
        game.overrule(*ruling)
    assert game.view == before


@pytest.mark.parametrize("dials", [{}, {"ways": True}])
def test_a_twist_is_the_next_complication_and_only_that_one(dials):
    game = Game(lead(who("Ada", con=99, dex=99), who("Cult", con=99, dex=99), **dials), "4", Play())
    game.twist("A cart of eels goes over.")
    until(game, lambda g: sum(e.size != "none" for e in events(g, ev.Complication)) == 4)
    assert " ".join(passage.text for passage in game.view.story).count("A cart of eels") == 1
    assert reloaded(game).view == game.view


def test_a_note_made_in_a_lull_stands_after_the_rounds_before_it():
    def in_a_lull(game):
        last = max((n for passage in game.view.story for n in passage.rounds), default=0)
        return game.view.round > last + 2

    game = until(Game(lead(who("Ada", con=99, dex=99), who("Cult", con=99, dex=99)), "1", Play()), in_a_lull)
    made_in = game.view.round
    game.note("A dog barks.")
    until(game, lambda g: g.view.round > made_in + 6)
    at = [passage.kind for passage in game.view.story].index("note")
    assert (game.view.story[at - 1].rounds[-1], game.view.story[at + 1].rounds[0]) == (made_in - 1, made_in)


def test_with_the_extras_on_every_question_is_a_real_one_and_most_rounds_have_one():
    rounds = asked = 0
    for seed in range(12):
        game = until(Game(load("ledger"), str(seed), Play()), lambda g: g.view.outcome)
        theirs = [{c.kind for c in now.choices if c.by == "player"} for now in game.record.rounds]
        assert set().union(*theirs) <= {"way", "luck"}
        rounds, asked = rounds + len(theirs), asked + sum(map(bool, theirs))
    assert asked > 0.6 * rounds
