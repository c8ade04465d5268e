"""The odds as plain text for a terminal."""

import textwrap
from collections.abc import Callable
from math import fsum

from playaid import files
from playaid.odds.comparison import Change, advice, escaping, worth_ordering
from playaid.odds.solver import Odds, tactic_text
from playaid.odds.systems import SYSTEMS
from playaid.odds.tally import Tally
from playaid.rules.lead import starting_space

_WIDTH, _BAR, _BARS = 79, 30, 12


def percent(chance: float, places: int = 1) -> str:
    """Never rounds a possible thing to impossible, or an uncertain one to certain."""
    least = 10.0 ** -(places + 2)
    if 1e-9 < chance < least:
        return f"<{least:.{places}%}"
    return f">{1 - least:.{places}%}" if 1e-9 < 1 - chance < least else f"{chance:.{places}%}"


def method(tally: Tally) -> str:
    if not tally.samples:
        return "These odds are exact."
    return f"From {tally.samples:,} simulated chases, and good to within {tally.margin * 100:.1f} points."


def report(odds: Odds, block: str = "█") -> str:
    scenario, tally = odds.scenario, odds.tally
    party, places = len(scenario.quarry) > 1, 0 if tally.margin > 0.005 else 1

    def chances(rows: dict[str, float]) -> list[str]:
        return _bars([(label, p, percent(p, places)) for label, p in rows.items()], 1, block)

    labels = {"escaped": "All escape", "mixed": "Some escape", "caught": "All caught"}
    labels = labels if party else {"escaped": "Escaped", "caught": "Caught"}
    lines = [f"{scenario.title or 'The odds'} ({SYSTEMS[scenario.system].name})", "", "Outcome"]
    lines += chances({label: tally.outcome(outcome) for outcome, label in labels.items()})
    lines += ["", "Chance of getting away"]
    lines += chances({c.name: tally.escape(c.place) for c in scenario.quarry})
    if odds.spaces:
        start, margin = starting_space(scenario), max(t.margin for t in odds.spaces.values())
        within = f", to within {margin * 100:.0f} points" if margin else ""
        lines += ["", f"Chance {'that anyone escapes' if party else 'of escape'} from each space{within}"]
        lines += chances(
            {f"{n} (start)" if n == start else str(n): t.getaway for n, t in odds.spaces.items()}
        )
    lines += [
        "",
        f"Rounds: {tally.mean:.1f} on average. Half end by round {tally.rounds_for(0.5)}, "
        f"and nine in ten by round {tally.rounds_for(0.9)}.",
        *_histogram(tally, block),
        "",
        "Tactics assumed",
    ]
    for who in scenario.cast:
        text = f"{who.name}: {tactic_text(scenario, who.tactic)}"
        lines += textwrap.wrap(text, _WIDTH, initial_indent="  ", subsequent_indent="    ")
    return "\n".join([*lines, "", *textwrap.wrap(method(tally), _WIDTH)])


def comparison(odds: Odds, changes: list[Change]) -> str:
    base = odds.tally
    lines = [f"{'With --set':<28}{'Escape':>7}{'':9}{'Rounds':>7}"]
    lines.append(f"  {'(as it is)':<26}{percent(escaping(base), 0):>7}{'':9}{base.mean:7.1f}")
    for change in changes:
        if (tally := change.tally) is None:
            lines.append(f"  {change.typed:<26} it would all but never end")
            continue
        chance = _difference((escaping(tally) - escaping(base)) * 100, change.odds_in_noise)
        length = _difference(tally.mean - base.mean, change.length_in_noise)
        lines.append(
            f"  {change.typed:<26}{percent(escaping(tally), 0):>7}  {chance:<7}{tally.mean:7.1f}  {length}"
        )
    notes = []
    if len(odds.scenario.quarry) > 1:
        notes.append("Escape is the average of each one's chance of getting away.")
    if any(change.odds_in_noise or change.length_in_noise for change in changes):
        notes.append("~ marks a difference within the noise of simulation; --samples narrows it.")
    notes.append(advice(odds, changes) or "This chase is neither lopsided nor long.")
    return "\n".join([*lines, "", *(textwrap.fill(note, _WIDTH, break_on_hyphens=False) for note in notes)])


def pointer_to_tune(odds: Odds, command: Callable[[list[str]], str]) -> str | None:
    """For a chase that is lopsided or long. `command` writes words as they would be typed."""
    if not (wishes := worth_ordering(odds.tally)):
        return None
    words = files.asset("tuning.toml")["pointer"]
    options = [word for wish in wishes for word in words["options"][wish]]
    typed = command(["playaid", "tune", *odds.scenario.arguments, *options])
    return f"{words['text'].format(' and '.join(words[wish] for wish in wishes))}\n  {typed}"


def _difference(amount: float, in_noise: bool) -> str:
    return "~" if in_noise else "same" if abs(amount) < 0.05 else f"{amount:+.1f}"


def _histogram(tally: Tally, block: str) -> list[str]:
    first, last = tally.rounds_for(1e-6), tally.rounds_for(0.97)
    span = -(-(last - first + 1) // (_BARS - 1))
    rows = []
    for low in range(first, last + 1, span):
        high = low + span - 1
        rows.append((f"{low}-{high}" if span > 1 else str(low), fsum(tally.lengths[low - 1 : high])))
    if (rest := fsum(tally.lengths[high:])) > 1e-9:
        rows.append((f"{high + 1}+", rest))
    return _bars([(label, p, percent(p, 0)) for label, p in rows], max(p for _, p in rows), block)


def _bars(rows: list[tuple[str, float, str]], full: float, block: str) -> list[str]:
    width = max(12, *(len(label) for label, _, _ in rows))
    return [
        f"  {label:<{width}} {text:>6}  {block * round(_BAR * p / full)}".rstrip() for label, p, text in rows
    ]
