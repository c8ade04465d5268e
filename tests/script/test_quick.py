"""The one-page script: its numbers are followed against the engine, and its page is read back."""

from contextlib import closing
from itertools import islice

import pypdfium2 as pdfium
import pytest
from click.testing import CliRunner
from hypothesis import given
from msgspec.structs import replace

import playaid
from playaid.cast.character import FixedTactic, other
from playaid.cli.script import command
from playaid.errors import InputError
from playaid.oracle.loop import Oracle, play_rounds
from playaid.rules import d100, lead
from playaid.rules import events as ev
from playaid.rules.streak import moves
from playaid.rules.systems import rules_for
from playaid.rules.wording import skill_name
from playaid.scenario.reader import Options, load
from playaid.script.quick.builder import quick_scripts
from playaid.story.library.index import Library
from tests.sheets.reading import TURNED, _read, faults, ink
from tests.support.strategies import repeatable, scenarios, seeds


def script_for(scenario, seed="7"):
    return next(quick_scripts(scenario, Library(scenario, with_kinds=False), seed, 1))


def played(scenario, seed, rounds):
    rules = rules_for(scenario)
    return list(islice(play_rounds(rules, Oracle(rules, seed)), rounds))


def events(now, sort, **fields):
    return [
        e for e in now.events if isinstance(e, sort) and all(getattr(e, k) == v for k, v in fields.items())
    ]


def under(script, row, group):
    return [cell for column, cell in zip(script.columns, row, strict=True) if column.group == group]


def steps(cell, bracketed):
    printed = cell.text.strip(" ()") if bracketed and cell.text else cell.before
    return int(printed.replace("−", "-"))


def rolled(check):
    return check.face, check.passed


def shown(cell):
    return int(cell.text.split()[0]), cell.passed


def pages(pdf):
    with closing(pdfium.PdfDocument(pdf)) as document:
        return [_read(page) for page in document]


def follow_complication(scenario, now, cells):
    yours = {who.name for who in scenario.side(other(scenario.players))}
    (met,) = events(now, ev.Complication)
    assert int(cells[0].text) == met.face
    assert (cells[1].faint, bool(cells[1].before)) == (met.size == "none", met.size == "big")
    if met.size == "none":
        return
    if met.way not in (None, "drive"):
        assert cells[2].text == skill_name(lead.bold_skill(met.way))
    checks = [c for c in events(now, ev.Check, purpose="complication") if c.who in yours]
    assert [shown(cell) for cell in cells if cell.passed is not None] == list(map(rolled, checks))
    (theirs,) = events(now, ev.SideResult, side=scenario.players, purpose="complication")
    (move,) = events(now, ev.Marker, cause="complication")
    printed = steps(cells[-2 if theirs.passed else -1], bracketed=bool(events(now, ev.Bold)))
    assert lead.on_the_track(move.before + printed) == move.after


def follow_chase(scenario, now, cells):
    results = {result.side: result for result in events(now, ev.SideResult, purpose="chase")}
    if events(now, ev.Complication, size="big"):
        assert cells[0].faint
    if not results or results[other(scenario.players)].forfeit:
        return
    theirs, yours = results[scenario.players], results[other(scenario.players)]
    checks = {check.who: check for check in events(now, ev.Check, purpose="chase")}
    assert shown(cells[0]) == rolled(checks[yours.leader])
    level = "failure" if theirs.forfeit else checks[theirs.leader].level
    printed = steps(cells[1 if theirs.passed else 2], level == "fumble" or d100.at_least(level, "extreme"))
    move = events(now, ev.Marker)[-1]
    assert lead.on_the_track(move.before + printed) == move.after


@repeatable(50)
@given(scenarios("lead"), seeds)
def test_the_printed_dice_and_moves_are_the_engines(scenario, seed):
    script, yours = script_for(scenario, seed), {who.name for who in scenario.side(other(scenario.players))}
    assert f"starts on *{rules_for(scenario).start().marker}*" in script.rules[0].text
    for now, row in zip(played(scenario, seed, len(script.rows)), script.rows, strict=False):
        follow_complication(scenario, now, under(script, row, "Complication"))
        if yours & set(now.after.out):
            break  # the page says to work the moves out from here on
        follow_chase(scenario, now, under(script, row, "Chase roll"))


def sums_in(script, row):
    """The die, the spend and the total of each chase roll."""
    cells = [cell for column, cell in zip(script.columns, row, strict=True) if column.heading == "Total"]
    return [(*map(int, cell.text.strip(" =").split("+")), int(cell.strong)) for cell in cells]


@repeatable(15)
@given(scenarios("streak"), seeds)
def test_a_pursuer_that_never_pushes_rolls_spends_and_tires_as_printed(scenario, seed):
    it = replace(scenario.pursuer[0], tactic="cruel")
    scenario = replace(scenario, players="quarry", pursuer=(it,))
    script = script_for(scenario, seed)
    for now, row in zip(played(scenario, seed, len(script.rows)), script.rows, strict=False):
        (test,) = events(now, ev.Test, who=it.name, purpose="chase")
        assert sums_in(script, row) == [(test.face, test.spend, test.total - test.modifier)]
        assert int(under(script, row, "Your chase roll")[1].text) == now.after.cast[it.name]["pool"]


