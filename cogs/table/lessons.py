"""House rulings in words, and what a finished game has taught its server."""

from collections.abc import Sequence

from bot.catalogue import plural, say, translatable
from bot.store.rulings import DICTIONARY, SPELLING, question_of
from bot.words import Category, HouseRuling, MoreCategory
from cogs.kit.text import filtered, lines

_LESSONS_SHOWN = 3  # of each kind, so that the fullest table's last message still fits

RULING_SENTENCES: dict[tuple[str, bool], str] = {
    (Category.NAME, True): translatable("{word} is a name"),
    (Category.PLACE, True): translatable("{word} is a place"),
    (Category.OBJECT, True): translatable("{word} is an object"),
    (Category.FOOD, True): translatable("{word} is a food or drink"),
    (Category.CREATURE, True): translatable("{word} is a creature"),
    (SPELLING, True): translatable("{word} is spelt right"),
    (DICTIONARY, True): translatable("{word} is allowed in Full Circle"),
    (Category.NAME, False): translatable("{word} is not a name"),
    (Category.PLACE, False): translatable("{word} is not a place"),
    (Category.OBJECT, False): translatable("{word} is not an object"),
    (Category.FOOD, False): translatable("{word} is not a food or drink"),
    (Category.CREATURE, False): translatable("{word} is not a creature"),
    (SPELLING, False): translatable("{word} is not spelt right"),
    (DICTIONARY, False): translatable("{word} is not allowed in Full Circle"),
    (MoreCategory.JOB, True): translatable("{word} is a job or role"),
    (MoreCategory.SPORT, True): translatable("{word} is a sport or game"),
    (MoreCategory.CLOTHING, True): translatable("{word} is something to wear"),
    (MoreCategory.PLANT, True): translatable("{word} is a plant"),
    (MoreCategory.BODY, True): translatable("{word} is part of the body"),
    (MoreCategory.BRAND, True): translatable("{word} is a brand"),
    (MoreCategory.VERB, True): translatable("{word} is a verb"),
    (MoreCategory.ADJECTIVE, True): translatable("{word} is an adjective"),
    (MoreCategory.JOB, False): translatable("{word} is not a job or role"),
    (MoreCategory.SPORT, False): translatable("{word} is not a sport or game"),
    (MoreCategory.CLOTHING, False): translatable("{word} is not something to wear"),
    (MoreCategory.PLANT, False): translatable("{word} is not a plant"),
    (MoreCategory.BODY, False): translatable("{word} is not part of the body"),
    (MoreCategory.BRAND, False): translatable("{word} is not a brand"),
    (MoreCategory.VERB, False): translatable("{word} is not a verb"),
    (MoreCategory.ADJECTIVE, False): translatable("{word} is not an adjective"),
}
"""By a ruling's question, and whether it accepts the word."""


def ruling_sentence(
    ruling: HouseRuling, word: str = "", language: str | None = None, *, family_filter: bool
) -> str:
    """`word` is the ruling's word with its spaces, where they are known."""
    shown = filtered(word or ruling.letters, language, family_filter=family_filter)
    return say(RULING_SENTENCES[question_of(ruling), ruling.accepted], word=shown)


def lesson_lines(lessons: Sequence[HouseRuling], *, family_filter: bool) -> str:
    """Empty if the game taught nothing."""
    learnt = [each for each in lessons if each.accepted]
    suggested = [each for each in lessons if not each.accepted]
    return lines(
        say("📖 **I have learnt from this server's votes:**") if learnt else None,
        _first_few(learnt, family_filter=family_filter),
        say("📝 **Your votes suggest this. A manager decides, in `/wordspin settings`:**")
        if suggested
        else None,
        _first_few(suggested, family_filter=family_filter),
    )


def _first_few(rulings: Sequence[HouseRuling], *, family_filter: bool) -> str:
    said = [ruling_sentence(each, family_filter=family_filter) for each in rulings[:_LESSONS_SHOWN]]
    if more := len(rulings) - len(said):
        said.append(
            plural(
                "The house rulings in `/wordspin settings` list {count} more.",
                "The house rulings in `/wordspin settings` list {count} more.",
                more,
            )
        )
    return lines(*(f"- {each}" for each in said))
