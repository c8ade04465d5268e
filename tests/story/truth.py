"""Does a story agree with its dice and its scene? This uses only JSON records and TOML texts.

A passage must print the lines that it lists. Each of those makes claims three ways: by its beat, by its
`when` facts, and by its very words. All are tested against the record's events for the rounds that it tells.
"""

import re

from tests.story import lexicon, wording
from tests.story.labels import built_in_labels, data_of, own_labels, route_of
from tests.story.whereabouts import OF_A_SPOT, OF_THE_SCENE, Whereabouts

_LEAVING = {
    "outruns": ("escaped", "track streak"),
    "outlasts": ("escaped", "time-limit"),
    "unpursued": ("escaped", "pursuers-down pursuer-stopped"),
    "forgotten": ("escaped", "pursuer-busy"),
    "slips-away": ("escaped", "split"),
    "hidden": ("escaped", "hid"),
    "overtaken": ("caught", "track streak"),
    "cornered": ("caught", "time-limit"),
    "taken": ("caught", "found"),
    "stands": ("stood", "stood"),
}
_SAY_NOTHING = ("title", "opening", "start", "sequel", "goal", "glimpse", "atmosphere", "thread-setup")
_SAY_NOTHING += ("arrive", "fork", "leave", "enter", "crosses", "turned-back")
# The beats that move the gap, and whether it goes the way of whoever they are told of.
_GAINS = {"buys": True, "recovers": True, "surges": True, "presses": True}
_GAINS |= {"costs": False, "pauses": False, "hampered": False}
_DOWN = ("downed", "dropped-out")
_MOVES = ("distance", "help", "obstacle", "hide", "breather", "split", "trip", "scare", "gaining", "dead-end")


def _body(who, is_player):
    if who["kind"]:
        return set(data_of("pursuers", who["kind"])["body"])
    return {"feet", "drives"} | (set() if who["pronouns"] == "it" and not is_player else {"hands", "voice"})


def _may_be(nature, who):
    """Human or inhuman."""
    if who["kind"]:
        return data_of("pursuers", who["kind"]).get("human") == (nature == "human")
    return who["pronouns"] in ("it", "plural") or nature == "human"


