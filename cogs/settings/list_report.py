"""What was read from a category's list, in words."""

from collections.abc import Sequence

from bot.catalogue import number, plural, say, translatable
from bot.games.wordspin.spinner import FEWEST_ANSWERS
from bot.games.wordspin.spins import FEWEST_LETTERS
from bot.games.wordspin.word_lists import Dropped, ListReading
from bot.words import MAX_LETTERS
from cogs.kit.names import is_obscene
from cogs.kit.text import clipped, escaped, how_many_fit, lines, masked, visible

_FEW_FAIR_SPINS = 10
_MOST_SHOWN = 15
_LONGEST_SHOWN = 30
_ROOM_FOR_WORDS = 250

DROPPED = {
    Dropped.HEADING: translatable("A title or a header ({total}): {words}"),
    Dropped.REPEATED: translatable("Already on the list ({total}): {words}"),
    Dropped.TOO_SHORT: translatable("Fewer than {fewest} letters ({total}): {words}"),
    Dropped.TOO_LONG: translatable("More than {most} letters ({total}): {words}"),
    Dropped.DIGITS: translatable("Has a digit in it ({total}): {words}"),
    Dropped.NOT_A_TO_Z: translatable("Has letters that are not A to Z ({total}): {words}"),
    Dropped.OFFENSIVE: translatable("Caught by the family filter ({total}): {words}"),
}
TOO_SMALL = translatable(
    "⚠️ It is too small for fair spins, which need {fewest} answers for one pair of letters. "
    "Add more words, or play it with the `wild` or `manual` spinner."
)


def what_was_read(reading: ListReading, *, family_filter: bool) -> str:
    words = reading.kept.words
    notes = []
    if words:
        shown = some_words(words, family_filter=family_filter)
        notes.append(
            plural(
                "I read **{count} word**: {words}",
                "I read **{count} words**: {words}",
                len(words),
                words=shown,
            )
        )
    for source in reading.sources:
        if source.column:
            notes.append(say("It is a table, so I read only column {place}.", place=source.column))
        if source.by_spaces:
            notes.append(say("It has no commas or lines, so I parted the words at the spaces."))
    return lines(*notes)


def what_was_dropped(reading: ListReading, *, family_filter: bool) -> str:
    reasons = [
        say(
            sentence,
            total=number(len(entries)),
            words=some_words(entries, family_filter=family_filter),
            fewest=FEWEST_LETTERS,
            most=MAX_LETTERS,
        )
        for why, sentence in DROPPED.items()
        if (entries := reading.dropped.get(why))
    ]
    return lines(say("**Dropped**"), *(f"- {each}" for each in reasons)) if reasons else ""


def fairness(fair_spins: int) -> str:
    if not fair_spins:
        return say(TOO_SMALL, fewest=FEWEST_ANSWERS)
    enough = plural(
        "It is big enough for fair spins, on {count} pair of letters.",
        "It is big enough for fair spins, on {count} pairs of letters.",
        fair_spins,
    )
    few = say("Those will soon be used up, so more words would help.")
    return f"{enough} {few}" if fair_spins < _FEW_FAIR_SPINS else enough


def some_words(entries: Sequence[str], *, family_filter: bool) -> str:
    """The first few, as text that is safe to show."""
    shown = [
        escaped(
            clipped(masked(each) if family_filter and is_obscene(each) else each, _LONGEST_SHOWN)
        )
        for each in map(visible, entries[:_MOST_SHOWN])
    ]
    shown = shown[: how_many_fit(shown, _ROOM_FOR_WORDS)]
    return ", ".join(shown if len(shown) == len(entries) else [*shown, "…"])
