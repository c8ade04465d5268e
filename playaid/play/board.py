"""Where a chase stands, as a screen draws it. The players' copy has none of the GM's numbers in it."""

from typing import NamedTuple

from playaid.cast.character import Character, Side
from playaid.play.view import View
from playaid.play.words import worded, words
from playaid.rules import lead
from playaid.rules.lead.choices import PickSize
from playaid.rules.streak import moves
from playaid.rules.streak.state import RUNNER_POOLS, Runner
from playaid.rules.wording import move_name, skill_name
from playaid.scenario.model import Scenario
from playaid.story.grammar.names import capitalised, short_names


class Track(NamedTuple):
    """Seven spaces, from caught to clear."""

    name: str
    labels: tuple[str, ...]
    at: int
    said: str  # for a screen reader


class Number(NamedTuple):
    label: str
    value: int
    full: int | None = None


class Card(NamedTuple):
    name: str
    short_name: str
    side: Side
    numbers: list[Number]
    tags: list[str]
    is_out: bool
    has_escaped: bool
    is_asked: bool


class Board(NamedTuple):
    tracks: list[Track]
    cards: list[Card]


def board_of(scenario: Scenario, view: View, for_players: bool = False) -> Board:
    tracks, card = _SYSTEMS[scenario.system]
    cards, short = [], short_names(scenario.cast)
    for who in scenario.cast:
        is_shown = who.side == scenario.players or not for_players
        numbers, tags = card(who, view) if is_shown else ([], [])
        fate = view.fates.get(who.name, "out" if who.name in view.standing.out else None)
        if fate:
            tags = [words("ruled")[fate]]
        is_asked = is_shown and who.name == view.asked
        names = capitalised(who.name), capitalised(short[who.name])
        cards.append(Card(*names, who.side, numbers, tags, bool(fate), fate == "escaped", is_asked))
    return Board(tracks(scenario, view), cards)


def story_for_players(view: View) -> list[str]:
    """Without notes, or a complication that the GM may yet put another in place of."""
    undecided = view.round if view.topic == PickSize.kind else None
    return [p.text for p in view.story if p.kind != "note" and undecided not in p.rounds]


def _lead_tracks(scenario: Scenario, view: View) -> list[Track]:
    marker = view.standing.marker or lead.CAUGHT
    return [Track("", tuple(map(str, lead.SPACES)), marker, worded("board", "marker", marker=marker))]


def _lead_card(who: Character, view: View) -> tuple[list[Number], list[str]]:
    own = view.standing.cast[who.name]
    numbers = [Number(skill_name("hp"), own["hp"], who.max_hp)]
    if "luck" in own:
        numbers.append(Number(skill_name("luck"), own["luck"]))
    return numbers, [worded("board", "leads")] if who.name == view.standing.turn else []


def _streak_tracks(scenario: Scenario, view: View) -> list[Track]:
    labels, tracks = tuple(str(abs(n)) for n in range(-moves.STREAK, moves.STREAK + 1)), []
    for who in scenario.quarry:
        wins, losses = (view.standing.cast[who.name][count] for count in ("wins", "losses"))
        at = {"escaped": moves.STREAK, "caught": -moves.STREAK}.get(
            view.fates.get(who.name, ""), -losses or wins
        )
        said = worded("board", "streak", wins=wins, losses=losses)
        tracks.append(Track(capitalised(who.name), labels, moves.STREAK + at, said))
    return tracks


def _streak_card(who: Character, view: View) -> tuple[list[Number], list[str]]:
    own = view.standing.cast[who.name]
    if who.side == "pursuer":
        pools = {who.runs_on: own["pool"], "scuffling": own["scuffling"], "health": own["health"]}
        tags = [f"{move_name(key)} {own[key]:+}" for key in (moves.GAINING.key, moves.SPLIT.key) if own[key]]
        if view.standing.obstacle is not None:
            tags.append(worded("board", "obstacle", total=view.standing.obstacle))
    else:
        runner = Runner(**own, fate=None)
        pools = {pool: runner.pool(pool) for pool in RUNNER_POOLS}
        holds = {
            "hurt": runner.hurt,
            "shaken": runner.shaken,
            "edge": runner.edge,
            "kept": runner.wins and runner.losses,
        }
        tags = [
            worded("board", key, edge=runner.edge, wins=runner.wins) for key, held in holds.items() if held
        ]
    return [
        Number(skill_name(p), left, who.rating(p)) for p, left in pools.items() if who.rating(p) or left
    ], tags


_SYSTEMS = {"lead": (_lead_tracks, _lead_card), "streak": (_streak_tracks, _streak_card)}
