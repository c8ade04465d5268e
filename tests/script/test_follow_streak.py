"""A GM with only a round and the sheet beside it gets the streaks that the rules and the temperament do."""

import re
from types import SimpleNamespace

import pytest

from playaid.scenario.reader import from_data
from tests.script.printed import Table, pages

GUN = {"name": "gun", "damage": 1, "ranged": True}
RUNNERS = [
    {"name": name, "fleeing": 12, "health": health, "stability": 3, "weapons": [GUN]}
    for name, health in (("Ada", 2), ("Bo", 5), ("Cy", 1))
]
BENEFITS = ["distance", "obstacle", "breather", "shoot"] * 2 + ["hide"]


class Game:
    def __init__(self, page, scenario, table):
        self.page, self.table, self.used = page, table, set()
        self.runners = [
            SimpleNamespace(
                who=c, wins=0, losses=0, held=0, pool=c.fleeing, health=c.health, nerve=c.stability
            )
            for c in scenario.quarry
        ]
        self.running = list(self.runners)
        self.pool = scenario.pursuer[0].athletics
        self.scuffling, self.health = (
            page.number(rf"- It: {name} ☐(\d+)") for name in ("Scuffling", "Health")
        )
        self.gaining, self.split, self.obstacle = 0, 0, None

    def says(self, text):
        return text in self.page.text

    def d6(self, n, r, purpose):
        return self.table.roll(n, r.who, purpose, 6) + self.page.penalty(r.health, r.nerve)

    def leave(self, runners, caught=False):
        self.running = [r for r in self.running if r not in runners]
        if runners and caught and self.says("After a capture the pursuer is busy"):
            self.running = []

    def target(self, n, runners, move):
        if self.says("count round the possible targets"):
            return runners[(self.page.die(n, "Target die", move) - 1) % len(runners)]
        if self.says("the least Health"):
            return min(runners, key=lambda r: r.nerve if move == "Scare" else r.health)
        assert self.says("the most losses, then the fewest wins")
        return min(runners, key=lambda r: (-r.losses, r.wins))

    @property
    def giving_up(self):
        return not self.pool and all(r.losses != 2 for r in self.running)

    def round(self, n):
        spend, total = self.page.spends(n, "Its total")[-any(2 in (r.wins, r.losses) for r in self.running)]
        total += self.gaining + self.split - max(0, spend - self.pool)
        self.pool = max(0, self.pool - spend)
        obstacle, self.obstacle, rolled, beaten = self.obstacle, None, list(self.running), []
        for r in rolled:
            points = self.table.choose(n, r.who, "spend/chase", range(min(r.pool, 5) + 1))
            mine, r.pool, r.held = self.d6(n, r, "chase") + points + r.held, r.pool - points, 0
            lost = mine < total + ("only on more than that" in self.page.step(n, "Its total"))
            beaten += [r] * lost
            if not lost or (obstacle is not None and total < obstacle):
                r.wins, r.losses = r.wins + 1, 0
            else:
                r.wins, r.losses = max(0, r.wins - 1) * self.says("takes away one win"), r.losses + 1
        self.leave([r for r in rolled if r.wins == 3])
        self.leave([r for r in rolled if r.losses == 3], caught=True)
        for r in rolled:
            if obstacle is None and r in self.running and r not in beaten:
                self.benefit(n, r)
        if targets := [r for r in beaten if r in self.running]:
            self.act(n, targets, swept=beaten == rolled)
        if self.giving_up:
            self.running = []

    def benefit(self, n, r):
        page, others = self.page, [o for o in self.running if o is not r]
        options = [b for b in BENEFITS if b != "breather" or r.pool < r.who.fleeing]
        pick = self.table.choose(n, r.who, "benefit", options + ["help", "split"] * bool(others))
        self.used.add(pick)
        if pick == "distance":
            r.held += page.number(r"([+]\d) on your next")
        elif pick == "help":
            self.table.choose(n, r.who, "target/help", [others[0].who.name])
            others[0].held += page.number(r"([+]\d) on another")
        elif pick == "obstacle":
            total = self.d6(n, r, "obstacle")
            self.obstacle = total if self.obstacle is None else max(total, self.obstacle)
        elif pick == "breather":
            r.pool = min(r.who.fleeing, r.pool + page.number(r"Restore (\d)"))
        elif pick == "hide":
            found = self.d6(n, r, "hide") < page.number(r"Here that is (\d+)")
            if found and self.says("fail and you run on"):
                r.wins = 0
            else:
                self.leave([r], caught=found)
        elif pick == "split":
            self.running = [self.target(n, self.running, "Split Up")]
            self.split += page.number(r"It gains ([+]\d)")
        elif self.d6(n, r, "shoot") >= page.number(r"Its Hit Threshold is (\d)"):
            self.health -= self.table.roll(n, r.who, "damage", 6) + 1 - page.number(r"its armour (\d)")
            self.running = self.running if self.health > 0 else []

    def act(self, n, beaten, swept):
        page, step = self.page, self.page.step(n, "Action")
        one_pick = self.says("a sweep instead")
        if (
            swept
            and one_pick
            and not self.giving_up
            and ("in place of the action" in page.step(n, "Sweep") or any(r.wins for r in self.running))
        ):
            return self.sweep(n)
        need = page.number(r"It needs (\d)") - self.split
        open_to = {
            "Swipe": beaten,
            "Scare": [r for r in beaten if r.nerve > 0],
            "Trip": [] if self.giving_up else beaten,
        }
        order = [
            step.split(".")[0].strip(),
            *re.search("the first of (.*?) that could", page.text)[1].split(", "),
        ]
        action = next(action for action in order if open_to[action])
        r = self.target(n, open_to[action], action)
        self.used.add(action)
        if action == "Trip":
            r.held += page.number(r"(-\d) on the runner’s next")
        elif action == "Scare":
            self.table.choose(n, r.who, "spend/scare", [0])
            if self.d6(n, r, "scare") < page.number(r"Stability against (\d)"):
                r.nerve -= page.number(r"loses (\d) Stability")
        else:
            spend = min(page.number(r"It spends (\d) on a Swipe"), need - 1, self.scuffling)
            where = "Action" if "Swipe die" in step else "If it Swipes"
            face, damage = (page.die(n, where, die) for die in ("Swipe die", "Damage die"))
            if "its total is" in step and not self.split and self.scuffling > spend:
                assert f"With {spend} Scuffling its total is {face + spend}." in step
                self.used.add("a printed total")
            self.scuffling -= spend
            if face + spend >= need:
                r.health -= damage + page.number(r"its weapon is (..)")
                down = (
                    r.health <= page.number(r"or at (-\d)")
                    or self.table.roll(n, r.who, "stay-up", 6) < -r.health
                )
                self.leave([r] * down, caught=True)
        return self.sweep(n) if swept and not one_pick and not self.giving_up else None

    def sweep(self, n):
        if any(r.wins for r in self.running):
            for r in self.running:
                r.wins = 0
        elif bonus := re.search(r"bonus ([+]\d)", self.page.step(n, "Sweep")):
            self.gaining += int(bonus[1])


