"""What the spinner calls each of the bot's categories, and its icon."""

from typing import NamedTuple

from bot.art import icons
from bot.catalogue import translatable


class Category(NamedTuple):
    name: str
    label: str
    """The name as its card shows it, broken into lines."""
    icon: icons.Icon


CATEGORIES = {
    "name": Category(
        translatable("Names"),
        # Translators: also on a card in the spinner's picture, with room for about 16 letters.
        translatable("Names"),
        icons.person,
    ),
    "place": Category(
        translatable("Places"),
        # Translators: also on a card in the spinner's picture, with room for about 16 letters.
        translatable("Places"),
        icons.pin,
    ),
    "object": Category(
        translatable("Objects and Things"),
        # Translators: a card in the spinner's picture. One or two lines of about 16 letters.
        translatable("Objects\nand Things"),
        icons.cube,
    ),
    "food": Category(
        translatable("Food and Drink"),
        # Translators: a card in the spinner's picture. One or two lines of about 16 letters.
        translatable("Food\nand Drink"),
        icons.apple,
    ),
    "creature": Category(
        translatable("Living Creatures"),
        # Translators: a card in the spinner's picture. One or two lines of about 16 letters.
        translatable("Living\nCreatures"),
        icons.paw,
    ),
    "choice": Category(
        translatable("Your Choice"),
        # Translators: a card in the spinner's picture. One or two lines of about 16 letters.
        translatable("Your\nChoice"),
        icons.five_pointed_star,
    ),
    "job": Category(
        translatable("Jobs and Roles"),
        # Translators: a card in the spinner's picture. One or two lines of about 16 letters.
        translatable("Jobs\nand Roles"),
        icons.briefcase,
    ),
    "sport": Category(
        translatable("Sports and Games"),
        # Translators: a card in the spinner's picture. One or two lines of about 16 letters.
        translatable("Sports\nand Games"),
        icons.trophy,
    ),
    "clothing": Category(
        translatable("Things to Wear"),
        # Translators: a card in the spinner's picture. One or two lines of about 16 letters.
        translatable("Things\nto Wear"),
        icons.shirt,
    ),
    "plant": Category(
        translatable("Plants"),
        # Translators: also on a card in the spinner's picture, with room for about 16 letters.
        translatable("Plants"),
        icons.seedling,
    ),
    "body": Category(
        translatable("The Body"),
        # Translators: also on a card in the spinner's picture, with room for about 16 letters.
        translatable("The Body"),
        icons.hand,
    ),
    "brand": Category(
        translatable("Brands"),
        # Translators: also on a card in the spinner's picture, with room for about 16 letters.
        translatable("Brands"),
        icons.price_tag,
    ),
    "verb": Category(
        translatable("Things You Do"),
        # Translators: a card in the spinner's picture. One or two lines of about 16 letters.
        translatable("Things\nYou Do"),
        icons.runner,
    ),
    "adjective": Category(
        translatable("Describing Words"),
        # Translators: a card in the spinner's picture. One or two lines of about 16 letters.
        translatable("Describing\nWords"),
        icons.sparkles,
    ),
}
