"""How a spin, a category and the notes on a sheet are put into words."""

from collections.abc import Sequence

from bot.games.wordspin.reading import MOST_WORDS, Reading
from bot.games.wordspin.sheets import Conflict, Rejection
from bot.games.wordspin.spins import FEWEST_LETTERS, Flaw, Spin
from bot.games.wordspin.state import Wordspin
from bot.words import MAX_LETTERS, letters_of, load_referee
from cogs.kit.content import Control, control_id, link
from cogs.kit.text import clipped, escaped, lines, masked
from cogs.table.categories import CATEGORIES

NO_WORDS = "⚠️ I found no words in that."
_NOTES_SHOWN = 6
_LONGEST_SHOWN = MAX_LETTERS + 8


def round_control(game: Wordspin, verb: str, *details: object) -> str:
    """A control carries its game and round, so that an old one can be refused."""
    return control_id(game.kind, verb, game.id, game.round_number, *details)


def dm_link(bot_id: int) -> Control:
    return link("DM me", f"https://discord.com/users/{bot_id}")


def spin_title(spin: Spin) -> str:
    category = CATEGORIES[spin.category].title if spin.category else "any word"
    return f"{spin.first} + {spin.other} · {category}"


def letters_needed(spin: Spin) -> str:
    another = "another " if spin.first == spin.other else ""
    return f"start with **{spin.first}** and contain {another}**{spin.other}**"


def what_scores(spin: Spin) -> str:
    if spin.category is None:
        return lines(f"**2 points** if it ends in {spin.other}", "**1 point** for any other word")
    one = CATEGORIES[spin.category].one
    return lines(
        f"**3 points**: {one} that ends in {spin.other}",
        f"**2 points**: {one} with {spin.other} inside",
        f"**1 point**: a word that is not {one}",
    )


def fitted(word: str) -> str:
    """Forty letters may come with any amount of punctuation between them."""
    return word if len(word) <= _LONGEST_SHOWN else clipped(letters_of(word), _LONGEST_SHOWN)


def echoed(word: str, *, family_filter: bool) -> str:
    """A player's word, as the bot may repeat it."""
    return masked(word) if family_filter and load_referee().rule(word).offensive else fitted(word)


def notes_on(
    reading: Reading, rejections: Sequence[Rejection], spin: Spin, *, family_filter: bool
) -> list[str]:
    """A line for each thing that was not written as it was typed."""
    notes = []
    if reading.too_many_words:
        notes.append(f"I read {MOST_WORDS} words at a time, so the rest were not written.")
    if reading.crowded_box:
        notes.append("A box holds one word, so I joined those. Give each its own box.")
    if reading.with_digits and family_filter:
        notes.append("A word has a digit in it, so I skipped it. Words are letters only.")
    elif reading.with_digits:
        word = escaped(clipped(reading.with_digits[0], MAX_LETTERS))
        notes.append(f"{word} has a digit in it, so I skipped it. Words are letters only.")
    if reading.chat:
        notes.append(
            f"{fitted(reading.chat[0])} looks like chat, so it takes no box. "
            "If it is an answer, join its words with hyphens."
        )
    for rejection in rejections[: _NOTES_SHOWN + 1]:
        word = echoed(rejection.word, family_filter=family_filter)
        notes.append(_why_rejected(word, rejection.cause, spin))
    if len(notes) > _NOTES_SHOWN:
        notes[_NOTES_SHOWN - 1 :] = ["The rest of that was not written either."]
    return [f"⚠️ {note}" for note in notes]


def _why_rejected(word: str, cause: Flaw | Conflict, spin: Spin) -> str:
    if cause is Flaw.LACKS_OTHER and spin.first == spin.other:
        return f"{word} does not contain a second {spin.other}."
    return {
        Flaw.TOO_SHORT: f"{word} is too short: a word needs at least {FEWEST_LETTERS} letters.",
        Flaw.TOO_LONG: f"{word} is too long: a word has at most {MAX_LETTERS} letters.",
        Flaw.WRONG_FIRST: f"{word} does not start with {spin.first}.",
        Flaw.LACKS_OTHER: f"{word} does not contain the letter {spin.other}.",
        Conflict.USED_UP: f"{word} is used up: an earlier round showed it, or another form of it.",
        Conflict.ALREADY_WRITTEN: f"{word} is already on your sheet.",
        Conflict.NOT_ON_SHEET: (
            f"{word} is not on your sheet to cross out. To write it, send it on its own."
        ),
        Conflict.NO_ROOM: f"{word} did not fit: your sheet is full.",
    }[cause]
