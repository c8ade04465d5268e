"""Does a story agree with its dice? This uses none of the narrator: only JSON records and TOML texts.

Each line that was told makes claims three ways: by its beat, by its `when` facts, and by its very words.
All are tested against what the record's events show for the rounds that its passage tells.
"""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

ASSETS = Path(__file__).parents[2] / "assets"
_OUTCOMES = {"passes": "passes", "fails": "fails", "clears": "passes", "falters": "fails"}

# Words that say something about the dice, whatever the line's labels are.
_WORDS = {
    "widened": r"\bgap (widens|opens|grows)|<runner> (draws|pulls) (ahead|away)"
    r"|<pursuer> ((falls|drops) (back|behind)|loses ground)",
    "narrowed": r"\bgap (narrows|closes|shrinks|shortens)|<runner> loses ground"
    r"|<pursuer> (gains|is gaining|closes the)",
    "harm": r"<(who|runner|players)>( (bleeds|is bleeding|limps|is limping)|’s (blood|wound)\b)",
    "shot": r"<who> (fires|shoots (at|wide|twice)|pulls the trigger)\b",
    "car": r"<(who|runner|pursuer|players|stranger)>’s (car|headlamps|headlights|engine|tyres|bonnet|bumper)",
    "feet": r"<stranger>’s (feet|foot|footsteps|footfalls|heels?|stride|legs?)\b",
    "hands": r"<stranger>’s (hands?|fingers?|fists?|sleeve|coat|boots?)\b",
    "voice": r"<stranger> (says|shouts|whispers|swears|laughs|speaks)\b",
}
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
_SAY_NOTHING = ("title", "opening", "start", "arrive", "glimpse", "atmosphere")
_MOVES = ("distance", "help", "obstacle", "hide", "breather", "split", "trip", "scare", "gaining", "dead-end")


class Label(NamedTuple):
    beat: str
    when: frozenset
    text: str


@cache
def labels_in(path):
    data, found = tomllib.loads(Path(path).read_text(encoding="utf-8")), {}

    def add(beat, text, when):
        text = " ".join(text.split())
        found[f"{beat}-{crc32(text.encode()):08x}"] = Label(beat, frozenset(when), text)

    for block in data.get("lines", ()):
        for text in block["text"]:
            add(block["beat"], text, [*block.get("when", ()), block.get("on", "foot")])
    for entry in (*data.get("hazards", ()), *data.get("places", ())):
        mode = [entry.get("on", "foot"), *["big"] * entry.get("big", False)]
        for key, beat in _OUTCOMES.items():
            if key in entry:
                body = ["one", "own-hands"] if key == beat else ["own-feet"] * ("foot" in mode)
                add(beat, entry[key], mode + body + ["driving"] * ("road" in mode))
        if "text" in entry:
            add("trouble" if entry in data.get("hazards", ()) else "arrive", entry["text"], mode)
    return found


@cache
def _all_labels(*more):
    folders = [path for folder in ("settings", "pursuers", "lines") for path in (ASSETS / folder).iterdir()]
    return {k: v for path in (ASSETS / "plain.toml", *folders, *more) for k, v in labels_in(path).items()}


@cache
def _body(kind, pronouns, is_player):
    if kind:
        return set(tomllib.loads((ASSETS / "pursuers" / f"{kind}.toml").read_text(encoding="utf-8"))["body"])
    strange = pronouns in ("it", "plural") and not is_player
    return {"feet", "drives"} | (set() if strange else {"hands", "voice"})


@cache
def _claims(text, who_is_stranger, runner_is_stranger):
    """The claims in a line's words."""
    bare = re.sub(r"\{(?:\w+[:#])?([^{}|]*)\|[^{}]*\}", r"\1", text)
    bare = re.sub(r"\{(\w+)(\.\w+)?\}", lambda m: f"<{m[1]}>" + "’s" * (m[2] == ".their"), bare)
    strangers = ("who" if who_is_stranger else "other", "runner" if runner_is_stranger else "pursuer")
    strange = re.sub(f"<({'|'.join(strangers)})>", "<stranger>", bare)
    return [claim for claim, words in _WORDS.items() if re.search(words, bare) or re.search(words, strange)]


