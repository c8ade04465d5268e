"""The oracle of yes, no and pairs of words. Its dice have their own keys, so asking changes no chase."""

from playaid.language import wording
from playaid.oracle.dice import draw


def likelihoods() -> dict[str, str]:
    """Each likelihood, with how to roll for it."""
    return {name: entry["how"] for name, entry in wording("questions.toml")["likelihoods"].items()}


def answers() -> list[tuple[str, str]]:
    """By the face of a d6: the answer, and what it means."""
    table = wording("questions.toml")
    return list(zip(table["answers"], table["glosses"], strict=True))


def word_tables() -> tuple[list[str], list[str]]:
    """What is done, and to what: each in the order of a d66."""
    table = wording("questions.toml")["words"]
    return table["first"], table["second"]


def pair(seed: str, number: int) -> str:
    """Two words to interpret, as a game's nth question."""
    tables = enumerate(word_tables())
    return ", ".join(words[draw(seed, f"words/{number}#{n}", len(words)) - 1] for n, words in tables)


def has_more(answer: str) -> bool:
    """Whether it came with an "and" or a "but"."""
    return bool(leaning(answer))


def leaning(answer: str) -> str:
    """ "and", "but", or nothing."""
    return str(wording("questions.toml")["with-more"].get(answer, ""))


def ask(seed: str, number: int, likelihood: str) -> tuple[str, str]:
    """The answer to a game's nth question."""
    entry, table = wording("questions.toml")["likelihoods"][likelihood], answers()
    faces = [draw(seed, f"question/{number}#{die}", len(table)) for die in range(entry["dice"])]
    kept = min(faces) if entry["keep"] == "lower" else max(faces)
    return table[kept - 1]
