"""The temperaments' tables and reasons, as `assets/temperaments.toml` gives them."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

import msgspec

from playaid import files
from playaid.cast.character import Action, Character, Pronouns, Side
from playaid.cast.words import FORMS
from playaid.language import wording
from playaid.oracle.tactic import Pick, Picks
from playaid.rules import lead
from playaid.rules.streak import moves
from playaid.rules.wording import move_name, say
from playaid.scenario.dials import LeadDials, StreakDials

STAND_IN = "relentless"  # on paper, for a temperament that has no table
NEVER = moves.DIE + 1  # as the lowest face for something


def bigger_pools() -> str:
    """`StreakTable.fitted`, for a person with a blank sheet."""
    return str(wording("temperaments.toml")["how"]["bigger"])


class StreakTable(msgspec.Struct, frozen=True, rename="kebab"):
    motto: str
    spend: tuple[int, ...]
    push: int
    action: tuple[Action, ...]
    otherwise: tuple[Action, ...]
    swipe_spend: int
    gaining_from: int
    target: Literal["hindmost", "weakest", "rolled"]
    spend_reasons: tuple[str, ...]
    action_reasons: tuple[str, ...]

    def fitted(self, pursuer: Character) -> "StreakTable":
        """This pursuer's own table: points are dealt onto the spends until they add up to its pool."""
        spare = max(0, pursuer.pool(pursuer.runs_on) - sum(self.spend))
        each, odd = divmod(spare, moves.DIE)
        more = [each] * (moves.DIE - odd) + [each + 1] * odd
        spends = tuple(points + extra for points, extra in zip(self.spend, more, strict=True))
        return msgspec.structs.replace(self, spend=spends)

    def spend_to_swipe(self, need: int) -> int:
        return max(0, min(max(self.swipe_spend, need - moves.DIE), need - 1))

    def instructions(self, dials: StreakDials) -> list[str]:
        """All that a person needs besides the two columns."""
        how = wording("temperaments.toml")["how"]
        keys = ["spend", "push"] if self.push else ["spend"]
        keys += ["action", self.target, "swipe"]
        values = {"push": self.push, "otherwise": ", ".join(map(move_name, self.otherwise))}
        values |= {"spend": self.swipe_spend, "face": self.gaining_from}
        values |= {f"{move.key.replace('-', '_')}_name": move_name(move.key) for move in moves.SWEEPS}
        rolled = "sweep-rolled" if self.gaining_from > 1 else "sweep"
        return [say(how[key], **values) for key in (*keys, "instead" if dials.sweep == "instead" else rolled)]


class LeadTable(msgspec.Struct, frozen=True, rename="kebab"):
    motto: str
    attack_from: dict[Side, tuple[int, ...]]  # by the marker's space
    target: Literal["first", "weakest", "rolled"]
    reason: str
    luck_within: int
    bold_from: int | None = None  # the skill
    dares_on: int | None = None  # or else the lowest face of a d6

    def within_reach(self, members: Sequence[Character]) -> "LeadTable":
        """The table for these characters: if they are armed, never from a space that no weapon reaches."""
        reached = {n for n in lead.SPACES if any(lead.usable_weapons(who, n) for who in members)}
        rows = {
            side: tuple(face if n in reached else NEVER for n, face in enumerate(faces))
            for side, faces in self.attack_from.items()
        }
        return msgspec.structs.replace(self, attack_from=rows) if reached else self

    def extras(self, dials: LeadDials) -> list[str]:
        """How it uses the players' extras that are on, if it is the players' side."""
        how, keys = wording("temperaments.toml")["how"], []
        if dials.ways:
            keys.append("dares-on" if self.dares_on else "bold-from")
        if dials.luck:
            keys.append("luck-within")
        return [
            say(how[key], skill=self.bold_from, face=self.dares_on, cost=self.luck_within) for key in keys
        ]

    def instructions(self) -> list[str]:
        how = wording("temperaments.toml")["how"]
        return [how["attack"], how.get(f"lead-{self.target}", how[self.target])]


@cache
def streak_tables() -> dict[str, StreakTable]:
    return msgspec.convert(files.asset("temperaments.toml")["streak"], dict[str, StreakTable])


@cache
def lead_tables() -> dict[str, LeadTable]:
    return msgspec.convert(files.asset("temperaments.toml")["lead"], dict[str, LeadTable])


@cache
def worded(text: str, pronouns: Pronouns) -> str:
    return text.format(**FORMS[pronouns]._asdict())


@cache
def because(answer: str | int, reason: str, pronouns: Pronouns = "they") -> Picks:
    """A certain pick, with one of the stock reasons. The pronouns are those of whoever it is about."""
    return (Pick(answer, worded(files.asset("temperaments.toml")["reasons"][reason], pronouns)),)


def counted_round(names: list[str]) -> Picks:
    """A target by d6, counting round and round."""
    return tuple(because(names[face % len(names)], "rolled")[0] for face in range(moves.DIE))
