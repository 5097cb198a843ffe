"""The categories, in words."""

from dataclasses import dataclass

from bot.words import Category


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