def test_a_printed_swipe_has_the_engines_die_and_damage():
    scenario, followed = load("last-bus"), 0
    for seed in map(str, range(25)):
        script = script_for(scenario, seed)
        for now, row in zip(played(scenario, seed, len(script.rows)), script.rows, strict=False):
            for harm in events(now, ev.Harm, cause="swipe") if row[-1].text.startswith("Swipe") else ():
                (swipe,) = events(now, ev.Test, purpose="swipe")
                assert row[-1].text == f"Swipe: die {swipe.face}, {harm.amount} dmg"
                followed += 1
    assert followed


@repeatable(15)
@given(scenarios("streak"), seeds)
def test_the_gms_runners_roll_and_spend_as_printed(scenario, seed):
    tactic = FixedTactic(spend=2, prefer=(moves.DISTANCE.key,))
    runners = tuple(replace(who, tactic=tactic) for who in scenario.quarry)
    scenario = replace(scenario, players="pursuer", quarry=runners)
    script = script_for(scenario, seed)
    for now, row in zip(played(scenario, seed, len(script.rows)), script.rows, strict=False):
        for who, printed in zip(runners, sums_in(script, row), strict=True):
            for test in events(now, ev.Test, who=who.name, purpose="chase"):
                assert printed == (test.face, test.spend, test.total - test.modifier)


def all_words(scenario):
    script = script_for(scenario)
    return script.rules, script.menus, script.endings


@pytest.mark.parametrize(
    ("system", "dial", "value"), [(system, *dial) for system in TURNED for dial in TURNED[system].items()]
)
def test_every_dial_changes_the_printed_rules(system, dial, value):
    cast = ("Ada, mov=9, fleeing=8", "Bo, mov=9, fleeing=8")
    options = Options(system=system, quarry=cast, vehicles="both" if dial == "passengers" else None)
    usual = load(None, options)
    turned = replace(usual, rules=replace(usual.rules, **{dial.replace("-", "_"): value}))
    assert all_words(turned) != all_words(usual)


def test_the_users_hazards_come_first_and_none_comes_twice():
    own = ("an open grave", "The *sexton* has left his ladder out.")
    script = script_for(load(None, Options(system="streak", setting="graveyard", hazards=own)))
    names = [row[0].text for row in script.rows]
    assert names[:2] == ["An open grave", "The *sexton* has left his ladder out"]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize("players", ["quarry", "pursuer"])
@pytest.mark.parametrize("system", ["lead", "streak"])
@pytest.mark.parametrize(("theme", "paper"), [("deco", "letter"), ("gaslight", "a4"), ("modern", "letter")])
def test_a_party_of_four_with_every_dial_fits_one_clean_page(system, players, theme, paper):
    party = [
        f"{name}, fleeing=8, athletics=4, stealth=3, shooting=4"
        for name in ("Ada Quill", "Tomas", "Wilhelmina Grey", "Bo")
    ]
    rules = TURNED[system] | ({"collapse": True} if system == "lead" else {})
    scenario = playaid.load(system=system, players=players, rules=rules, quarry=party, pursuer="stock=ghoul")
    pdf = playaid.preroll(scenario, seed=7, quick=True, theme=theme, paper=paper)
    (page,) = pages(pdf)
    assert not faults([page])
    assert "…" not in page.text
    assert ink(pdf) < 0.09


def test_the_page_prints_its_rows_and_names_the_last():
    script = script_for(load("house-party"))
    (page,) = pages(playaid.preroll("house-party", seed=7, quick=True, paper="letter"))
    lines = [f"{n} {row[0].text} {row[1].text}{row[1].strong}" for n, row in enumerate(script.rows, 1)]
    printed = [line for line in lines if line in page.text]
    assert printed == lines[: len(printed)]
    assert f"Past round {len(printed)}." in page.text


def test_a_count_gives_a_page_for_each_chase_of_the_series():
    booklet = playaid.preroll("cannery", seed=7, count=2, quick=True)
    assert booklet == playaid.preroll("cannery", seed=7, count=2, quick=True)
    alone = [pages(playaid.preroll("cannery", seed=seed, quick=True))[0] for seed in ("7", "7-2")]
    assert [page.text for page in pages(booklet)] == [page.text for page in alone]


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_a_crowd_is_sent_to_the_full_script(system):
    with pytest.raises(InputError, match="Leave out --quick for the full script"):
        playaid.preroll(playaid.load(system=system, quarry="guest, count=24"), quick=True)


def test_the_command_writes_a_pdf_and_nothing_else(tmp_path):
    def run(name):
        return CliRunner().invoke(command, ["cannery", "--quick", "-o", str(tmp_path / name)])

    assert run("a.pdf").exit_code == 0
    assert "only as a PDF" in str(run("a.md").exception)
    assert [path.name for path in tmp_path.iterdir()] == ["a.pdf"]
