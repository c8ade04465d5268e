"""A script as a GM has it, which is only its text, and the same chase put through the rules."""

import re
from random import Random

from playaid.documents.script import rendered
from playaid.oracle.log import Chosen, Rolled
from playaid.oracle.loop import Oracle, play_rounds
from playaid.rules.systems import rules_for
from playaid.script.builder import scripts


def pages(scenario, seed, count):
    return [Page(script) for script in scripts(scenario, seed, count)]


class Page:
    """`text` is the sheet at the GM's elbow. With one round, it is all that there is to go on."""

    def __init__(self, script):
        self.seed = script.seed
        self.whole = rendered([script], "md").decode().replace("\\", "").replace("−", "-")
        self.text = re.search(r"^## At your elbow(.*?)^## ", self.whole, re.M | re.S)[1]
        rounds = re.findall(r"^## Round (\d+)(.*?)(?=^## )", self.whole, re.M | re.S)
        self.rounds = {int(n): body for n, body in rounds}
        self.cells = {}
        for table in re.findall(r"(?:^\|.*\n)+", self.text, re.M):
            head, _, *rows = ([cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines())
            self.cells |= {(row[0], top): cell for row in rows for top, cell in zip(head, row, strict=True)}

    def step(self, number, name):
        found = re.search(rf"\*\*{name}:\*\*(.*?)(?=\*\*[\w ,]+:\*\*|\Z)", self.rounds[number], re.S)
        return found and found[1]

    def number(self, pattern):
        return int(re.search(pattern, self.text)[1])

    def die(self, number, name, label):
        """The die with this label, in the round's step of that name."""
        return int(re.search(rf"{label} `(\d+)`", self.step(number, name))[1])

    def penalty(self, health, stability):
        hurt = self.number(r"hurt at Health 0 or less \((-\d)\)")
        shaken = self.number(r"shaken at Stability 0 or less \((-\d)\)")
        return hurt * (health <= 0) + shaken * (stability <= 0)

    def spends(self, number, name):
        """A streak roll's spend and total, and then those for the brink if it has any."""
        step = self.step(number, name)
        totals, spends = (map(int, re.findall(part, step)) for part in (r"\*\*`(\d+)`", r"spend (\d+)"))
        return list(zip(spends, totals, strict=True))


class Table:
    """What the people at the table rolled and chose, which is all that the rules are told."""

    def __init__(self, seed):
        self.random, self.dice, self.choices = Random(seed), {}, {}

    def roll(self, number, who, purpose, sides, against=None):
        return self.dice.setdefault((number, who.name, purpose, against), self.random.randint(1, sides))

    def choose(self, number, who, kind, options):
        self.choices[number, who.name, kind] = answer = self.random.choice(list(options))
        return answer

    def by_the_rules(self, scenario, seed, rounds):
        rules = rules_for(scenario)
        played = play_rounds(rules, _Replay(rules, seed, self))
        return [now for _, now in zip(range(rounds), played, strict=False)]


class _Replay(Oracle):
    def __init__(self, rules, seed, table):
        super().__init__(rules, seed)
        self.table = table

    def roll(self, roll, now):
        name = roll.who and roll.who.name
        face = self.table.dice.get((now.number, name, roll.purpose, roll.against and roll.against.name))
        return Rolled("", name, roll.purpose, roll.sides, (face,)) if face else super().roll(roll, now)

    def choose(self, choice, now):
        key = now.number, choice.who and choice.who.name
        for kind in (f"{choice.kind}/{choice.about}", choice.kind):
            if (*key, kind) in self.table.choices:
                return Chosen(key[1], choice.kind, self.table.choices[*key, kind], "", 0)
        return super().choose(choice, now)
