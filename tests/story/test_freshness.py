import pytest

import playaid
from tests.story.casts import CHASES, DRIVEN, ROUTES, WHOLE, repeats
from tests.story.labels import beat_of

ON_FOOT = [name for name in CHASES if "by road" not in name]


def twenty(chase, setting):
    return list(playaid.series(playaid.load(**CHASES[chase], setting=setting), 20, seed="fresh"))


@pytest.mark.parametrize("setting", WHOLE)
@pytest.mark.parametrize("chase", CHASES)
def test_a_series_of_twenty_stays_fresh(setting, chase):
    records = twenty(chase, setting)
    repeated, total = repeats(records)
    assert len(repeated) < 0.02 * total, repeated
    assert len({record["title"] for record in records}) == 20
    openings = [t["line"] for r in records for t in r["story"][0]["lines"] if beat_of(t) == "opening"]
    assert len(openings) == len(set(openings)) == 20
    assert all(len({record["story"][at]["text"] for record in records}) == 20 for at in (0, -1))


@pytest.mark.parametrize(
    ("route", "chase"),
    [
        *zip(ROUTES, ON_FOOT, strict=True),
        *zip(ROUTES, reversed(ON_FOOT), strict=True),
        (",".join(DRIVEN[:3]), "by road, chasing"),
        (",".join(DRIVEN[:0:-1]), "by road, fleeing"),
    ],
)
def test_so_does_one_on_a_route_of_three_terrains(route, chase):
    repeated, total = repeats(twenty(chase, route))
    assert len(repeated) < 0.05 * total, repeated


def test_without_the_memory_of_a_series_it_would_not():
    repeated, total = repeats([playaid.chase("cannery", seed=seed) for seed in range(20)])
    assert len(repeated) > 0.04 * total
