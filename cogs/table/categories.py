"""The categories, in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

import discord
from discord import app_commands

from bot.catalogue import listed, plural, say, speaking, translatable
from bot.store import Store
from bot.words import Category, MoreCategory, RefereedCategory
from bot.words.own import AnyCategory, OwnCategory, Prompt, ServerCategory, name_key
from cogs.kit.names import is_obscene
from cogs.kit.text import escaped, how_many_fit, masked, visible
from cogs.table.prompts import PROMPTS

C = TypeVar("C", bound=AnyCategory)

MENU_OPTIONS = 25


@dataclass(frozen=True, slots=True)
class CategoryWords:
    """`title` and `holds` are `translatable`: give them to `say`."""

    title: str
    emoji: str
    holds: str


CATEGORIES: dict[RefereedCategory, CategoryWords] = {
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
    MoreCategory.JOB: CategoryWords(
        title=translatable("Jobs and Roles"),
        emoji="💼",
        holds=translatable("trades, professions, ranks, roles in a family"),
    ),
    MoreCategory.SPORT: CategoryWords(
        title=translatable("Sports and Games"),
        emoji="🏆",
        holds=translatable("sports, exercise, and board, card and video games"),
    ),
    MoreCategory.CLOTHING: CategoryWords(
        title=translatable("Things to Wear"),
        emoji="👕",
        holds=translatable("clothes, shoes, hats, jewellery, accessories"),
    ),
    MoreCategory.PLANT: CategoryWords(
        title=translatable("Plants"),
        emoji="🌱",
        holds=translatable("trees, flowers, herbs, crops, fruit and vegetables"),
    ),
    MoreCategory.BODY: CategoryWords(
        title=translatable("The Body"),
        emoji="✋",
        holds=translatable("parts, organs, bones and muscles, an animal's too"),
    ),
    MoreCategory.BRAND: CategoryWords(
        title=translatable("Brands"),
        emoji="🏷️",
        holds=translatable("companies, shops and named products"),
    ),
    MoreCategory.VERB: CategoryWords(
        title=translatable("Things You Do"),
        emoji="🏃",
        holds=translatable("verbs, in any form"),
    ),
    MoreCategory.ADJECTIVE: CategoryWords(
        title=translatable("Describing Words"),
        emoji="✨",
        holds=translatable("adjectives, in any form"),
    ),
}


def title_of(category: AnyCategory) -> str:
    """For a label, a footer or a picture, where Discord reads no markdown."""
    if isinstance(category, OwnCategory):
        return category.name
    return say(PROMPTS[category] if isinstance(category, Prompt) else CATEGORIES[category].title)


def title_in_text(category: AnyCategory) -> str:
    return escaped(category.name) if isinstance(category, OwnCategory) else title_of(category)


def titles_in_text(
    categories: Sequence[AnyCategory], room: int, style: Literal["standard", "or"] = "standard"
) -> str:
    """As many as fit, and a count of the rest."""
    titles = [f"**{title_in_text(each)}**" for each in categories]
    shown = titles[: how_many_fit(titles, room) or 1]
    if rest := len(titles) - len(shown):
        # Translators: ends a list of categories.
        shown.append(plural("{count} other", "{count} others", rest))
    return listed(shown, style)


def emoji_of(category: AnyCategory) -> str:
    if isinstance(category, RefereedCategory):
        return CATEGORIES[category].emoji
    return "📋" if isinstance(category, OwnCategory) and category.size else "💬"


def summary_of(category: AnyCategory) -> str:
    if isinstance(category, RefereedCategory):
        return say(CATEGORIES[category].holds)
    if isinstance(category, Prompt) or not category.size:
        return say("no list: the table is the judge")
    if category.fair_spins:
        return plural("{count} word", "{count} words", category.size)
    return plural(
        "{count} word, too few for fair spins",
        "{count} words, too few for fair spins",
        category.size,
    )


def menu_option(category: AnyCategory, *, ticked: bool = False) -> discord.SelectOption:
    return discord.SelectOption(
        label=title_of(category),
        value=category.value,
        description=None if isinstance(category, Prompt) else summary_of(category),
        emoji=emoji_of(category),
        default=ticked,
    )


def menus_of(categories: Sequence[C]) -> list[Sequence[C]]:
    """In runs that each fit one menu."""
    return [categories[n : n + MENU_OPTIONS] for n in range(0, len(categories), MENU_OPTIONS)]


def named(typed: str, among: Iterable[C]) -> C | None:
    """By its value or its title, in any case and with or without accents."""
    key = name_key(visible(typed))
    return next((each for each in among if key in _keys_of(each)), None)


def _keys_of(category: AnyCategory) -> set[str]:
    """Its English title too, since players of one game may each read another language."""
    with speaking():
        english = title_of(category)
    return {category.value, name_key(title_of(category)), name_key(english)}


def suggestions(typed: str, among: Iterable[AnyCategory]) -> list[app_commands.Choice[str]]:
    """For an option's autocomplete."""
    key = name_key(typed)
    found = [
        app_commands.Choice(
            name=title_of(each), value=each.name if isinstance(each, OwnCategory) else each.value
        )
        for each in among
        if key in name_key(title_of(each))
        or (isinstance(each, RefereedCategory) and each.value.startswith(key))
    ]
    return found[:MENU_OPTIONS]


async def own_categories(store: Store, guild: int) -> tuple[ServerCategory, ...]:
    """As they may be shown: a name can date from when the family filter was off."""
    family_filter = (await store.servers.settings(guild)).family_filter
    return tuple(
        replace(each, name=masked(each.name))
        if family_filter and isinstance(each, OwnCategory) and is_obscene(each.name)
        else each
        for each in await store.categories.of(guild)
    )
