import pytest

import playaid
from tests.story.casts import CHASES, SETTINGS, repeats


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.parametrize("chase", CHASES)
def test_a_series_of_twenty_stays_fresh(setting, chase):
    records = list(playaid.series(playaid.load(**CHASES[chase], setting=setting), 20, seed="fresh"))
    repeated, total = repeats(records)
    assert len(repeated) < 0.02 * total, repeated
    assert len({record["title"] for record in records}) == 20
    for at, beats in ((0, ("opening",)), (-1, ("escaped", "caught"))):
        passages = [record["story"][at] for record in records]
        lines = [
            told["line"]
            for passage in passages
            for told in passage["lines"]
            if told["line"].startswith(beats)
        ]
        assert len(lines) == len(set(lines)) == len({passage["text"] for passage in passages}) == 20


def test_without_the_memory_of_a_series_it_would_not():
    repeated, total = repeats([playaid.chase("cannery", seed=seed) for seed in range(20)])
    assert len(repeated) > 0.04 * total
