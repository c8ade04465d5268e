"""Where the chase stands, in a few lines above each prompt."""

from playaid.cast.character import SIDES, Character
from playaid.play.game import Game
from playaid.rules import events as ev
from playaid.rules import lead, moves
from playaid.rules.events import Standing
from playaid.rules.streak_state import RUNNER_POOLS, Runner
from playaid.rules.wording import move_name, skill_name
from playaid.story.grammar.names import capitalised, short_names

_TIE = "\u00a0"


def status(game: Game) -> list[str]:
    now, rules = game.rounds[-1], game.rules
    standing = (
        now.after or (game.rounds[-2].after if now.number > 1 else None) or rules.standing(rules.start())
    )
    if game.prompt and game.prompt.state is not None:
        standing = rules.standing(game.prompt.state)
    return (_lead if game.scenario.system == "lead" else _streak)(game, standing)


def _lead(game: Game, standing: Standing) -> list[str]:
    now, names = game.rounds[-1], short_names(game.scenario.cast)
    marker, hp, out = standing.marker, {n: c["hp"] for n, c in standing.cast.items()}, set(standing.out)
    for event in now.events:
        marker = event.after if isinstance(event, ev.Marker) else marker
        hp |= {event.who: event.left} if isinstance(event, ev.Harm) else {}
        out |= {event.who} if isinstance(event, ev.DropOut) else set()
    track = "-".join(f"[{n}]" if n == marker else f" {n} " for n in lead.SPACES)
    sides = (
        ", ".join(
            f"{capitalised(names[c.name])} "
            + ("out" if c.name in out else f"{hp[c.name]}/{c.max_hp}{_TIE}HP")
            for c in game.scenario.side(side)
        )
        for side in SIDES
    )
    return [f"Round {now.number}   caught {track} gone", "  |  ".join(sides)]


def _streak(game: Game, standing: Standing) -> list[str]:
    it, names = game.scenario.pursuer[0], short_names(game.scenario.cast)
    fates = {e.who: e.fate for now in game.rounds for e in now.events if isinstance(e, ev.Leave)}
    lines = [f"Round {game.rounds[-1].number}"]
    for who in game.scenario.quarry:
        shown = fates.get(who.name) or _runner(who, Runner(**standing.cast[who.name], fate=None))
        lines.append(f"{capitalised(names[who.name])}: {shown}")
    own = standing.cast[it.name]
    parts = [
        f"{skill_name(it.runs_on)} {own['pool']}",
        f"Scuffling {own['scuffling']}",
        f"Health {own['health']}",
    ]
    parts += [f"{move_name(key)} {own[key]:+}" for key in (moves.GAINING.key, moves.SPLIT.key) if own[key]]
    parts += [f"obstacle {standing.obstacle} in its way"] if standing.obstacle is not None else []
    return [*lines, f"{capitalised(names[it.name])}: {_listed(parts)}"]


def _runner(who: Character, runner: Runner) -> str:
    def marks(count: int) -> str:
        return "[" + ("#" * count).ljust(moves.STREAK, ".") + "]"

    parts = [f"{skill_name(p)} {runner.pool(p)}" for p in RUNNER_POOLS if who.rating(p) or runner.pool(p)]
    if edge := runner.modifier + runner.penalty:
        why = [
            word for word, holds in (("hurt", runner.health <= 0), ("shaken", runner.stability <= 0)) if holds
        ]
        parts.insert(0, f"next roll {edge:+}" + (f" ({', '.join(why)})" if why else ""))
    return f"wins{_TIE}{marks(runner.wins)} losses{_TIE}{marks(runner.losses)}  {_listed(parts)}"


def _listed(parts: list[str]) -> str:
    return ", ".join(part.replace(" ", _TIE) for part in parts)
