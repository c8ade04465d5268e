"""What a person may overrule on the lead track."""

from msgspec.structs import replace

from playaid.rules import events as ev
from playaid.rules import lead
from playaid.rules.lead.choices import Flow
from playaid.rules.lead.sides import LeadSides
from playaid.rules.lead.state import Lead
from playaid.rules.prompts import Overrulable

_FATES: dict[str, ev.Fate] = {"escaped": "escaped", "caught": "caught"}


def overrulable(sides: LeadSides, state: Lead) -> list[Overrulable]:
    offers = [Overrulable("marker", None, lead.SPACES_IN_PLAY, state.marker)]
    for i, who in enumerate(sides.cast):
        if not state.out[i]:
            offers.append(Overrulable("hp", who.name, range(who.max_hp + 1), state.hp[i]))
            if state.luck and who.side == sides.scenario.players:
                offers.append(
                    Overrulable("luck", who.name, range(max(who.luck, 99) + 1), state.luck[who.place])
                )
            offers.append(Overrulable("fate", who.name, list(_FATES) if who.side == "quarry" else ["out"]))
    return [*offers, Overrulable("outcome", None, list(_FATES))]


def overrule(sides: LeadSides, state: Lead, ruling: ev.Ruling) -> Flow[Lead]:
    if ruling.sets == "marker":
        return (yield from sides.move(state, int(ruling.to) - state.marker, "ruling"))
    if ruling.who is None:
        return (yield from sides.end(state, _FATES[str(ruling.to)], "ruling"))
    i = sides.index[ruling.who]
    if ruling.sets == "luck":
        return replace(state, luck=_with(state.luck, sides.cast[i].place, int(ruling.to)))
    if ruling.sets == "hp":
        state = replace(state, hp=_with(state.hp, i, int(ruling.to)))
        if ruling.to or not sides.dials.collapse:
            return state
    if fate := _FATES.get(str(ruling.to)):
        yield ev.Leave(ruling.who, fate, "ruling")
    else:
        yield ev.DropOut(ruling.who, "ruling")
        if sides.cast[i].side == "quarry":
            yield ev.Leave(ruling.who, "caught", "dropped-out")
    blows = tuple(blow for blow in state.blows if i not in (blow.attacker, blow.target))
    away = state.away | {i} if fate == "escaped" else state.away
    out = (*state.out[:i], True, *state.out[i + 1 :])
    return (yield from sides.count_heads(replace(state, out=out, blows=blows, away=away)))


def _with(numbers: tuple[int, ...], at: int, value: int) -> tuple[int, ...]:
    return (*numbers[:at], value, *numbers[at + 1 :])
