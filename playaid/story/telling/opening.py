"""The first paragraph, which promises something."""

from playaid.story.grammar.names import in_a_sentence, title_case
from playaid.story.library.beats import true_facts
from playaid.story.passage import Previous
from playaid.story.telling import journey, pace, threads
from playaid.story.telling.teller import Teller
from playaid.story.world import route


def begin(teller: Teller, previous: Previous | None = None, with_threads: bool = True) -> str:
    """Say the opening, and return the title."""
    chooser, typed = teller.chooser, teller.sides.scenario.goal
    pace.begin_round(teller, 0)
    teller.change(goal=route.refuge(teller.world, chooser, typed and in_a_sentence(typed)))
    place = route.next_place(teller.world, chooser)
    is_stale = place is not None and journey.enter(teller, place)
    thread = threads.choose_thread(teller) if with_threads else None
    unheard = [t for t in thread.thread.titles if t not in teller.memory.last] if thread else []
    titles = unheard if unheard and chooser.chance(60) and not teller.has_own("title") else ()
    title = title_case(chooser.any_of(titles) if titles else teller.phrase("title"))
    teller.memory.note(title)
    if previous:
        _look_back(teller, previous)
    teller.say("opening")
    teller.say("start")
    threads.open_thread(teller, thread)
    setup = thread.thread.setup if thread else None
    if teller.world.goal and not (setup and "goal" in setup.values):
        teller.say("goal")
    if place:
        journey.lead_up_to(teller, place.text)
        journey.describe(teller, place, is_stale)
    if teller.has_own("glimpse") or len(teller.draft) < 4:
        pace.glimpse(teller)
    return title


def _look_back(teller: Teller, previous: Previous) -> None:
    sides, before = teller.sides, previous.scene
    ours, theirs = ({c.name for c in sides.scenario.side(side)} for side in (sides.ours, sides.theirs))
    for who in sides.scenario.cast:
        if who.hp < who.max_hp or "health" in dict(who.left):
            teller.world = teller.world.with_facts([who.name], before.hurts.get(who.name, ("hurt",)))
    fled, chased = ours & {*previous.quarry}, ours & {*previous.pursuer}
    if not (fled or chased):
        return
    escaped = bool(fled & {*previous.escaped}) if fled else len(previous.escaped) == len(previous.quarry)
    facts = true_facts(
        last_escaped=escaped, last_caught=not escaped, last_fled=bool(fled), last_chased=not fled
    )
    facts |= true_facts(same_stranger=not theirs.isdisjoint(previous.quarry + previous.pursuer))
    teller.say("sequel", facts=facts, last_place=before.place, last_goal=before.goal)
    if "same-stranger" in facts:
        pace.meet(teller)
        threads.open_thread(teller, threads.choose_thread(teller, "sequel"))
