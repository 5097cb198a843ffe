"""House rulings in words, and what a finished game has taught its server."""

from collections.abc import Sequence

from bot.store.rulings import DICTIONARY, SPELLING, question_of
from bot.words import Category, HouseRuling
from cogs.kit.text import filtered, lines

_LESSONS_SHOWN = 3  # of each kind, so that the fullest table's last message still fits

RULING_SENTENCES: dict[tuple[str, bool], str] = {
    (Category.NAME, True): "{word} is a name",
    (Category.PLACE, True): "{word} is a place",
    (Category.OBJECT, True): "{word} is an object",
    (Category.FOOD, True): "{word} is a food or drink",
    (Category.CREATURE, True): "{word} is a creature",
    (SPELLING, True): "{word} is spelt right",
    (DICTIONARY, True): "{word} is allowed in Full Circle",
    (Category.NAME, False): "{word} is not a name",
    (Category.PLACE, False): "{word} is not a place",
    (Category.OBJECT, False): "{word} is not an object",
    (Category.FOOD, False): "{word} is not a food or drink",
    (Category.CREATURE, False): "{word} is not a creature",
    (SPELLING, False): "{word} is not spelt right",
    (DICTIONARY, False): "{word} is not allowed in Full Circle",
}
"""By a ruling's question, and whether it accepts the word."""


def ruling_sentence(ruling: HouseRuling, word: str = "", *, family_filter: bool) -> str:
    """`word` is the ruling's word with its spaces, where they are known."""
    shown = filtered(word or ruling.letters, family_filter=family_filter)
    return RULING_SENTENCES[question_of(ruling), ruling.accepted].format(word=shown)


def lesson_lines(lessons: Sequence[HouseRuling], *, family_filter: bool) -> str:
    """Empty if the game taught nothing."""

    def section(heading: str, rulings: list[HouseRuling]) -> str | None:
        shown = [ruling_sentence(each, family_filter=family_filter) for each in rulings]
        more = len(shown) - _LESSONS_SHOWN
        listing = lines(
            *(f"- {each}" for each in shown[:_LESSONS_SHOWN]),
            f"- The house rulings in `/wordspin settings` list {more} more." if more > 0 else None,
        )
        return lines(heading, listing) if rulings else None

    return lines(
        section(
            "📖 **I have learnt from this server's votes:**",
            [each for each in lessons if each.accepted],
        ),
        section(
            "📝 **Your votes suggest this. A manager decides, in `/wordspin settings`:**",
            [each for each in lessons if not each.accepted],
        ),
    )