class Scene:
    """What the record shows for one passage."""

    def __init__(self, record, numbers):
        self.record, scenario = record, record["scenario"]
        self.cast = {c["name"]: c for c in scenario["quarry"] + scenario["pursuer"]}
        self.players = scenario["players"]
        self.bodies = {
            name: _body(c["kind"], c["pronouns"], c["side"] == self.players) for name, c in self.cast.items()
        }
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

    def happened(self, beat, name, others, runners):
        """Whether a beat is true of one of those of whom it was told."""
        find = self.find
        wounds = [e for e in find("harm", who=name) if e["cause"] in ("attack", "shoot", "swipe")]
        knocked = find("harm", who=name, cause="complication")
        trouble = any(e["size"] != "none" for e in find("complication"))

        def test(purpose, passed):
            return any((e["total"] >= e["need"]) == passed for e in find("test", who=name, purpose=purpose))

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
            "trouble": lambda: trouble,
            "passes": lambda: trouble and not knocked,
            "fails": lambda: knocked,
            "jolted": lambda: knocked,
            "fumbles": lambda: find("check", who=name, level="fumble"),
            "surges": lambda: (
                find("check", who=name, level="extreme") + find("check", who=name, level="critical")
            ),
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
            down = {leave["reason"] in ("downed", "dropped-out") for leave in fates}
            standing = beat == "caught" or down == {beat != "struggle"}
            return standing and all(leave["fate"] != "escaped" for leave in fates)
        return beat in _SAY_NOTHING or tests[beat]()

    def holds(self, fact, who, others, runners):
        """Whether a fact could be true. Those that only the story decides always could."""
        side = self.cast[who[0]]["side"]
        theirs = "pursuer" if self.players == "quarry" else "quarry"
        many = len(who) > 1 or self.cast[who[0]]["pronouns"] == "plural"
        strangers = [name for name in (*who, *others) if self.cast[name]["side"] == theirs]
        if fact in ("close", "middling", "far"):
            return all(fact in self.gaps(runner) for runner in runners)
        if fact.startswith("hurt"):
            return all(map(self.harmed, who))
        if fact in ("hands", "feet", "voice"):
            return all(fact in self.bodies[name] for name in strangers)
        if fact.startswith("own-"):
            return all(fact[4:] in self.bodies[name] for name in who)
        if fact in ("ranged", "melee", "gun"):
            return any(
                ranged == (fact != "melee") for name in (*who, *others) for *_, ranged in self.attacks(name)
            )

        def moved(way):
            """A move, or the first start, may fairly be said to shift the gap."""
            stepped = any(step * way > 0 for runner in runners for step in self.steps(runner))
            return stepped or self.find("move") or not self.rounds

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
            "car": lambda: any(self.drives.values()),
            "we-drive": lambda: self.drives[self.players],
            "they-drive": lambda: self.drives[theirs],
            "driving": lambda: self.drives[side],
            "big": lambda: self.find("complication", size="big"),
            "long": lambda: len(self.rounds) >= 3,
            "flagging": lambda: not self.find("side-result", passed=True),
            "much": lambda: max(abs(sum(self.steps(runners[0]))), *map(abs, self.steps(runners[0]))) > 1,
            "fumble": lambda: self.find("check", who=who[0], purpose="attack", level="fumble"),
            "widened": lambda: moved(+1),
            "narrowed": lambda: moved(-1),
            "harm": lambda: any(map(self.harmed, (*who, *others))),
            "shot": lambda: any(ranged for name in who for *_, ranged in self.attacks(name)),
        }
        return fact not in tests or tests[fact]()

    def untold(self, beats):
        """Events that a reader must hear of, and the story leaves out."""
        for event in self.events:
            kind, wanted = event["event"], ()
            if kind == "move":
                wanted = ("hits", "misses") if event["move"] in ("shoot", "swipe") else (event["move"],)
            elif kind == "marker" and event["before"] != event["after"] and not self.find("drop-out"):
                wanted = ("widens", "narrows")
            elif kind == "complication" and event["size"] != "none":
                wanted = ("trouble",)
            elif kind in ("attack", "drop-out", "barrier"):
                wanted = (
                    ("hits", "misses", "dodged")
                    if kind == "attack"
                    else ("drops", "barrier-holds", "barrier-breaks")
                )
            if wanted and beats.isdisjoint(wanted):
                yield event


def untruths(record, *more_texts):
    """Every claim in a record's story that its dice do not bear out. The players must be people."""
    labels = _all_labels(*more_texts)
    for passage in record["story"]:
        is_ending = passage.get("kind") == "ending"
        scene = Scene(record, [len(record["rounds"])] if is_ending else passage["rounds"])
        told = [(labels[entry["line"]], entry["who"], entry["other"]) for entry in passage["lines"]]
        for label, who, others in told:
            runners = [name for name in (*who, *others) if scene.cast[name]["side"] == "quarry"]
            if scene.cast[who[0]]["side"] == scene.cast[others[0]]["side"]:
                runners = []  # friends, whose streaks may differ
            where = f"seed {record['seed']}, rounds {passage['rounds']}: {label.text!r}"
            if not all(scene.happened(label.beat, name, others, runners) for name in who):
                yield f"{where} tells `{label.beat}`, which did not happen"
            words = _claims(
                label.text, scene.cast[who[0]]["side"] != scene.players, scene.players == "pursuer"
            )
            for claim in (*sorted(label.when), *words):
                if not scene.holds(claim, who, others, runners):
                    yield f"{where} claims `{claim}`"
        if not is_ending:
            for event in scene.untold({label.beat for label, _, _ in told}):
                yield f"seed {record['seed']}, rounds {passage['rounds']}: nothing tells {event}"
