"""A GM who runs the runners from a round and the sheet beside it gets the streaks that the rules do."""

import re
from types import SimpleNamespace

import pytest

from playaid.rules.prompts import DECLINE
from playaid.scenario.reader import from_data
from tests.script.printed import Table, pages

GUN = {"name": "gun", "damage": 1, "ranged": True}
RUNNERS = [
    {"name": "Ada", "fleeing": 9, "athletics": 3, "health": 2, "stability": 3, "stealth": 4},
    {"name": "Bo", "athletics": 8, "health": 5, "stability": 3, "shooting": 5, "weapons": [GUN]},
    {"name": "Cy", "fleeing": 6, "health": 1, "stability": 5, "mechanics": 3, "armour": 1},
]
IT = {"name": "It", "athletics": 14, "scuffling": 8, "health": 9, "armour": 1}
POOLS = ("fleeing", "athletics", "mechanics", "stealth", "shooting", "health", "stability")
KEPT = ("wins", "losses", *POOLS)
KEYS = {"Gain": "distance", "Help": "help", "Create": "obstacle", "Take": "breather"}


class Game:
    def __init__(self, page, scenario, table):
        self.page, self.table, self.it, self.used = page, table, scenario.pursuer[0], set()
        self.running = [
            SimpleNamespace(who=c, wins=0, losses=0, held=0, **{pool: c.pool(pool) for pool in POOLS})
            for c in scenario.quarry
        ]
        self.pool, self.scuffling, self.health = self.it.athletics, self.it.scuffling, self.it.health
        self.gaining, self.split, self.obstacle = 0, 0, None

    def says(self, text):
        return text in self.page.text

    def plan(self, r):
        """The runner's own entry, or what of the shared list is not for others."""
        if own := re.search(rf"^\*\*[\w, ]*{r.who.name}[\w, ]*:\*\* (.*)", self.page.text, re.M):
            return own[1]
        shared = re.search(r"\*\*In order:\*\* (.*)", self.page.text)[1]
        picks = re.findall(r"(\(\d+\) )(?:([\w, ]+): )?([^.]*\.)", shared)
        return " ".join(n + pick for n, only, pick in picks if not only or r.who.name in only)

    def decide(self, n, r, kind, answer):
        """The rules are told what the page had the GM choose, but none of the page's dice."""
        return self.table.choose(n, r.who, kind, [answer])

    def die(self, n, r, row):
        return self.page.die(n, r.who.name, row.capitalize())

    def roll(self, n, r, purpose, pool, spend):
        spend = self.decide(n, r, f"spend/{purpose}", min(spend, max(0, getattr(r, pool))))
        setattr(r, pool, getattr(r, pool) - spend)
        return self.die(n, r, purpose) + spend + self.page.penalty(r.health, r.stability)

    def leave(self, runners, caught=False):
        self.running = [r for r in self.running if r not in runners]
        if runners and caught and self.says("After a capture the pursuer is busy"):
            self.running = []

    def total(self, n, r):
        spend, total = self.page.spends(n, r.who.name)[-(2 in (r.wins, r.losses))]
        spent = self.decide(n, r, "spend/chase", min(spend, r.fleeing + r.athletics))
        r.fleeing, r.athletics = max(0, r.fleeing - spent), r.athletics - max(0, spent - r.fleeing)
        held, r.held = r.held, 0
        return total - (spend - spent) + held + self.page.penalty(r.health, r.stability)

    def round(self, n):
        spend = self.table.choose(n, self.it, "spend/chase", range(min(self.pool, 4) + 1))
        theirs = self.table.roll(n, self.it, "chase", 6) + spend + self.gaining + self.split
        self.pool -= spend
        obstacle, self.obstacle, rolled = self.obstacle, None, list(self.running)
        on_a_tie = "no higher than theirs" in self.page.step(n, "Players roll")
        beaten = [r for r in rolled if self.total(n, r) < theirs + on_a_tie]
        for r in rolled:
            if r not in beaten or (obstacle is not None and theirs < obstacle):
                r.wins, r.losses = r.wins + 1, 0
            else:
                r.wins = max(0, r.wins - 1) if self.says("takes away one win") else 0
                r.losses += 1
        self.leave([r for r in rolled if r.wins == 3])
        self.leave([r for r in rolled if r.losses == 3], caught=True)
        for r in rolled:
            if obstacle is None and r in self.running and r not in beaten:
                self.benefit(n, r)
        if targets := [r for r in beaten if r in self.running]:
            self.act(n, targets, swept=beaten == rolled)
        if not self.pool and all(r.losses != 2 for r in self.running):
            self.running = []

    def applies(self, r, others, pick):
        pool = r.fleeing + r.athletics
        most = self.page.number(rf"\*\*Pools:.*?{r.who.name}\D*(?:\d+ of )?(\d+)")
        tests = {
            "the pool is not full": lambda: pool < most,
            r"the pool is down to (\d) or less": lambda low: pool <= int(low),
            "another is still running": lambda: others,
            "nobody else is running": lambda: not others,
            "none stands": lambda: self.obstacle is None,
            r"there is (\d) (\w+) to spend on it": lambda n, name: getattr(r, name.lower()) >= int(n),
            "another runner has a loss": lambda: any(o.losses for o in others),
            "another runner has 2 losses": lambda: any(o.losses == 2 for o in others),
        }

        def holds(condition):
            return next(
                test(*m.groups()) for words, test in tests.items() if (m := re.match(words, condition))
            )

        return all(map(holds, filter(None, pick.partition(", if ")[2].split(" and "))))

    def benefit(self, n, r):
        page, others = self.page, [o for o in self.running if o is not r]
        picks = re.findall(r"\(\d+\) ([^.]*)", self.plan(r))
        pick = next((pick for pick in picks if self.applies(r, others, pick)), DECLINE)
        first, points = re.match(r"\w+", pick)[0], re.search(r"\d", pick)
        key, spend = KEYS.get(first, first.lower()), int(points[0]) if points else 0
        self.used.add(self.decide(n, r, "benefit", key))
        if key == "distance":
            r.held += page.number(r"([+]\d) on your next")
        elif key == "help":
            friend = min(others, key=lambda o: (-o.losses, o.wins))
            self.decide(n, r, "target/help", friend.who.name)
            friend.held += page.number(r"([+]\d) on another")
        elif key == "obstacle":
            pool = self.decide(n, r, "ability", "mechanics" if r.mechanics else "athletics")
            total = self.roll(n, r, key, pool, spend)
            self.obstacle = total if self.obstacle is None else max(total, self.obstacle)
        elif key == "breather":
            pool = self.decide(n, r, "ability", "fleeing" if r.fleeing < r.who.fleeing else "athletics")
            setattr(r, pool, min(r.who.rating(pool), getattr(r, pool) + page.number(r"Restore (\d)")))
        elif key == "hide":
            found = self.roll(n, r, key, "stealth", spend) < page.number(r"Here that is (\d+)")
            if found and self.says("fail and you run on"):
                r.wins = 0
            else:
                self.leave([r], caught=found)
        elif key == "split":
            followed = self.table.choose(n, self.it, "target/split", [o.who.name for o in self.running])
            self.running = [o for o in self.running if o.who.name == followed]
            self.split += page.number(r"It gains ([+]\d)")
        elif key == "shoot" and self.roll(n, r, key, "shooting", spend) >= page.number(r"Threshold is (\d)"):
            self.health -= (
                self.die(n, r, "damage") + page.number(r"gun ([+]\d)") - page.number(r"their armour (\d)")
            )
            self.running = self.running if self.health > 0 else []

    def act(self, n, beaten, swept):
        page, table, it = self.page, self.table, self.it
        one_pick, sweeps = swept and self.says("a sweep instead"), ["gaining", "dead-end"]
        key = table.choose(n, it, "action", ["swipe", "trip", "scare", *(sweeps if one_pick else [])])
        name = table.choose(n, it, f"target/{key}", [r.who.name for r in beaten])
        r = next(r for r in beaten if r.who.name == name)
        self.used.add(key)
        if key == "trip":
            r.held += page.number(r"(-\d) on the runner’s next")
        elif key == "scare":
            spend = re.search(r"up to (\d) Stability", self.plan(r))
            total = self.roll(n, r, key, "stability", int(spend[1]) if spend else 0)
            if total < page.number(r"Stability against (\d)"):
                r.stability -= page.number(r"loses (\d) Stability")
        elif key == "swipe":
            self.swipe(n, r)
        if swept and not one_pick:
            key = table.choose(n, it, "sweep", sweeps)
        if key == "gaining":
            self.gaining += page.number(r"([+]\d) on all its later")
        for r in self.running if key == "dead-end" else ():
            r.wins = 0

    def swipe(self, n, r):
        page, table, it = self.page, self.table, self.it
        spend = table.choose(n, it, "spend/swipe", range(min(self.scuffling, 4) + 1))
        self.scuffling -= spend
        own = re.search(rf"(\d) against [\w, ]*{r.who.name}", page.text)
        need = int(own[1]) if own else page.number(r"They need (\d)")
        armour = re.search(rf"Armour: .*{r.who.name} (\d)", page.text)
        if table.roll(n, it, "swipe", 6) + spend + self.split >= need:
            damage = table.roll(n, it, "damage", 6) - (int(armour[1]) if armour else 0)
            r.health -= damage
            if r.health <= page.number(r"or at (-\d)") or (damage and self.die(n, r, "stay up") < -r.health):
                self.leave([r], caught=True)


