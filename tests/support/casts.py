"""Scenarios for the app's tests, as the files that a person would load."""

import tomli_w

_PARTY = ("Ida Marsh", "Bram Oakes", "Cleo Vance", "Dov Ferris")
_RUNNER = {
    "lead": {"dex": 60, "con": 55, "hp": 12},
    "streak": {"fleeing": 8, "athletics": 4, "stealth": 3, "mechanics": 2},
}
_HUNTER = {"lead": {"dex": 55, "con": 60, "hp": 14}, "streak": {"athletics": 10, "scuffling": 6}}


def scenario(system="lead", runners=1, runner=None, hunter=None, **top):
    data = {"title": "The Toll", "system": system, "setting": "streets", "seed": "wick"} | top
    data["quarry"] = [{"name": name} | _RUNNER[system] | (runner or {}) for name in _PARTY[:runners]]
    data["pursuer"] = [{"name": "the tollman"} | _HUNTER[system] | (hunter or {})]
    return tomli_w.dumps(data)
