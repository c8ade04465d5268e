"""Reading threads, each from a file of its own in `assets/threads/`."""

from collections.abc import Collection
from functools import cache

from playaid import files, limits
from playaid.story.library import lines
from playaid.story.library.beats import ROLES, VALUES
from playaid.story.library.texts import Line, Thread
from playaid.table import Report, Table

TURNS = ("brink", "failure", "success", "lull")
PAYOFFS = ("won", "lost", "down", "alone", "saved")


@cache
def thread_names(opened_by: str = "") -> list[str]:
    """Those that a note, an answer or the last chase opens are named for it: `note.echo`."""
    return [name for name in files.built_in("threads") if name.rpartition(".")[0] == opened_by]


@cache
def read_thread(name: str) -> Thread:
    file = Table(files.asset("threads", f"{name}.toml"), f"{name}.toml", Report())
    texts = lines.Texts(own=False, trusted=True)

    def read(table: Table, keys: tuple[str, ...], beat: str) -> dict[str, Line]:
        found = {
            key: texts.line(table, key, f"{beat}-{key}", (*VALUES, "words"), (*ROLES, "friend"))
            for key in keys
        }
        return {key: line for key, line in found.items() if line}

    tables = [*file.tables("turns", limits.ENTRIES), file.table("payoffs")]
    setup, turns = (
        read(file, ("setup",), "thread"),
        tuple(read(table, TURNS, "turn") for table in tables[:-1]),
    )
    payoffs, titles = read(tables[-1], PAYOFFS, "payoff"), tuple(lines.phrases(file, "titles"))
    every = [line for part in (setup, *turns, payoffs) for line in part.values()]
    has_friend, values = (
        any("friend" in n.roles for n in every),
        frozenset(v for n in every for v in n.values),
    )
    needs = lines.needs(file, "foot")
    thread = Thread(name, needs, titles, setup.get("setup"), turns, payoffs, has_friend, values)
    for table in (file, *tables):
        table.done()
    file.report.stop_if_wrong()
    return thread


def threads_opened_by(told: Collection[str]) -> list[str]:
    """The names of those whose set-ups are among these lines."""
    setups = {name: read_thread(name).setup for name in files.built_in("threads")}
    return [name for name, setup in setups.items() if setup and setup.id in told]