class Scene:
    """What the record shows for one passage."""

    def __init__(self, record, numbers):
        self.record, scenario = record, record["scenario"]
        self.cast = {c["name"]: c for c in scenario["quarry"] + scenario["pursuer"]}
        self.players = scenario["players"]
        self.bodies = {name: _body(c, c["side"] == self.players) for name, c in self.cast.items()}
        self.drives = {
            side: scenario["vehicles"] in ("both", side)
            and all("drives" in self.bodies[c["name"]] for c in scenario[side])
            for side in ("quarry", "pursuer")
        }
        self.rounds = [record["rounds"][n - 1] for n in numbers]
        self.events = [e for now in self.rounds for e in now["events"]]
        self.so_far = [e for now in record["rounds"][: max(numbers, default=0)] for e in now["events"]]
        self.before = (
            record["rounds"][numbers[0] - 2]["after"] if numbers and numbers[0] > 1 else record["start"]
        )

    def find(self, kind, events=None, **fields):
        found = (e for e in (self.events if events is None else events) if e["event"] == kind)
        return [e for e in found if all(e.get(key) == value for key, value in fields.items())]

    def steps(self, runner):
        """Each change in one runner's lead."""
        counts = [1 if e["won"] else -1 for e in self.find("count", who=runner)]
        return counts + [e["after"] - e["before"] for e in self.find("marker")]

    def went(self, way, names):
        """Whether the gap moved for them (+1) or against them (-1). Pursuers chase every runner."""
        if self.side(names) == "quarry":
            return all(any(step * way > 0 for step in self.steps(name)) for name in names)
        return any(self.went(-way, [c["name"]]) for c in self.record["scenario"]["quarry"])

    def side(self, names):
        return self.cast[names[0]]["side"]

    def is_many(self, names):
        who = self.cast[names[0]]
        return (
            len(names) > 1 or who["pronouns"] == "plural" or bool(re.search(r"\b(mob|crowd)$", who["name"]))
        )

    def at_the_wheel(self, name):
        """Whoever last rolled for the vehicle, or at first the best driver, until they drop out."""
        side = self.side([name])
        rolled = [e["leader"] for e in self.find("side-result", self.so_far, side=side)]
        best = max(self.record["scenario"][side], key=lambda c: c["drive"])["name"]
        return self.drives[side] and bool(name in (best, *rolled) or self.find("drop-out", self.so_far))

    def gaps(self, runner):
        if self.record["system"] == "lead":
            spaces = [self.before["marker"], *(e["after"] for e in self.find("marker"))]
            return {"close" if n <= 1 else "far" if n >= 5 else "middling" for n in spaces}
        streaks = [self.before["cast"][runner], *self.find("count", who=runner)]
        streaks += [now["after"]["cast"][runner] for now in self.rounds]
        return {"close" if s["losses"] > 1 else "far" if s["wins"] > 1 else "middling" for s in streaks}

    def harmed(self, name):
        return any(e["amount"] and e["cause"] != "scare" for e in self.find("harm", self.so_far, who=name))

    def attacks(self, name):
        """Each as (beat, target, ranged)."""
        results = {"miss": "misses", "dodged": "dodged", "hit": "hits"}
        found = [(results[e["result"]], e["target"], e["ranged"]) for e in self.find("attack", who=name)]
        for move in ("shoot", "swipe"):
            for made, test in zip(
                self.find("move", who=name, move=move), self.find("test", who=name, purpose=move), strict=True
            ):
                beat = "hits" if test["total"] >= test["need"] else "misses"
                guns = {w["ranged"] for w in self.cast[name]["weapons"]} or {False}
                found += [(beat, made["target"], ranged) for ranged in ({True} if move == "shoot" else guns)]
        return found

    def fate(self, name):
        return next(leave["fate"] for leave in self.record["fates"] if leave["who"] == name)

    def has_won(self, name):
        if self.side([name]) == "quarry":
            return self.fate(name) == "escaped"
        return any(leave["fate"] != "escaped" for leave in self.record["fates"])

    def thread_fits(self, beat, name):
        if beat.startswith("payoff"):
            fell = self.find("drop-out", self.so_far, who=name) or self.find(
                "leave", self.so_far, who=name, reason="downed"
            )
            fell = fell or (self.side([name]) == "pursuer" and self.find("leave", reason="pursuer-stopped"))
            return (
                fell
                if beat == "payoff-down"
                else self.has_won(name) == (beat in ("payoff-won", "payoff-alone"))
            )
        net = sum(step for c in self.record["scenario"]["quarry"] for step in self.steps(c["name"]))
        ours = net if self.players == "quarry" else -net
        return {"turn-success": ours > 0, "turn-lull": ours == 0}.get(beat, ours < 0)

    def happened(self, beat, name, others, runners):
        """Whether a beat is true of one of those of whom it was told."""
        find = self.find
        wounds = [e for e in find("harm", who=name) if e["cause"] in ("attack", "shoot", "swipe")]
        knocked = find("harm", who=name, cause="complication")
        trouble = any(e["size"] != "none" for e in find("complication"))

        def test(purpose, passed):
            return any((e["total"] >= e["need"]) == passed for e in find("test", who=name, purpose=purpose))

        if beat.startswith(("turn-", "payoff-")):
            return self.thread_fits(beat, name)
        if beat in _GAINS:
            side = self.side([name])
            excuse = {
                "surges": find("check", level="extreme") + find("check", level="critical"),
                "pauses": find("side-result", side=side, forfeit=True),
                "costs": find("side-result", side=side, passed=False),
                "recovers": self.went(-1, [name]),
                "presses": len([e for e in find("marker") if e["before"] != e["after"]]) > 1,
                "hampered": self.harmed(name) or find("check", self.so_far, who=name, level="fumble"),
            }
            return self.went(1 if _GAINS[beat] else -1, [name]) and excuse.get(beat, True)
        if beat in _LEAVING:
            fate, reasons = _LEAVING[beat]
            return any(e["reason"] in reasons.split() for e in find("leave", who=name, fate=fate))
        if beat in _MOVES:
            return any(
                e["target"] in (None, *others) or beat == "split" for e in find("move", who=name, move=beat)
            )
        if beat in ("misses", "dodged", "hits"):
            return any(told == beat and target in others for told, target, _ in self.attacks(name))
        tests = {
            "widens": lambda: all(any(step > 0 for step in self.steps(r)) for r in runners),
            "narrows": lambda: all(any(step < 0 for step in self.steps(r)) for r in runners),
            "undone": lambda: len({step > 0 for step in self.steps(runners[0]) if step}) == 2,
            "holds": lambda: not any(self.steps(runners[0])),
            "lull": lambda: not (any(self.steps(runners[0])) or trouble or find("attack")),
            "trouble": lambda: trouble or self.record["system"] == "streak",  # where it is only colour
            "straggles": lambda: self.went(-1, [name]) and self.went(1, others),
            "goes-on": lambda: find("leave") and find("leave")[0]["who"] not in runners,
            "dares": lambda: find("bold", who=name),
            "nearing": lambda: all("far" in self.gaps(r) for r in runners),
            "arrives": lambda: all(self.fate(r) == "escaped" for r in runners),
            "short": lambda: all(self.fate(r) != "escaped" for r in runners),
            "passes": lambda: trouble and not knocked,
            "fails": lambda: knocked,
            "copes": lambda: trouble and not knocked,
            "suffers": lambda: knocked,
            "jolted": lambda: knocked,
            "fumbles": lambda: find("check", who=name, level="fumble"),
            "helps": lambda: find("check", who=name, purpose="helper", passed=True),
            "stops": lambda: find("stop", who=name),
            "wounded": lambda: any(e["amount"] for e in wounds),
            "unhurt": lambda: any(not e["amount"] for e in wounds),
            "stays-up": lambda: (
                test("stay-up", True) or find("check", who=name, purpose="major-wound", passed=True)
            ),
            "drops": lambda: (
                find("drop-out", who=name)
                or find("leave", who=name, reason="downed")
                or (self.cast[name]["side"] == "pursuer" and find("leave", reason="pursuer-stopped"))
            ),
            "barrier-holds": lambda: find("barrier", held=True),
            "barrier-breaks": lambda: find("barrier", held=False),
            "found": lambda: test("hide", False),
            "steady": lambda: test("scare", True),
            "shaken": lambda: test("scare", False),
            "follows": lambda: find("move", move="split", target=others[0]),
            "gives-up": lambda: all(find("leave", who=r, reason="gave-up") for r in runners),
            "escaped": lambda: all(self.fate(r) == "escaped" for r in runners),
            "missing": lambda: (
                self.fate(name) == "escaped" and all(self.fate(r) != "escaped" for r in others)
            ),
            "elsewhere": lambda: (
                self.fate(name) != "escaped" and all(self.fate(r) == "escaped" for r in others)
            ),
            "callback": lambda: self.harmed(name) or find("check", self.so_far, who=name, level="fumble"),
            "aftermath": lambda: self.harmed(name) or find("check", self.so_far, who=name, level="fumble"),
        }
        if beat in ("caught", "struggle", "helpless", "both-down"):
            fates = [leave for leave in self.record["fates"] if leave["who"] in runners]
            down = {leave["reason"] in _DOWN for leave in fates}
            standing = beat == "caught" or down == {beat != "struggle"}
            return standing and all(leave["fate"] != "escaped" for leave in fates)
        assert beat in _SAY_NOTHING or beat in tests, f"say here when `{beat}` is true"
        return beat in _SAY_NOTHING or tests[beat]()

    def holds(self, fact, who, others, runners):
        """Whether a fact could be true. Those that only the story decides always could."""
        side = self.cast[who[0]]["side"]
        theirs = "pursuer" if self.players == "quarry" else "quarry"
        many = self.is_many(who)
        strangers = [name for name in (*who, *others) if self.cast[name]["side"] == theirs]
        if fact in ("close", "middling", "far"):
            return all(fact in self.gaps(runner) for runner in runners)
        if fact.startswith("hurt"):
            return all(map(self.harmed, who))
        if fact in ("hands", "feet", "voice"):
            return all(fact in self.bodies[name] for name in strangers)
        if fact in ("human", "inhuman"):
            return all(_may_be(fact, self.cast[name]) for name in strangers)
        if fact.startswith("own-"):
            return all(fact[4:] in self.bodies[name] for name in who)
        if fact in ("ranged", "melee", "gun"):
            return any(
                ranged == (fact != "melee") for name in (*who, *others) for *_, ranged in self.attacks(name)
            )
        tests = {
            "players-flee": lambda: self.players == "quarry",
            "players-chase": lambda: self.players == "pursuer",
            "ours": lambda: side == self.players,
            "theirs": lambda: side == theirs,
            "flees": lambda: side == "quarry",
            "chases": lambda: side == "pursuer",
            "one": lambda: not many,
            "many": lambda: many,
            "foot": lambda: not any(self.drives.values()),
            "road": lambda: any(self.drives.values()),
            "we-drive": lambda: self.drives[self.players],
            "they-drive": lambda: self.drives[theirs],
            "driving": lambda: any(map(self.at_the_wheel, who)),
            "passenger": lambda: self.drives[side] and len(self.record["scenario"][side]) > 1,
            "party": lambda: len(self.record["scenario"][self.players]) > 1,
            "took": lambda: any(e["fate"] != "escaped" for e in self.find("leave")),
            "lost": lambda: self.find("leave", fate="escaped"),
            "bold": lambda: self.find("bold", who=who[0]),
            "lucky": lambda: self.find("luck"),
            "big": lambda: self.find("complication", size="big"),
            "long": lambda: len(self.rounds) >= 3,
            "flagging": lambda: not self.find("side-result", passed=True),
            "much": lambda: max(abs(sum(self.steps(runners[0]))), *map(abs, self.steps(runners[0]))) > 1,
            "fumble": lambda: self.find("check", who=who[0], purpose="attack", level="fumble"),
        }
        return fact not in tests or tests[fact]()

    def bears_out(self, claim, names):
        """Whether what a line's words say of these people is so."""
        side = self.side(names)
        if claim in ("hands", "feet", "voice"):
            return all(claim in self.bodies[name] for name in names)
        if claim in ("gains", "loses"):  # a move, or the first start, may fairly be said to shift the gap
            return self.went(1 if claim == "gains" else -1, names) or self.find("move") or not self.rounds
        tests = {
            "harm": lambda: any(map(self.harmed, names)),
            "shot": lambda: any(ranged for name in names for *_, ranged in self.attacks(name)),
            "car": lambda: self.drives[side],
            "wheel": lambda: any(map(self.at_the_wheel, names)),
            "afoot": lambda: not self.drives[side] or self.find("leave"),
            "single": lambda: not self.is_many(names),
        }
        return tests[claim]()

    def faults(self, label, who, others, facts):
        """Those of one line, told of these people where these facts hold."""
        theirs = "pursuer" if self.players == "quarry" else "quarry"
        sides = {self.side(others): others, self.side(who): who}
        runners = sides["quarry"] if len(sides) == 2 else []  # or they are friends, whose streaks may differ
        if not all(self.happened(label.beat, name, others, runners) for name in who):
            yield f"tells `{label.beat}`, which did not happen"
        if wording.is_beside_the_point(label.beat, label.text):
            yield f"says nothing of `{label.beat}`"
        roles = {"who": who, "other": others, "runner": sides.get("quarry"), "pursuer": sides.get("pursuer")}
        roles |= {"players": sides.get(self.players), "stranger": sides.get(theirs)}
        for fact in sorted(label.when):
            role, _, number = fact.partition("-")
            if fact in OF_THE_SCENE or fact in OF_A_SPOT:
                is_so = fact in facts
            elif role in roles and number in ("one", "many"):
                is_so = not roles[role] or self.is_many(roles[role]) == (number == "many")
            else:
                is_so = self.holds(fact, who, others, runners)
            if not is_so:
                yield f"claims `{fact}`"
        for claim, role in wording.claims(label.text):
            names = roles[role or "runner"]
            if names and not self.bears_out(
                {"widened": "gains", "narrowed": "loses"}.get(claim, claim), names
            ):
                yield f"claims `{claim}`"

    def untold(self, beats, is_full):
        """Events that a reader must hear of, and the story leaves out."""
        for event in self.events:
            kind, wanted = event["event"], ()
            if kind == "move" and event["move"] in ("distance", "breather", *["help", "trip"] * is_full):
                continue  # small things, which may be left to the margin
            elif kind == "move":
                wanted = ("hits", "misses") if event["move"] in ("shoot", "swipe") else (event["move"],)
            elif kind == "marker" and event["before"] != event["after"] and not self.find("drop-out"):
                wanted = ("widens" if event["after"] > event["before"] else "narrows", *_GAINS)
            elif kind == "count" and max(event["wins"], event["losses"]) < 3:
                wanted = ("widens" if event["won"] else "narrows", "straggles", "hampered")
            elif kind == "complication" and event["size"] != "none":
                wanted = ("trouble",)
            elif kind == "attack":
                wanted = ("hits", "misses", "dodged")
            elif kind in ("drop-out", "barrier"):
                wanted = ("drops", "barrier-holds", "barrier-breaks")
            if wanted and beats.isdisjoint(wanted):
                yield event


