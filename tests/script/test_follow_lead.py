"""A GM with only a round, the sheet beside it and the base game's d100 gets the marker that the rules do."""

import re

import pytest

from playaid.cast.character import other
from playaid.rules.d100 import LEVELS, level_of
from playaid.scenario.reader import from_data
from tests.script.printed import Table, pages

GUN = {"name": "gun", "skill": 55, "damage": "1d8", "ranged": True}
CLUB = {"name": "club", "skill": 70, "damage": "1d6"}
CAST = {
    "quarry": [
        {"name": "Ada", "dex": 60, "con": 45, "drive": 40, "hp": 7, "weapons": [GUN], "tactic": "cruel"},
        {"name": "Bo", "dex": 40, "con": 60, "drive": 55, "hp": 3, "weapons": [CLUB], "tactic": "cruel"},
    ],
    "pursuer": [
        {"name": "Cy", "dex": 45, "con": 65, "drive": 60, "hp": 4, "weapons": [CLUB], "tactic": "erratic"},
        {"name": "Di", "dex": 55, "con": 40, "drive": 35, "hp": 9, "weapons": [GUN], "armour": 1},
    ],
}
BOLD = [
    {"luck": 30, "str": 70, "climb": 40, "jump": 60, "spot-hidden": 30, "talk": 55, "pow": 45},
    {"luck": 55, "str": 40, "climb": 65, "jump": 60, "spot-hidden": 50, "talk": 35, "pow": 75},
]
CAST = {side: [who | more for who, more in zip(cast, BOLD, strict=True)] for side, cast in CAST.items()}
THIRD = {"name": "Eve", "dex": 50, "con": 50, "hp": 2, "weapons": [CLUB]}
CULTISTS = [
    {"name": "cultist", "count": 5, "dex": 45, "con": 55, "hp": 2, "weapons": [CLUB], "tactic": "cruel"}
]


def rank(face, skill):
    return LEVELS.index(level_of(face, skill))


PASS, EXTREME = LEVELS.index("regular"), LEVELS.index("extreme")


