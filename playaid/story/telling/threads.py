"""Opening threads, turning them, and paying them off."""

from collections.abc import Mapping

from playaid.rules.events import Leave
from playaid.story.library.texts import Line
from playaid.story.library.threads import read_thread, thread_names
from playaid.story.telling.teller import Teller
from playaid.story.world.sides import Group
from playaid.story.world.state import OpenThread

_MOST_OPEN = 2
_LONGEST_QUOTED = 90
_FALLEN = ("dropped-out", "downed")


def choose_thread(teller: Teller, opened_by: str = "", words: str = "") -> OpenThread | None:
    """The freshest that suits someone on the players' side. Files are read only until one does."""
    world, chooser = teller.world, teller.chooser
    if len(world.threads) == _MOST_OPEN or not teller.sides.has_people:
        return None
    party, strangers = world.running(teller.sides.ours), world.running(teller.sides.theirs)
    owner = chooser.any_of(party)
    friends = [c.name for c in party if c is not owner]
    roles = {"who": (owner,), "other": strangers, "players": party, "stranger": strangers}
    roles |= {"runner": world.running("quarry"), "pursuer": world.running("pursuer")}
    facts = world.facts(roles) - {"indoors", "outdoors", "underground", "crowd", "water"}  # which do not last
    waiting = [
        (key, 1, name)
        for name in thread_names(opened_by)
        if not teller.memory.is_used(key := f"thread-{name}")
    ]
    while name := chooser.freshest(waiting):
        waiting.remove((f"thread-{name}", 1, name))
        thread = read_thread(name)
        values = thread.values
        lacks = ("goal" in values and not world.goal) or ("words" in values and len(words) > _LONGEST_QUOTED)
        if thread.needs.met_by(facts) and not lacks and (friends or not thread.has_friend):
            teller.memory.note(f"thread-{name}")
            return OpenThread(thread, owner.name, chooser.any_of(friends) if thread.has_friend else "", words)
    return None


def open_thread(teller: Teller, opened: OpenThread | None) -> None:
    if opened:
        teller.change(threads=(*teller.world.threads, opened))
        if opened.thread.setup:
            _tell(teller, opened, opened.thread.setup)
            teller.mark("thread")


def turn(teller: Teller, went: str) -> bool:
    """The next turn of a thread that waits for this sort of round: brink, failure, success or lull."""
    world = teller.world
    for at, opened in sorted(enumerate(world.threads), key=lambda entry: entry[1].turn):
        if opened.turn == len(opened.thread.turns) or any(
            world.is_out(c.name) for c in _cast(teller, opened)
        ):
            continue
        lines = opened.thread.turns[opened.turn]
        if line := lines.get(went) or lines.get("failure" if went == "brink" else ""):
            _tell(teller, opened, line)
            threads = list(world.threads)
            threads[at] = opened._replace(turn=opened.turn + 1)
            teller.change(threads=tuple(threads))
            teller.mark("thread")
            return True
    return False


def pay_off(teller: Teller, fates: Mapping[str, Leave]) -> bool:
    world = teller.world

    def has_won(name: str) -> bool:
        if teller.sides.ours == "quarry":
            return fates[name].fate == "escaped"
        return any(leave.fate != "escaped" for leave in fates.values())

    for opened in world.threads:
        payoffs, won = opened.thread.payoffs, has_won(opened.owner)
        key = "won" if won else "lost"
        if opened.friend and has_won(opened.friend) != won:
            key = "alone" if won else "saved"
        fell = fates[opened.owner].reason in _FALLEN if opened.owner in fates else world.is_out(opened.owner)
        _tell(
            teller, opened, payoffs["down"] if fell else payoffs.get(key) or payoffs["won" if won else "lost"]
        )
    teller.change(threads=())
    return bool(world.threads)


def _cast(teller: Teller, opened: OpenThread) -> Group:
    return teller.sides.group(opened.owner, opened.friend)


def _tell(teller: Teller, opened: OpenThread, line: Line) -> None:
    group = teller.sides.group
    teller.put(line, group(opened.owner), group(opened.friend), words=opened.words)
