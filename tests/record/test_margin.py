import re

from msgspec.structs import replace

from playaid.record.margin import Margin, plain
from playaid.rules.events import Leave
from tests.support.scripted import seeded, streak, who

SCENARIO = streak(who("Ada"), who("the beast", tactic="relentless"))


def test_a_reason_is_quoted_and_its_die_is_named():
    notes = Margin(SCENARIO).notes(seeded(SCENARIO, "1", 1).rounds[0])
    reasons = [plain(note) for note in notes if note.tone == "reason"]
    assert re.fullmatch(r"“[^”]+”, temperament\sdie \[[1-6]\]", reasons[0])


def test_a_last_round_with_no_dice_is_not_left_blank():
    first = seeded(SCENARIO, "1", 1).rounds[0]
    stand = replace(first, events=[Leave("Ada", "stood", "stood")], rolls=[], choices=[])
    assert list(map(plain, Margin(SCENARIO).notes(stand, fates=False))) == ["Ada: stood to fight"]
