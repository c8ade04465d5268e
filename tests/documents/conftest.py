from copy import deepcopy
from functools import cache

import pytest

import playaid

played = cache(playaid.chase)


@pytest.fixture
def told():
    """A record with a story of known shape, whatever the narrator would make of it."""

    def told(scenario="cannery", seed=7):
        record = deepcopy(played(scenario, seed=seed))
        rounds = [{"text": f"Passage {r['number']}.", "rounds": [r["number"]]} for r in record["rounds"]]
        record["story"] = [
            {"text": "It begins.", "rounds": [], "kind": "opening"},
            *rounds,
            {"text": "It is over.", "rounds": [], "kind": "ending"},
        ]
        return record

    return told