def untruths(record):
    """Every claim in a record's story that its dice or its scene belie. The players must be people."""
    scenario = record["scenario"]
    own, here = own_labels(scenario), Whereabouts(scenario)
    cast = scenario["quarry"] + scenario["pursuer"]
    sources = [*route_of(scenario), *(c["kind"] for c in cast)]
    typed = [*scenario.get("hazards", ()), scenario.get("goal"), *(c["name"] for c in cast)]
    offered = ""  # the last paragraph, if it ended at a fork
    for passage in record["story"]:
        is_ending, printed = passage.get("kind") == "ending", passage["text"].lower()
        scene = Scene(record, [len(record["rounds"])] if is_ending else passage["rounds"])
        where = f"seed {record['seed']}, rounds {passage['rounds']}:"
        told = [
            (own.get(t["line"]) or built_in_labels()[t["line"]], t["who"], t["other"])
            for t in passage["lines"]
        ]
        firsts = [next((one for one in labels if one.source in sources), labels[0]) for labels, *_ in told]
        facts = here.facts | ({"road"} if any(scene.drives.values()) else set())
        for label in firsts:  # a paragraph may look back on one place, and on to the next
            here.follow(label, printed)
            facts |= here.facts
        for labels, who, others in told:
            faults = min((list(scene.faults(label, who, others, facts)) for label in labels), key=len)
            yield from (f"{where} {labels[0].text!r} {fault}" for fault in faults)
        yield from (f"{where} {fault}" for fault in _misprints(printed, firsts, facts, typed, offered))
        offered = printed if firsts and firsts[-1].beat == "fork" else ""
        if not is_ending:
            yield from (
                f"{where} nothing tells {e}"
                for e in scene.untold({label.beat for label in firsts}, len(told) >= 3)
            )


def _misprints(printed, labels, facts, typed, offered):
    """What is wrong with the paragraph as a reader has it. What the user typed is their own affair."""
    at = 0
    for label in labels:
        for words in wording.fixed_words(label.text):
            if offered and label.beat == "arrive":  # "a barge" is by now "the barge"
                words = next((form for form in wording.made_definite(words) if form in printed[at:]), words)
            if (found := printed.find(words, at)) < 0:
                yield f"{label.text!r} is not what is printed"
                break
            at = found + len(words)
    ours = printed
    for words in filter(None, typed):
        ours = ours.replace(re.sub(r"^(an?|the) ", "", words.lower()), "X")
    yield from (f"{claim}, in {printed!r}" for claim in lexicon.scene_claims(ours, facts))