class Game:
    def __init__(self, page, scenario, table):
        self.page, self.table, self.scenario = page, table, scenario
        self.marker, self.over, self.used = page.number(r"It starts on (\d)"), False, set()
        self.players, self.gm = scenario.players, other(scenario.players)
        self.hp = {c.name: page.number(rf"- {self.label(c)}: HP ☐(\d+)") for c in scenario.cast}
        self.out = set()
        self.luck = {name: int(points) for name, points in re.findall(r"- (\w+): Luck (\d+)", page.text)}
        self.turn = None

    def left(self, side):
        return [c for c in self.scenario.side(side) if c.name not in self.out]

    def move(self, text):
        self.marker = max(0, min(6, self.marker + (0 if text == "stays" else int(text))))

    def fall(self, felled=()):
        if "**Someone drops out:**" in self.page.text:
            self.out |= {name for name, hp in self.hp.items() if hp <= 0} | set(felled)
            self.over = not (self.left("quarry") and self.left("pursuer"))

    def label(self, who):
        return f"No. {who.place + 1}" if who.side == self.gm and "No. 1: HP" in self.page.text else who.name

    def named_in(self, text):
        """Those of the GM's side whom a list names, in its order."""
        cast = self.scenario.side(self.gm)
        if text == "all of yours":
            return [c.name for c in cast]
        called = {self.label(c).removeprefix("No. "): c.name for c in cast}
        return [called[word] for word in re.findall(r"\w+", text) if word in called]

    def order(self, roll):
        """Those of the GM's side who are left, the leader first; and whether that is all of them."""
        listed = re.search(rf"for {roll} (.*?)(?:;|\. A)", self.page.text)
        names = self.named_in(listed[1] if listed else "all of yours")
        return [name for name in names if name not in self.out], not self.out & set(names)

    def verdict(self, n, step, roll, small_print):
        """The printed result, unless the small print names whoever now leads."""
        leader = self.order(roll)[0][0]
        stand_ins = re.findall(
            r"(\w+) with (.*?)(?=,? (?:and )?\w+ with|$)", self.page.step(n, small_print) or "", re.M
        )
        named = (verdict.lower() for verdict, names in stand_ins if leader in self.named_in(names))
        if verdict := next(named, None):
            self.used.add("stand-in")
        return verdict or re.match(r" \*\*`\d+`\*\* (\w+)", step)[1]

    def results(self, n, step):
        """Whether each of the GM's side passes a complication, the leader first."""
        order, _ = self.order("a complication")
        if self.scenario.drives(self.gm) and "only the driver rolls" in self.page.text:
            verdict = self.verdict(n, step, "a complication", "If your driver is out, for the complication")
            return dict.fromkeys(order, verdict == "pass")
        hurt = re.search(r"Take 1 HP from (.*?)\.(?! \d)", step)
        return {name: not (hurt and name in self.named_in(hurt[1])) for name in order}

    def side_result(self, side, passed, bold=False):
        """`passed` has the leader first."""
        if self.scenario.drives(side) and "only the driver rolls" in self.page.text:
            passed = dict.fromkeys(passed, next(iter(passed.values())))
        for name in passed:
            self.hp[name] -= self.page.number(r"Each who fails loses (\d) HP") * (not passed[name])
        results = list(passed.values())
        if bold:
            return results[0]
        if "at least half of those" in self.page.text:
            return 2 * sum(results) >= len(results)
        return all(results) if "only if all who rolled" in self.page.text else results[0]

    def after(self, name):
        """The next player in the list who is still in the chase."""
        names = [c.name for c in self.scenario.side(self.players)] * 2
        return next(later for later in names[names.index(name) + 1 :] if later not in self.out)

    @property
    def whole(self):
        return len(self.left(self.players)) == len(self.scenario.side(self.players))

    def leader(self, n, purpose):
        players = self.left(self.players)
        if self.turn:
            name = self.after(self.turn) if self.turn in self.out else self.turn
        else:
            name = self.table.choose(n, players[0], f"leader/{purpose}", [c.name for c in players])
        return sorted(players, key=lambda c: c.name != name)

    def skill(self, who, usual):
        return who.drive if self.scenario.drives(who.side) else who.rating(usual)

    def level(self, n, who, purpose, skill):
        """A player's roll, after any Luck."""
        face = self.table.roll(n, who, purpose, 100)
        level, affordable = rank(face, skill), face - skill <= self.luck.get(who.name, 0)
        if (
            0 < level < PASS
            and affordable
            and self.table.choose(n, who, f"luck/{purpose}", ["buy", "keep"]) == "buy"
        ):
            self.luck[who.name] -= face - skill
            self.used.add("luck")
            return PASS
        return level

    def daring(self, offer, order):
        """Who may take the bold way, and their chance."""
        if "the driver may" in offer:
            return order[0], order[0].drive
        name, skill, chance = re.search(r"(\w+) may roll (.*) (\d+) instead", offer).groups()
        if self.whole:
            return self.scenario.named(name), int(chance)
        key = skill.lower().replace(" ", "-")
        who = order[0] if self.turn else max(self.left(self.players), key=lambda c: c.rating(key))
        return who, who.rating(key)

    def complication(self, n, name, step):
        order, rows, bold = self.leader(n, "complication"), step, False
        skills = {c.name: self.skill(c, "dex") for c in order}
        if offer := self.page.step(n, "Bold way"):
            who, chance = self.daring(offer, order)
            if bold := self.table.choose(n, who, "way", ["usual", "bold"]) == "bold":
                order.sort(key=lambda c: c is not who)
                skills[who.name], rows = chance, offer
                name = "Big, bold way" if "Big" in name else "Against a bold way"
                self.used.add("bold")
        rolls = dict.fromkeys(c.name for c in order)
        shared = self.scenario.drives(self.players) and "only the driver rolls" in self.page.text
        for c in order[:1] if shared else order:
            rolls[c.name] = self.level(n, c, "complication", skills[c.name]) >= PASS
        theirs = "pass" if self.side_result(self.players, rolls, bold) else "fail"
        mine = "pass" if self.side_result(self.gm, self.results(n, step)) else "fail"
        if self.order("a complication")[1]:
            self.move(re.search(rf"{theirs.title()} → ([+-]\d|stays)", rows)[1])
        else:
            self.used.add("new leader")
            self.move(self.page.cells[f"{name}: {mine}", f"Players {theirs}"])
        self.fall()
        self.over |= "the chase ends at once." in self.page.text and self.marker in (0, 6)

    def defence(self, n, who, purpose, label, foe):
        """A roll against the foe's attack."""
        if who.side != self.gm or "Roll Dodge and CON for yours yourself" in self.page.text:
            return self.table.roll(n, who, purpose, 100, foe.name)
        self.used.add("printed defence")
        return self.page.die(n, f"If {foe.name} attacks", f"{who.name}, {label}")

    def blow(self, n, who, weapon):
        """Its level, and its damage before armour."""
        if who.side == self.gm:
            step = self.page.step(n, "Attack") or self.page.step(n, "If yours attack")
            hit = re.search(rf"{self.label(who)}, {weapon.name} `\d+` (\w+), (\d+) damage", step)
            return (LEVELS.index(hit[1]), int(hit[2])) if hit else (PASS - 1, 0)
        level, most = rank(self.table.roll(n, who, "attack", 100), weapon.skill), int(weapon.damage[2:])
        damage = self.table.roll(n, who, "damage", most)
        return level, most + damage * weapon.impales if level >= EXTREME else damage

    def strike(self, n, who, foe):
        """Whether it fells the foe."""
        weapon = who.weapons[0]
        level, damage = self.blow(n, who, weapon)
        if level < PASS:
            return False
        if not weapon.ranged and rank(self.defence(n, foe, "dodge", "Dodge", who), foe.dodge) >= level:
            return False
        damage = max(0, damage - foe.armour)
        self.hp[foe.name] -= damage
        if 2 * damage < foe.max_hp or "**Someone drops out:**" not in self.page.text:
            return False
        return rank(self.defence(n, foe, "major-wound", "CON", who), foe.con) < PASS

    def attacks(self, n):
        told, blows, forfeits = self.page.step(n, "Attack") or "", [], set()
        spaces = re.match(" If the marker is on (.*), your side", told)
        ordered = bool(told) and (not spaces or str(self.marker) in spaces[1])
        if self.page.step(n, "If yours attack") and self.table.random.random() < 0.1:
            ordered = True  # the GM overrules the temperament
        for who in self.left("quarry") + self.left("pursuer"):
            able = who.weapons[0].ranged or self.marker <= self.page.number(r"marker on (\d) or less")
            options = ["run"] * 8 + ["stop"] + ["attack"] * 2 * able
            if who.side == self.gm:
                options = ["attack" if ordered and able else "run"]
            if (conduct := self.table.choose(n, who, "conduct", options)) != "run":
                forfeits.add(who.side)
                self.used.add(f"{who.side} attacks")
            if conduct == "attack":
                foe = self.table.choose(n, who, "target", [c.name for c in self.left(other(who.side))])
                blows.append((who, self.scenario.named(foe)))
        self.fall([foe.name for who, foe in blows if self.strike(n, who, foe)])
        return forfeits

    def chase(self, n, step, forfeits):
        leader = self.leader(n, "chase")[0]
        level = (
            PASS - 1
            if self.players in forfeits
            else self.level(n, leader, "chase", self.skill(leader, "con"))
        )
        row, rare = (
            "pass" if level >= PASS else "fail",
            "extreme" if level >= EXTREME else "fumble" * (not level),
        )
        if self.gm in forfeits or not self.order("the chase roll")[1]:
            cells, led = self.page.cells, self.verdict(n, step, "the chase roll", "If your leader is out")
            mine = f"Chase roll: {'fail' if self.gm in forfeits else led}"
            self.move(cells.get((mine, f"Players {rare}")) or cells[mine, f"Players {row}"])
        else:
            plain, when, further = re.search(
                rf"{row.title()} → ([+-]\d|stays)\**(?: \((\w+) (..)\))?", step
            ).groups()
            self.move(further if when == rare else plain)

    def round(self, n):
        if turn := self.page.step(n, "Turn"):
            self.turn = turn.split()[0] if self.whole else self.after(self.turn)
        for name in ("Complication", "Big complication"):
            if step := self.page.step(n, name):
                self.complication(n, name, step)
        if not self.over and (step := self.page.step(n, "Chase roll")):
            forfeits = self.attacks(n)
            if not self.over:
                self.chase(n, step, forfeits)
        self.over |= self.marker in (0, 6) or (bool(self.page.step(n, "Time is up")) and self.marker != 3)


