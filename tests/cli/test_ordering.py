import json

import pytest


def chase(run, *arguments):
    ran = run("chase", *arguments, "--format", "json", "-o", "-")
    return ran, json.loads(ran.out or "null")


@pytest.mark.parametrize(("name", "outcome"), [("cannery", "caught"), ("house-party", "mixed")])
def test_the_seed_found_gives_that_chase_alone(run, name, outcome):
    ran, record = chase(run, name, "--seed", 1, "--outcome", outcome, "--rounds", "4-5")
    assert record["outcome"] == outcome and len(record["rounds"]) in (4, 5)
    assert f"Found seed: {record['seed']}" in ran.err and "like this" in ran.err
    assert chase(run, name, "--seed", record["seed"])[1] == record


def test_several_can_be_ordered_and_each_comes_again(run):
    records = chase(run, "last-bus", "--seed", 1, "--outcome", "caught", "--count", 3)[1]
    assert {record["outcome"] for record in records} == {"caught"} and len({r["seed"] for r in records}) == 3
    assert chase(run, *records[2]["command"][2:])[1] == records[2]


@pytest.mark.parametrize(
    ("order", "said"),
    [
        (("--outcome", "mixed"), "only one running"),
        (("--rounds", "1"), "rare or impossible"),
        (("--rounds", "8-4"), "a range such as 4-8"),
    ],
)
def test_an_order_that_cannot_be_met_is_refused(run, order, said, monkeypatch):
    monkeypatch.setattr("playaid.record.seed_search._WORK", 5000)
    ran, record = chase(run, "last-bus", *order)
    assert (ran.status, record) == (2, None) and said in ran.err
