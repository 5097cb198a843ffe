"""One key for all the forms of an answer."""

from bot.words.lexicon import Lexicon

_SPELLINGS = {
    "GREY": "GRAY", "DOUGHNUT": "DONUT", "YOGHURT": "YOGURT", "COLOUR": "COLOR", "SAINT": "ST",
    "MOUNT": "MT",
}  # fmt: skip
_PLURALS = (("MICE", "MOUSE"), ("GEESE", "GOOSE"), ("S", ""), ("IES", "Y"), ("ES", ""))
_NOT_PLURALS = frozenset({"NEWS", "WALES", "PARIS", "JAMES", "WILLIAMS"})


def key_of(letters: str, lexicon: Lexicon) -> str:
    if letters not in _NOT_PLURALS and not letters.endswith("SS"):
        for plural, singular in _PLURALS:
            if letters.endswith(plural):
                entry = lexicon.find(base := letters.removesuffix(plural) + singular)
                if entry and entry.traits.lends:
                    letters = base
                    break
    for spelling, usual in _SPELLINGS.items():
        letters = letters.replace(spelling, usual)
    return letters
