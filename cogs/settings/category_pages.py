"""The pages that show a server's own categories, and the form that adds one."""

from collections.abc import Sequence
from functools import partial

import discord
from discord import ButtonStyle, ui

from bot.catalogue import number, say
from bot.games.wordspin.word_lists import MOST_MEGABYTES, MOST_WORDS
from bot.store.categories import MOST_CATEGORIES
from bot.words.own import Prompt, ServerCategory
from cogs.kit.content import GREEN, Content, Control, Row, button, control_id, form, menu
from cogs.kit.paging import page_buttons, page_footnote, page_of
from cogs.kit.text import lines, paragraphs
from cogs.table.categories import (
    emoji_of,
    menu_option,
    menus_of,
    summary_of,
    title_in_text,
    title_of,
)
from cogs.table.cog import MAIN_COMMAND

LONGEST_NAME = 50
_PAGE_SIZE = 15

_action = partial(control_id, MAIN_COMMAND)


def categories_page(categories: Sequence[ServerCategory], page: int, news: str) -> Content:
    shown, page, last = page_of(categories, page, _PAGE_SIZE)
    listing = [f"{emoji_of(c)} **{title_in_text(c)}** · {summary_of(c)}" for c in shown]
    description = paragraphs(
        news,
        lines(*listing) or say("There are none yet."),
        how_to_play()
        if categories
        else say("Add one with a list of words, and I referee it. With none, the table judges."),
    )
    embed = discord.Embed(title=say("🗂️ Own categories"), description=description, colour=GREEN)
    limits = say(
        "Limits: {categories} categories, {words} words in each, and {size} MB for a file.",
        categories=number(MOST_CATEGORIES),
        words=number(MOST_WORDS),
        size=MOST_MEGABYTES,
    )
    embed.set_footer(text=page_footnote(page, last, limits))
    options = [menu_option(each) for each in shown]
    rows: list[Row] = [
        [menu(say("See, export or remove one…"), _action("category"), options)] if shown else [],
        page_buttons(page, last, partial(_action, "categories")),
        [
            button(say("Add a category"), _action("new-category"), ButtonStyle.primary),
            button(say("Ready-made prompts"), _action("prompts"), ButtonStyle.primary),
            button(say("Back to settings"), _action("settings")),
        ],
    ]
    return Content(embeds=[embed], rows=rows)


def category_page(category: ServerCategory, *said: str | None, has_list: bool) -> Content:
    embed = discord.Embed(
        title=f"{emoji_of(category)} {title_in_text(category)}",
        description=paragraphs(*said),
        colour=GREEN,
    )
    export = [button(say("Export"), _action("export-category", category.value))] if has_list else []
    remove = button(say("Remove"), _action("remove-category", category.value), ButtonStyle.danger)
    return Content(embeds=[embed], rows=[[*export, remove, _back_button()]])


def prompts_page(offered: Sequence[Prompt], news: str) -> Content:
    description = paragraphs(
        news,
        say("A prompt has no list: a word stands until the table votes it out.")
        if offered
        else say("This server has every one of them."),
    )
    embed = discord.Embed(title=say("💬 Ready-made prompts"), description=description, colour=GREEN)
    rows: list[Row] = [
        [
            menu(
                # Translators: an empty menu of categories. {example} is the first in it.
                say("Add one, such as {example}…", example=title_of(run[0])),
                _action("add-prompt", place),
                [menu_option(each) for each in run],
            )
        ]
        for place, run in enumerate(menus_of(offered))
    ]
    return Content(embeds=[embed], rows=[*rows, [_back_button()]])


def how_to_play() -> str:
    return say(
        "To play, use `/wordspin start categories: server`, or **Options** in a lobby. "
        "Such a game is unrated."
    )


def category_form(custom_id: str) -> ui.Modal:
    words: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="words", style=discord.TextStyle.paragraph, required=False
    )
    # Translators: in a form, a title or a label holds 45 characters, and a description 100.
    boxes: list[ui.Item[ui.Modal]] = [
        ui.Label(
            text=say("Category's name"),
            description=say("A name that is in use replaces that category."),
            component=ui.TextInput(custom_id="name", max_length=LONGEST_NAME),
        ),
        ui.Label(
            text=say("Its words, if it has a list"),
            description=say("One on each line, or with commas between them."),
            component=words,
        ),
        ui.Label(
            text=say("Or a text or CSV file of them"),
            component=ui.FileUpload(custom_id="file", required=False),
        ),
    ]
    return form(say("Add a category"), custom_id, boxes)


def _back_button() -> Control:
    return button(say("All own categories"), _action("categories", 1))
