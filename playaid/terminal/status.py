"""Where the chase stands, in a few lines above each prompt."""

from playaid.cast.character import SIDES, Character
from playaid.play.view import View
from playaid.rules import lead
from playaid.rules.streak import moves
from playaid.rules.streak.state import RUNNER_POOLS, Runner
from playaid.rules.wording import move_name, skill_name
from playaid.scenario.model import Scenario
from playaid.story.grammar.names import capitalised, short_names

_TIE = "\u00a0"


def status(scenario: Scenario, view: View) -> list[str]:
    return {"lead": _lead, "streak": _streak}[scenario.system](scenario, view)


def _lead(scenario: Scenario, view: View) -> list[str]:
    standing, names = view.standing, short_names(scenario.cast)
    track = "-".join(f"[{n}]" if n == standing.marker else f" {n} " for n in lead.SPACES)

    def numbers(who: Character) -> str:
        own = standing.cast[who.name]
        if who.name in standing.out:
            return "out"
        luck = f" {own['luck']}{_TIE}{skill_name('luck')}" if "luck" in own else ""
        leads = " (leads)" if who.name == standing.turn and len(scenario.side(who.side)) > 1 else ""
        return f"{own['hp']}/{who.max_hp}{_TIE}HP{luck}{leads}"

    sides = (", ".join(f"{capitalised(names[c.name])} {numbers(c)}" for c in scenario.side(s)) for s in SIDES)
    return [f"Round {view.round}   caught {track} gone", "  |  ".join(sides)]


def _streak(scenario: Scenario, view: View) -> list[str]:
    it, names = scenario.pursuer[0], short_names(scenario.cast)
    standing = view.standing
    lines = [f"Round {view.round}"]
    for who in scenario.quarry:
        shown = view.fates.get(who.name) or _runner(who, Runner(**standing.cast[who.name], fate=None))
        lines.append(f"{capitalised(names[who.name])}: {shown}")
    own = standing.cast[it.name]
    pools = {it.runs_on: own["pool"], "scuffling": own["scuffling"], "health": own["health"]}
    parts = [f"{skill_name(pool)} {left}" for pool, left in pools.items()]
    parts += [f"{move_name(key)} {own[key]:+}" for key in (moves.GAINING.key, moves.SPLIT.key) if own[key]]
    parts += [f"obstacle {standing.obstacle} in its way"] if standing.obstacle is not None else []
    return [*lines, f"{capitalised(names[it.name])}: {_listed(parts)}"]


def _runner(who: Character, runner: Runner) -> str:
    def marks(count: int) -> str:
        return "[" + ("#" * count).ljust(moves.STREAK, ".") + "]"

    parts = [f"{skill_name(p)} {runner.pool(p)}" for p in RUNNER_POOLS if who.rating(p) or runner.pool(p)]
    if runner.edge:
        why = [word for word, holds in (("hurt", runner.hurt), ("shaken", runner.shaken)) if holds]
        parts.insert(0, f"next roll {runner.edge:+}" + (f" ({', '.join(why)})" if why else ""))
    return f"wins{_TIE}{marks(runner.wins)} losses{_TIE}{marks(runner.losses)}  {_listed(parts)}"


def _listed(parts: list[str]) -> str:
    return ", ".join(part.replace(" ", _TIE) for part in parts)
