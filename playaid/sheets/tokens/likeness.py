"""Which figure stands for whom."""

from collections.abc import Collection
from contextlib import suppress

from playaid import files
from playaid.cast.character import Character
from playaid.cast.naming import Phrase, phrase_of
from playaid.errors import InputError
from playaid.scenario.model import Scenario
from playaid.sheets.tokens.names import counted
from playaid.story.library.reader import read_kind
from playaid.theme import Theme


def person(theme: Theme, pronouns: str, outfit: int = 0, carried: int | None = 0) -> str:
    """Someone running, in the theme's clothes. With nothing `carried`, they reach out to seize."""
    figures = theme.figures
    outfits = {"he": figures.he, "she": figures.she}.get(pronouns, figures.they)
    arm = "reach" if carried is None else figures.carried[carried % len(figures.carried)]
    return f"head, {outfits[outfit % len(outfits)]}, {arm}"


def nobodies(theme: Theme, taken: Collection[str]) -> list[str]:
    """People for blank tokens, unlike each other and those `taken`."""
    people = (person(theme, pronouns, i // 3, i) for i, pronouns in enumerate(("she", "he", "they") * 5))
    return sorted(people, key=lambda figure: figure in taken)


def figure_of(who: Character, scenario: Scenario, theme: Theme) -> str:
    phrase, drawings = _phrase(who), files.asset("sheets", "figures.toml")
    named = next((name for name, nouns in drawings["nouns"].items() if _head(phrase) in nouns), None)
    if phrase.is_a("vehicles"):
        return named or theme.figures.car
    if who.kind in files.built_in("pursuers"):
        return theme.figures.kinds.get(who.kind, who.kind)
    is_human, is_hunter = _is_human(who, phrase), who.side == "pursuer" != scenario.players
    if is_human is False:
        return named or "beast"
    if is_human is None and is_hunter:
        return "lurker"
    # One of a counted group dresses like the first of it; others, unlike those before them.
    side = scenario.side(who.side)
    first = next(other for other in side if counted(other.name)[0] == counted(who.name)[0])
    alike = sum(other.pronouns == who.pronouns for other in side[: first.place])
    return person(theme, who.pronouns, alike, None if is_hunter else first.place)


def _phrase(who: Character) -> Phrase:
    name, number = counted(who.name)
    return phrase_of(f"the {name}" if number else name)


def _head(phrase: Phrase) -> str | None:
    return phrase.noun.rpartition(" ")[2] if phrase.is_common else None


def _is_human(who: Character, phrase: Phrase) -> bool | None:
    """None where nothing says."""
    if who.kind:
        with suppress(InputError):  # a fault in its prose is for a story to report
            return read_kind(who.kind).human
    if phrase.is_a("creatures") or who.aberrance:
        return False
    if phrase.is_a("people") or who.pronouns in ("he", "she", "you"):
        return True
    if who.pronouns == "it":
        return False
    return True if phrase.noun.endswith("man") else None
