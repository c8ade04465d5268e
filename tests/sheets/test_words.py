"""The sheets' words name everything that the code can ask them for."""

from playaid import files
from playaid.cast.character import TEMPERAMENTS
from playaid.oracle import questions
from playaid.rules.streak.state import RUNNER_POOLS
from playaid.sheets.words import words


def test_every_temperament_and_likelihood_has_a_name():
    said = words("oracle")
    assert {name for names in TEMPERAMENTS.values() for name in names} <= said["tactics"]["names"].keys()
    assert questions.likelihoods().keys() == said["questions"]["likelihoods"].keys()


def test_no_pool_is_printed_by_its_key():
    assert set(RUNNER_POOLS) <= files.asset("rules.toml")["skills"].keys()