@pytest.mark.parametrize(
    ("tactic", "dials"),
    [
        ("relentless", {}),
        ("cruel", {"ties": "pursuer", "lost-round": "slips", "failed-hide": "runs"}),
        ("erratic", {"after-catch": "stops"}),
        ("relentless", {"sweep": "instead", "lost-round": "slips"}),
    ],
)
def test_following_the_script_gives_the_streaks_that_the_rules_do(tactic, dials):
    weapons = [{"name": "claws", "damage": 1}]
    it = {"name": "It", "athletics": 16, "scuffling": 6, "armour": 1, "tactic": tactic, "weapons": weapons}
    scenario, used = (
        from_data({"system": "streak", "rules": dials, "quarry": RUNNERS, "pursuer": [it]}),
        set(),
    )
    for page in pages(scenario, "follow", 5):
        for attempt in range(15):
            table = Table(f"{page.seed}/{attempt}")
            game, followed = Game(page, scenario, table), []
            while game.running and len(followed) < len(page.rounds):
                game.round(len(followed) + 1)
                followed.append({r.who.name: (r.wins, r.losses, r.health) for r in game.running})
            played = table.by_the_rules(scenario, page.seed, len(followed) + (not game.running))
            assert followed == [
                {
                    name: (stats["wins"], stats["losses"], stats["health"])
                    for name, stats in now.after.cast.items()
                    if name not in (*now.after.out, "It")
                }
                for now in played
            ]
            used |= game.used
    assert used >= {*BENEFITS, "help", "split", "Swipe", "Scare", "a printed total"}
