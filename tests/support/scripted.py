"""Chases played with scripted dice and choices.

A round's script is a list with commas between its entries:

    Ada chase=30        a die: its owner ("table" for nobody's), its purpose and its face
    Ada damage=2+5      several dice rolled together
    Ada conduct:attack  a choice: who makes it, its kind and the answer
    Ada spend/hide:3    the same, where it matters what the choice is about

Every die must be scripted, except the lead track's d6, which otherwise shows 1. A choice that is not
scripted goes to the character's tactic, by default `{}`: it never attacks, spends or picks.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import islice

from playaid.oracle import dice
from playaid.oracle.log import Chosen, Rolled
from playaid.oracle.loop import Oracle, name_of, play_rounds
from playaid.rules.events import Leave
from playaid.rules.systems import rules_for
from playaid.scenario.reader import from_data


def who(name, **stats):
    return {"name": name, "tactic": {}, **stats}


def _scenario(system, quarry, pursuer, dials, **top):
    sides = {"quarry": quarry, "pursuer": pursuer}
    return from_data({"system": system, "rules": dials, **sides, **top})


def lead(quarry=None, pursuer=None, vehicles="none", **dials):
    """By default Ada flees Cult, with every skill at 50. A side is one `who` or a list of them."""
    return _scenario("lead", quarry or who("Ada"), pursuer or who("Cult"), dials, vehicles=vehicles)


def streak(quarry=None, pursuer=None, **dials):
    """By default Ada, with Fleeing 8, flees Hound, with Athletics 10."""
    return _scenario("streak", quarry or who("Ada"), pursuer or who("Hound"), dials)


class Scripted(Oracle):
    def __init__(self, rules, scripts):
        super().__init__(rules, "scripted")
        self.asked = []
        self.left = defaultdict(list)
        for number, script in enumerate(scripts, 1):
            for entry in filter(None, map(str.strip, script.split(","))):
                name, what, sign, value = re.fullmatch(r"(.+?) (\S+?)([=:])(.+)", entry).groups()
                self.left[number, name, what, sign].append(value)

    def _take(self, now, prompt, what, sign):
        queue = self.left[now.number, name_of(prompt) or "table", what, sign]
        return queue.pop(0) if queue else None

    def roll(self, roll, now):
        key = dice.die_key(now.number, roll)
        faces = self._take(now, roll, roll.purpose, "=") or ("1" if roll.who is None else None)
        assert faces, f"the script has no face for {key}"
        return Rolled(key, name_of(roll), roll.purpose, roll.sides, tuple(map(int, faces.split("+"))))

    def choose(self, choice, now):
        self.asked.append((now.number, choice))
        answer = self._take(now, choice, f"{choice.kind}/{choice.about}", ":")
        answer = answer or self._take(now, choice, choice.kind, ":")
        if answer is None:
            return super().choose(choice, now)
        answer = int(answer) if answer.lstrip("-").isdigit() else answer
        return Chosen(name_of(choice), choice.kind, answer, "", len(now.events), choice.about, "player")


@dataclass
class Played:
    """What happened. Numbers are as they stand after the last round."""

    rounds: list
    asked: list

    def events(self, kind, **fields):
        found = [event for past in self.rounds for event in past.events if isinstance(event, kind)]
        return [e for e in found if all(getattr(e, key) == value for key, value in fields.items())]

    def choices(self, name, kind, round=None):
        """The choices of one kind that were put to a character."""
        return [c for n, c in self.asked if (name_of(c), c.kind) == (name, kind) and round in (None, n)]

    def stat(self, name, *keys):
        values = tuple(self.after.cast[name][key] for key in keys)
        return values if len(keys) > 1 else values[0]

    @property
    def after(self):
        return self.rounds[-1].after

    @property
    def marker(self):
        return self.after.marker

    @property
    def fates(self):
        return {event.who: (event.fate, event.reason) for event in self.events(Leave)}


def play(scenario, *scripts):
    """Play one round for each script. Fails if the chase ends sooner, or if any entry goes unused."""
    rules = rules_for(scenario)
    oracle = Scripted(rules, scripts)
    rounds = list(islice(play_rounds(rules, oracle), len(scripts)))
    assert len(rounds) == len(scripts), f"the chase ended in round {len(rounds)}"
    unused = {key: values for key, values in oracle.left.items() if values}
    assert not unused, f"the rules never asked for {unused}"
    return Played(rounds, oracle.asked)


def seeded(scenario, seed, most=None):
    """A whole chase, or its first `most` rounds, with a seed's dice and the cast's tactics."""
    rules = rules_for(scenario)
    return Played(list(islice(play_rounds(rules, Oracle(rules, seed)), most)), [])
