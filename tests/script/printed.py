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
    def __init__(self, script):
        self.seed = script.seed
        self.text = text = rendered([script], "md").decode().replace("\\", "").replace("−", "-")
        full = re.findall(r"^## Round (\d+)(.*?)(?=^## )", text, re.M | re.S)
        self.rounds = {
            int(n): body for n, body in full + re.findall(r"^- \*\*Round (\d+)\.\*\*(.*)", text, re.M)
        }
        self.cells = {}
        for table in re.findall(r"(?:^\|.*\n)+", text, re.M):
            head, _, *rows = ([cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines())
            self.cells |= {(row[0], top): cell for row in rows for top, cell in zip(head, row, strict=True)}

    def step(self, number, name):
        found = re.search(rf"\*\*{name}:\*\*(.*?)(?=\*\*[\w ]+:\*\*|\Z)", self.rounds[number], re.S)
        return found and found[1]

    def number(self, pattern):
        return int(re.search(pattern, self.text)[1])

    def spare(self, pattern, number):
        """The row's heading, and its die."""
        return next(
            (row, int(cell))
            for (row, top), cell in self.cells.items()
            if top == str(number) and re.match(pattern, row)
        )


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
