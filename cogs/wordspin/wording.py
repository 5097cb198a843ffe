"""How a spin, a category and a sheet's remarks are put into words."""

from dataclasses import dataclass

from bot.games.wordspin.sheets import Remark, Snag
from bot.games.wordspin.spins import FEWEST_LETTERS, Flaw, Spin
from bot.games.wordspin.state import Wordspin
from bot.words import MAX_LETTERS, Category, letters_of, load_referee
from cogs.kit.content import Control, control_id, link
from cogs.kit.text import clipped, lines, masked

_LONGEST_SHOWN = MAX_LETTERS + 8


@dataclass(frozen=True, slots=True)
class CategoryWords:
    title: str
    one: str
    emoji: str
    holds: str


CATEGORIES = {
    Category.NAME: CategoryWords(
        "Names", "a name", "👤", "first names, surnames, famous people and characters"
    ),
    Category.PLACE: CategoryWords(
        "Places", "a place", "🌍", "countries, towns, rivers, mountains, planets, kinds of place"
    ),
    Category.OBJECT: CategoryWords(
        "Objects and Things", "an object", "📦", "made things, materials, plants, body parts"
    ),
    Category.FOOD: CategoryWords(
        "Food and Drink", "a food or drink", "🍎", "dishes, ingredients, drinks"
    ),
    Category.CREATURE: CategoryWords(
        "Living Creatures", "a creature", "🐾", "animals of every kind, breeds, young, dinosaurs"
    ),
}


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


def remark_line(remark: Remark, spin: Spin, *, family_filter: bool) -> str:
    word = echoed(remark.word, family_filter=family_filter)
    another = "a second " if spin.first == spin.other else "the letter "
    why = {
        Flaw.TOO_SHORT: f"is too short: a word needs at least {FEWEST_LETTERS} letters",
        Flaw.TOO_LONG: f"is too long: a word has at most {MAX_LETTERS} letters",
        Flaw.WRONG_FIRST: f"does not start with {spin.first}",
        Flaw.LACKS_OTHER: f"does not contain {another}{spin.other}",
        Snag.USED_UP: "is used up: it was shown in an earlier round",
        Snag.ALREADY_WRITTEN: "is already on your sheet",
        Snag.NOT_ON_SHEET: "is not on your sheet to cross out. To write it, send it on its own",
        Snag.NO_ROOM: "did not fit: your sheet is full",
    }[remark.cause]
    return f"⚠️ {word} {why}."
