"""The yes/no oracle. Its dice have keys of their own, so asking never changes a chase."""

from playaid import files
from playaid.oracle.dice import draw


def likelihoods() -> dict[str, str]:
    """Each likelihood, with how to roll for it."""
    return {name: entry["how"] for name, entry in files.asset("questions.toml")["likelihoods"].items()}


def answers() -> list[tuple[str, str]]:
    """By the face of a d6: the answer, and what it means."""
    table = files.asset("questions.toml")
    return list(zip(table["answers"], table["glosses"], strict=True))


def ask(seed: str, number: int, likelihood: str) -> tuple[str, str]:
    """The answer to a game's nth question."""
    entry, table = files.asset("questions.toml")["likelihoods"][likelihood], answers()
    faces = [draw(seed, f"question/{number}#{die}", len(table)) for die in range(entry["dice"])]
    kept = min(faces) if entry["keep"] == "lower" else max(faces)
    return table[kept - 1]
