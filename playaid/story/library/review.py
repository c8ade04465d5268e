"""Faults that do not stop a file being used: what can never be chosen, or would read wrongly."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from playaid import files
from playaid.errors import listed, nearest, shown
from playaid.story.grammar.template import wrong_case
from playaid.story.library import beats
from playaid.story.library.lines import shared_blocks
from playaid.story.library.reader import read_kind, read_setting
from playaid.story.library.texts import Block, Kind, Line, Needs, Setting


def review_setting(setting: Setting, where: str) -> list[str]:
    known = _known(setting.lines, [setting])
    faults = list(_cut_off(setting, where))
    entered = {(place.zone, "road" if place.road else "foot") for place in setting.places}

    def reachable(zones: frozenset[str], modes: Iterable[str]) -> bool:
        return not zones or any((zone, mode) in entered for zone in zones for mode in modes)

    no_way_in = "it can never be chosen, for its zones have no place {}. Add one, or leave out zones."
    for hazard in setting.hazards:
        if not reachable(hazard.zones, ["road" if hazard.road else "foot"]):
            faults.append(f"{hazard.where}: " + no_way_in.format("on the road" if hazard.road else "on foot"))
    for block in setting.lines:
        faults += _never(block, known, block.when)
        if not reachable(block.zones, block.when & {"foot", "road"} or ("foot", "road")):
            faults.append(f"{block.where}: " + no_way_in.format("that suits its `on`"))
    for block in entry_blocks(setting):
        faults += _never(block, known, block.when)
    return faults


def entry_blocks(setting: Setting) -> Iterator[Block]:
    """The lines of each place, hazard and refuge, as a block with its conditions."""
    entries: list[tuple[Needs, str, list[Line | None]]] = []
    entries += [(p.needs, p.where, [p.text, *p.gaps.values()]) for p in setting.places]
    entries += [(h.needs, h.where, [h.text, *h.outcomes.values()]) for h in setting.hazards]
    entries += [(r.needs, r.where, [r.arrives]) for r in setting.refuges]
    for needs, where, lines in entries:
        yield Block("arrive", *needs, frozenset(), tuple(filter(None, lines)), where)


def review_kind(kind: Kind) -> list[str]:
    known = _known(kind.lines, ())
    faults: list[str] = []
    for block in kind.lines:
        faults += _never(block, known, block.when | {"theirs"})
        needs = block.when & {*beats.BODY} | {"drives" for _ in block.when & {"driving", "they-drive"}}
        if lacking := sorted(needs - kind.body):
            faults.append(f"{block.where}: it can never be chosen, for body lacks {listed(lacking)}.")
    return faults


def _known(own: Iterable[Block], settings: Iterable[Setting]) -> set[str]:
    """Every fact that something could make true."""
    facts = set(beats.FACTS).union(*(line.sets for block in own for line in block.lines))
    for setting in settings:
        facts.update(setting.anywhere.facts, *(zone.facts for zone in setting.zones.values()))
        facts.update(*(place.facts for place in setting.places))
    return facts


@cache
def _built_in_facts() -> set[str]:
    settings = list(map(read_setting, files.built_in("settings")))
    sources = [s.lines for s in settings] + [read_kind(name).lines for name in files.built_in("pursuers")]
    blocks = [block for beat in beats.BEATS for block in shared_blocks(beat)]
    return _known(blocks + [block for source in sources for block in source], settings)


def _never(block: Block, known: set[str], holding: frozenset[str]) -> Iterator[str]:
    beat = beats.BEATS[block.beat]
    possible = known | set(beat.facts)
    if not block.when | block.unless <= possible:  # only then is it worth reading all of our own files
        possible |= _built_in_facts()
    for line in block.lines:
        if words := wrong_case(line.text):
            mend = re.sub(r"(\.they)?\}$", ".them}", words)
            yield f"{block.where}: {shown(words)} would print “{words.split()[0]} she”. Write {shown(mend)}."
    for fact in sorted((block.when | block.unless) - possible):
        if owners := [name for name, other in beats.BEATS.items() if fact in other.facts]:
            advice = f"It belongs to {listed(owners)}."
        else:
            advice = nearest(fact, sorted(possible), otherwise="No line sets it.")
        upshot = ", so its lines can never be chosen" if fact in block.when else ""
        yield f"{block.where}: {shown(fact)} is never a fact here{upshot}. {advice}"
    holding |= {"theirs"} if beat.of_sides else set()
    holding |= {"foot"} if beat.on_foot else set()
    for side, view, way in (("ours", "flee", "chase"), ("theirs", "chase", "flee")):
        holding |= {"flees"} if {side, f"players-{view}"} <= holding else set()
        holding |= {"chases"} if {side, f"players-{way}"} <= holding else set()
    exclusive = [*beats.EXCLUSIVE, *files.asset("beats.toml")["exclusive-own"]]
    clashes = [sorted(holding & set(group)) for group in exclusive]
    for clash in (clash for clash in clashes if len(clash) > 1):
        advice = ' Add on = "road".' if "foot" in clash and not beat.on_foot else ""
        yield f"{block.where}: it can never be chosen, for {listed(clash)} never hold together.{advice}"
    if barred := sorted(holding & block.unless):
        yield f"{block.where}: it can never be chosen, for it both needs and bars {listed(barred)}."


def _cut_off(setting: Setting, where: str) -> Iterator[str]:
    for road, mode in ((False, "on foot"), (True, "by road")):
        used = list(dict.fromkeys(p.zone for p in setting.places if p.zone and p.road == road))
        reached = used[:1]
        for zone in reached:
            reached += [way for way in setting.zones[zone].exits if way in used and way not in reached]
        if apart := [shown(zone) for zone in used if zone not in reached]:
            yield f"{where}: no exits lead {mode} from {shown(used[0])} to {listed(apart, 'or')}. Add one."
    for zone in setting.zones:
        if all(place.zone != zone for place in setting.places):
            yield f"{where}: zone {shown(zone)} has no places, so no chase enters it. Add one."