def fixed(*prefer):
    return {"spend": 3, "test-spend": 2, "prefer": list(prefer)}


def follow(tactics, dials):
    """The moves made in each game, and how it went by the page and by the rules."""
    quarry = [who | {"tactic": tactic} for who, tactic in zip(RUNNERS, tactics, strict=False)]
    data = {"system": "streak", "players": "pursuer", "rules": dials, "quarry": quarry, "pursuer": [IT]}
    scenario = from_data(data)
    for page in pages(scenario, "follow", 5):
        for attempt in range(12):
            table = Table(f"{page.seed}/{attempt}")
            game, followed = Game(page, scenario, table), []
            while game.running and len(followed) < len(page.rounds):
                game.round(len(followed) + 1)
                followed.append({r.who.name: [getattr(r, key) for key in KEPT] for r in game.running})
            if all(isinstance(tactic, dict) for tactic in tactics):
                # The rules must come to a fixed tactic's choices by themselves.
                table.choices = {key: answer for key, answer in table.choices.items() if key[1] == "It"}
            played = [
                {
                    name: [stats[key] for key in KEPT]
                    for name, stats in now.after.cast.items()
                    if name not in (*now.after.out, "It")
                }
                for now in table.by_the_rules(scenario, page.seed, len(followed) + (not game.running))
            ]
            yield game.used, followed, played


@pytest.mark.parametrize(
    ("tactics", "dials", "picks"),
    [
        (["sensible"], {}, "hide"),
        (["loyal", "sensible", "sensible"], {"ties": "pursuer"}, "distance help obstacle shoot split"),
        (["loyal", "selfish", "loyal"], {"sweep": "instead", "after-catch": "stops"}, "split breather"),
        (
            [fixed("hide"), fixed("shoot"), fixed("shoot", "breather", "obstacle")],
            {"failed-hide": "runs", "lost-round": "slips"},
            "hide shoot breather",
        ),
        ([fixed("obstacle"), fixed("help", "distance"), fixed()], {}, "obstacle help " + DECLINE),
    ],
)
def test_following_the_script_gives_the_streaks_that_the_rules_do(tactics, dials, picks):
    seen = set()
    for used, followed, played in follow(tactics, dials):
        assert followed == played
        seen |= used
    assert seen >= {*picks.split(), "swipe", "trip", "scare"}
