"""How a spin, a category and the notes on a sheet are put into words."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.catalogue import listed, plural, say, translatable
from bot.games.wordspin.reading import MOST_WORDS, Reading
from bot.games.wordspin.sheets import Conflict, Rejection
from bot.games.wordspin.spins import FEWEST_LETTERS, Flaw, Spin
from bot.games.wordspin.state import Mode, Wordspin
from bot.words import MAX_LETTERS, RefereedCategory
from cogs.kit.content import Control, button, control_id, link
from cogs.kit.text import clipped, countdown, escaped, filtered, fitted
from cogs.table.categories import CATEGORIES, title_in_text, title_of
from cogs.wordspin.category_phrases import phrases_of

NO_WORDS = translatable("⚠️ I found no words in that.")
MORE_TIME = translatable("-# Play was interrupted, so there is more time.")
MODES = {Mode.CLASSIC: translatable("Classic"), Mode.FREE_FOR_ALL: translatable("Free-for-all")}
_NOTES_SHOWN = 6
_REJECTIONS: dict[Flaw | Conflict, str] = {
    Flaw.TOO_SHORT: translatable("{word} is too short: a word needs at least {fewest} letters."),
    Flaw.TOO_LONG: translatable("{word} is too long: a word has at most {most} letters."),
    Flaw.WRONG_FIRST: translatable("{word} does not start with {first}."),
    Flaw.LACKS_OTHER: translatable("{word} does not contain the letter {other}."),
    Conflict.USED_UP: translatable(
        "{word} is used up: an earlier round showed it, or another form of it."
    ),
    Conflict.ALREADY_WRITTEN: translatable("{word} is already on your sheet."),
    Conflict.NOT_ON_SHEET: translatable(
        "{word} is not on your sheet to cross out. To write it, send it on its own."
    ),
    Conflict.NO_ROOM: translatable("{word} did not fit: your sheet is full."),
}


def round_control(game: Wordspin, verb: str, *details: object) -> str:
    """A control carries its game and round, so that an old one can be refused."""
    return control_id(game.kind, verb, game.id, game.round_number, *details)


def dm_link(bot_id: int) -> Control:
    # Translators: a button that opens a direct message to the bot.
    return link(say("DM me"), f"https://discord.com/users/{bot_id}")


def write_button(custom_id: str, *, has_words: bool = False) -> Control:
    label = say("Change words") if has_words else say("Write words")
    return button(label, custom_id, ButtonStyle.primary)


def done_button(custom_id: str) -> Control:
    # Translators: a button, for a player who has finished writing.
    return button(say("Done"), custom_id, ButtonStyle.success)


def spin_title(spin: Spin, *, markdown: bool = True) -> str:
    title = title_in_text if markdown else title_of
    # Translators: stands where the category would, as in "B + N · any word".
    category = title(spin.category) if spin.category else say("any word")
    return f"{spin.first} + {spin.other} · {category}"


def letters_needed(spin: Spin) -> str:
    if spin.first == spin.other:
        return say(
            "Words must start with **{first}** and contain another **{first}**.", first=spin.first
        )
    return say(
        "Words must start with **{first}** and contain **{other}**.",
        first=spin.first,
        other=spin.other,
    )


def word_rules(spin: Spin) -> str:
    length = say("Each needs {fewest} letters or more.", fewest=FEWEST_LETTERS)
    return f"{letters_needed(spin)} {length}"


def what_scores(spin: Spin) -> str:
    if spin.category:
        return say(phrases_of(spin).scoring, other=spin.other)
    return say(
        "**2 points** if it ends in {other}\n**1 point** for any other word", other=spin.other
    )


def original_bonus(game: Wordspin) -> str | None:
    """What original scoring adds, in a game that has it."""
    if not game.rewards_originals:
        return None
    if game.options.mode is Mode.FREE_FOR_ALL:
        if game.teams:
            return say("✨ **1 more point** for a word that no other team has")
        return say("✨ **1 more point** for a word that nobody else has")
    if game.teams:
        return say("✨ **1 more point** for a word in the category that no other team has")
    return say("✨ **1 more point** for a word in the category that nobody else has")


def what_it_holds(spin: Spin) -> str:
    """For a spin that has a category."""
    commas = say("An answer may be several words. In a DM, put commas between your answers.")
    if not isinstance(spin.category, RefereedCategory):
        if spin.table_judges:
            return commas
        return say("I go by this server's own list. If it lacks your word, appeal.")
    words = CATEGORIES[spin.category]
    # Translators: as in "Food and Drink: dishes, ingredients, drinks".
    holds = say("{category}: {examples}", category=say(words.title), examples=say(words.holds))
    return f"{holds}\n{commas}" if spin.table_judges else holds


def points(count: int) -> str:
    return plural("{count} point", "{count} points", count)


def time_runs_out(at: float) -> str:
    # Translators: Discord shows {when} as "in 20 seconds", in the reader's language.
    return say("Time runs out {when}.", when=countdown(at))


def seconds_left(seconds: int) -> str:
    return plural("⏰ **{count} second left!**", "⏰ **{count} seconds left!**", seconds)


def any_of(words: Sequence[str]) -> str:
    return listed([f"**{word}**" for word in words], "or")


def notes_on(
    reading: Reading, rejections: Sequence[Rejection], spin: Spin, *, family_filter: bool
) -> list[str]:
    """A line for each thing that was not written as it was typed."""
    notes = []
    if reading.too_many_words:
        notes.append(
            say("I read {most} words at a time, so the rest were not written.", most=MOST_WORDS)
        )
    if reading.crowded_box:
        notes.append(say("A box holds one word, so I joined those. Give each its own box."))
    if reading.with_digits and family_filter:
        notes.append(say("A word has a digit in it, so I skipped it. Words are letters only."))
    elif reading.with_digits:
        word = escaped(clipped(reading.with_digits[0], MAX_LETTERS))
        notes.append(
            say("{word} has a digit in it, so I skipped it. Words are letters only.", word=word)
        )
    if reading.chat:
        notes.append(
            say(
                "{word} looks like chat, so it takes no box. "
                "If it is an answer, join its words with hyphens.",
                word=fitted(reading.chat[0]),
            )
        )
    for rejection in rejections[: _NOTES_SHOWN + 1]:
        word = filtered(rejection.word, family_filter=family_filter)
        notes.append(_why_rejected(word, rejection.cause, spin))
    if len(notes) > _NOTES_SHOWN:
        notes[_NOTES_SHOWN - 1 :] = [say("The rest of that was not written either.")]
    return [f"⚠️ {note}" for note in notes]


def _why_rejected(word: str, cause: Flaw | Conflict, spin: Spin) -> str:
    if cause is Flaw.LACKS_OTHER and spin.first == spin.other:
        return say("{word} does not contain a second {other}.", word=word, other=spin.other)
    return say(
        _REJECTIONS[cause],
        word=word,
        first=spin.first,
        other=spin.other,
        fewest=FEWEST_LETTERS,
        most=MAX_LETTERS,
    )


def computers_sit_out(game: Wordspin) -> str | None:
    if game.round.spin.table_judges and len(game.people) < len(game.seats):
        return say("🤖 Computers sit this round out, and lose nothing by it.")
    return None
