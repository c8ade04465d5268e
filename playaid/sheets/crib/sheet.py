"""The crib: all that a GM needs of one system, under the dials in force, on one page."""

from playaid.scenario import dials
from playaid.sheets.crib import lead as crib_lead
from playaid.sheets.crib import streak as crib_streak
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, fields, track
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import RULES_SIZE, RULES_SIZE_A5, SMALLEST, marked, plain
from playaid.sheets.words import words

_NOTES_ACROSS = 20 * MM  # with this much left under both columns, they share one set of lines


def draw(document: Document) -> None:
    scenario, small = document.scenario, document.options.paper == "a5"
    least = RULES_SIZE_A5 if small else RULES_SIZE
    said = words(f"crib-{scenario.system}")
    page, room = document.page(said["title"])
    if scenario.system == "lead":
        spaces, (left, right) = track.lead_spaces(scenario), crib_lead.columns(scenario)
    else:
        spaces, (left, right) = track.streak_spaces(), crib_streak.columns(scenario)

    diameter = (6 if small else 11) * MM
    strip = room.top(diameter).inset(room.w * 0.06, 0)
    if dials.in_force(scenario.rules).get("lost-round") == "slips":
        _two_counts(page, strip, least)
    else:
        track.draw(page, strip, spaces, diameter)
    room = room.below(diameter + (5 if small else 7) * MM)
    room = room.top(room.h - _dials(page, room, scenario.rules, SMALLEST if small else 8))
    rests = blocks.two_columns(page, left, right, room, least)
    if min(rest.h for rest in rests) > _NOTES_ACROSS:
        rests = [room.below(max(rest.y for rest in rests) - room.y)]
    for rest in rests:
        fields.notes(page, rest.top(rest.h - 3 * MM))


def _two_counts(page: Page, strip: Box, size: float) -> None:
    """Wins and losses apart, since a runner may have some of each."""
    losses, between, wins = strip.columns(3)
    track.draw(page, losses, track.count_spaces("pursuer")[::-1], strip.h)
    track.draw(page, wins, track.count_spaces("quarry"), strip.h)
    for line, offset in zip(words("crib-streak")["two-counts"], (-0.6, 0.6), strict=True):
        at = between.centre[0], between.centre[1] + offset * size
        page.write(plain(line, "italic"), at, size, align="centre")


def _dials(page: Page, room: Box, rules: dials.Dials, size: float) -> float:
    """Which dials are turned, as they are typed, along the foot of the page. Returns the height taken."""
    said = words("common")["dials"]
    turned = ", ".join(f"{name}={dials.typed(value)}" for name, value in dials.turned(rules).items())
    line = marked(said["turned"]) + plain(turned) if turned else marked(said["usual"])
    height = page.rehearsal().paragraph(line, room, size)
    foot = room.below(room.h - height)
    page.rule(foot.x, foot.y - 1.5, foot.w)
    page.paragraph(line, foot, size, page.palette.soft, "centre")
    return height + size * 0.7
