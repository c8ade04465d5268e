"""The even lead chase, written again for icepool as a second opinion."""

import icepool


def icepool_even_chase():
    def round_from(marker):
        if marker in (0, 6):
            return marker
        passes = (icepool.d100 <= 50).if_else(1, 0)
        complication = (icepool.d6 >= 4).if_else(passes - passes, 0)
        return ((marker + complication).clip(0, 6) + passes - passes).clip(0, 6)

    return round_from
