"""The categories, in words."""

from dataclasses import dataclass

from bot.catalogue import translatable
from bot.words import Category


@dataclass(frozen=True, slots=True)
class CategoryWords:
    """`title` and `holds` are `translatable`: give them to `say`."""

    title: str
    emoji: str
    holds: str


CATEGORIES = {
    Category.NAME: CategoryWords(
        title=translatable("Names"),
        emoji="👤",
        holds=translatable("first names, surnames, famous people and characters"),
    ),
    Category.PLACE: CategoryWords(
        title=translatable("Places"),
        emoji="🌍",
        holds=translatable("countries, towns, rivers, mountains, planets, kinds of place"),
    ),
    Category.OBJECT: CategoryWords(
        title=translatable("Objects and Things"),
        emoji="📦",
        holds=translatable("made things, materials, plants, body parts"),
    ),
    Category.FOOD: CategoryWords(
        title=translatable("Food and Drink"),
        emoji="🍎",
        holds=translatable("dishes, ingredients, drinks"),
    ),
    Category.CREATURE: CategoryWords(
        title=translatable("Living Creatures"),
        emoji="🐾",
        holds=translatable("animals of every kind, breeds, young, dinosaurs"),
    ),
}
