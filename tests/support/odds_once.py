"""`playaid`, but the app works out each set-up's odds once. Nearly every browser test opens the same one."""

from functools import cache

from playaid.cli import main
from playaid.web import setup

if __name__ == "__main__":
    setup.find_odds = cache(setup.find_odds)
    main()