def luck_after(now):
    return {name: stats["luck"] for name, stats in now.after.cast.items() if "luck" in stats}


@pytest.mark.parametrize(
    ("players", "vehicles", "dials"),
    [
        ("quarry", "none", {}),
        ("pursuer", "none", {"big": True, "extremes": True, "group": "half"}),
        ("quarry", "both", {"ties": "faster", "faster": "pursuer", "check": "step", "extremes": True}),
        ("pursuer", "quarry", {"ties": "faster-on-success", "passengers": "roll", "group": "all"}),
        ("quarry", "none", {"time-limit": 4, "collapse": False, "big": True, "start": 2}),
        ("quarry", "none", {"ways": True, "luck": True, "leader": "turns", "big": True}),
        ("pursuer", "none", {"ways": True, "luck": True, "group": "all", "extremes": True}),
        ("quarry", "both", {"ways": True, "luck": True, "leader": "turns"}),
    ],
)
def test_following_the_script_moves_the_marker_as_the_rules_do(players, vehicles, dials):
    cast = CAST | {players: [THIRD, *CAST[players]]} if "leader" in dials else CAST
    used = follow({"players": players, "vehicles": vehicles, "rules": dials, **cast})
    assert used >= {"quarry attacks", "pursuer attacks", *["new leader"] * dials.get("collapse", True)}
    assert ("bold" in used, "luck" in used) == ("ways" in dials, "luck" in dials)
    assert "printed defence" in used or "leader" in dials


@pytest.mark.parametrize("dials", [{"extremes": True}, {"group": "half"}])
def test_five_cultists_can_be_followed_from_their_leaders_die_and_the_small_print(dials):
    used = follow({"rules": dials, "quarry": CAST["quarry"], "pursuer": CULTISTS})
    assert used >= {"quarry attacks", "pursuer attacks", "new leader", "stand-in"}


def follow(data):
    """Play by the page and by the rules, which must agree, and tell what came up."""
    scenario, used = from_data(data), set()
    for page in pages(scenario, "follow", 5):
        for attempt in range(12):
            table = Table(f"{page.seed}/{attempt}")
            game, followed = Game(page, scenario, table), []
            while not game.over and len(followed) < len(page.rounds):
                game.round(len(followed) + 1)
                followed.append((game.marker, set(game.out), dict(game.luck)))
            played = table.by_the_rules(scenario, page.seed, len(followed) + game.over)
            assert followed == [(now.after.marker, set(now.after.out), luck_after(now)) for now in played]
            used |= game.used
    return used
