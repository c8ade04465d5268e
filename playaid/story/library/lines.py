"""Reading lines and their conditions, in whatever file they stand."""

from collections.abc import Callable, Collection, Mapping
from functools import cache, partial
from typing import Any
from zlib import crc32

from playaid import files, limits
from playaid.errors import nearest, shown
from playaid.story.grammar import template
from playaid.story.grammar.template import Names
from playaid.story.library.beats import BEATS, HURTS, ROLES, VALUES
from playaid.story.library.texts import Block, Facts, Line, Lines, LinesByKey, Needs
from playaid.table import Report, Table, key_of

_SYNONYMS = {"zone": "zones", "texts": "text"}


@cache
def shared_blocks(beat: str) -> list[Block]:
    if not files.data_path("assets", "lines", f"{beat}.toml").exists():
        return []
    return _built_in("lines", f"{beat}.toml")[beat]


@cache
def plain_lines() -> Lines:
    """The last resort: lines that take nothing for granted."""
    return _built_in("plain.toml")


def _built_in(*path: str) -> Lines:
    lines = Lines()
    Texts(own=False, trusted=True).blocks(Table(files.asset(*path), path[-1], Report()), None, lines)
    return lines


def phrases(table: Table, key: str, longest: int = limits.NAME) -> list[str]:
    return list(filter(None, (table.as_text(key, value, longest) for value in table.items(key))))


def facts(table: Table, key: str) -> Facts:
    return frozenset(key_of(fact) for text in phrases(table, key) for fact in text.split(",") if fact.strip())


def needs(table: Table, on: str | None = None) -> Needs:
    """With `on`, the table may say whether it is for chases on foot or on the road."""
    mode = {table.word("on", ("foot", "road", "any")) or on} - {"any"} if on else set()
    return Needs(facts(table, "when") | mode, facts(table, "unless"))


def zone_names(table: Table, key: str, known: Collection[str] | None) -> list[str]:
    names = [key_of(name) for name in phrases(table, key)]
    for name in names:
        if known is not None and name not in known:
            advice = nearest(name, known) if known else f"Add [zones.{name}], or leave this out."
            table.problem(f"{key} names {shown(name)}, and there is no such zone. {advice}")
    return [name for name in names if known is None or name in known]


def id_of(beat: str, text: str) -> str:
    """From the words, so that reordering a file does not confuse a record's memory."""
    return f"{beat}-{crc32(text.encode()):08x}"


def as_typed(beat: str, words: str) -> Line:
    return Line(id_of(beat, words), beat, words, (words,), own=True)


class Texts:
    """Reads one file's lines. Those of a `trusted` file are put off until their beat is told."""

    def __init__(self, own: bool, trusted: bool) -> None:
        self.own, self.trusted = own, trusted

    def blocks(self, file: Table, zones: Collection[str] | None, into: Lines) -> None:
        if not self.trusted:
            for table in file.tables("lines", limits.ENTRIES, _SYNONYMS):
                into.add(self._block(table, zones))
            return

        def read(entry: dict[str, Any]) -> Block | None:
            return self._block(Table(entry, file.where, file.report), zones)

        for entry in file.items("lines"):
            into.add_later(entry["beat"], partial(read, entry))

    def by_key(self, read: Callable[[], dict[str, Line]]) -> Mapping[str, Line]:
        return LinesByKey(read) if self.trusted else read()

    def finish(self, table: Table) -> None:
        """Looks for unknown keys. A trusted file has none, and some of its keys are not read yet."""
        if not self.trusted:
            table.done()

    def _block(self, table: Table, zones: Collection[str] | None) -> Block | None:
        beat, (when, unless), sets = table.word("beat", BEATS), needs(table, "foot"), facts(table, "sets")
        within, texts = frozenset(zone_names(table, "zones", zones)), phrases(table, "text", limits.LINE)
        table.done()
        for key in ("beat", "text"):
            if key not in table and not table.misspells(key):
                table.problem(f"it has no {key}. Add one.")
        if beat is None:
            return None
        table.where += f" ({beat})"
        if sets & HURTS and not BEATS[beat].wounds:
            table.problem("only `fails` and `wounded` follow real harm, so only they may set an injury.")
        lines = (self.parsed(table, beat, text, (*VALUES, *BEATS[beat].values)) for text in texts)
        unless |= sets - HURTS - when  # a shoe is lost only once
        kept = tuple(line._replace(sets=sets) if sets else line for line in lines if line)
        return Block(beat, when, unless, within, kept, table.where)

    def line(
        self, table: Table, key: str, beat: str, values: Names = VALUES, roles: Names = ROLES
    ) -> Line | None:
        text = table.text(key, limits.LINE)
        return None if text is None else self.parsed(table, beat, text, values, roles)

    def parsed(self, table: Table, beat: str, text: str, values: Names, roles: Names = ROLES) -> Line | None:
        try:
            pieces = template.parse(text, values, roles)
        except ValueError as error:
            table.problem(f"in {shown(text)}: {error}")
            return None
        if not self.trusted and (verb := template.stiff_verb(pieces)):
            table.note(
                f'in {shown(text)}: "{verb}" will not suit "you" or "they". Give both forms: {{runs|run}}.'
            )
        first = {piece.role: piece.case for piece in reversed(pieces) if type(piece) is template.Mention}
        solo = frozenset(
            role for role, case in first.items() if case == "their" or (case != "them" and "“" in text)
        )
        needed = frozenset(piece.name for piece in pieces if type(piece) is template.Value)
        return Line(id_of(beat, text), beat, text, pieces, frozenset(first), needed, solo, own=self.own)
