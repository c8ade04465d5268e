"""The stated limits on what a user may hand us."""

SCENARIO_MB = 5
CHARACTER_MB = 20
RECORD_MB = 100
FONT_MB = 100
IMPORTED = 1_000  # characters in one file
SHEET_CELLS = 500_000  # from A1 to the last row and column in use
SIDE = 24
WEAPONS = 20
NAME = 80
STAT = 999
DICE = 20
DIE_SIDES = 100
COUNT = 200
COUNT_JSONL = 10_000
ROUNDS = 2_000
TUNED_ROUNDS = 30  # the longest chase that can be ordered
SAMPLES = 1_000_000
LINE = 600  # characters of a setting's or a pursuer's text
ENTRIES = 5_000  # hazards, places or blocks of lines in a file
REMARK = 2_000  # characters of a note at the terminal
ZONES = 200
ROUTE = 12  # settings
HAZARDS = 200  # in a scenario itself
