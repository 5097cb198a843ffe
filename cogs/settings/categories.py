"""Adding, exporting and removing a server's own categories, by command or from the panel."""

import asyncio
import re
from dataclasses import dataclass

import discord
from discord import app_commands

from bot.art import Picture
from bot.catalogue import say, speak, translatable
from bot.games.refusals import Refusal
from bot.games.wordspin.state import Categories
from bot.games.wordspin.word_lists import ListReading, check_file, read_list
from bot.store import Store
from bot.store.categories import MOST_CATEGORIES, TooManyCategories
from bot.store.referees import referee_of
from bot.store.servers import ServerSettings
from bot.tables import DiscordClock
from bot.words.own import OwnCategory, Prompt, ServerCategory, WordList, name_key
from cogs.kit.answers import Upload, filled_in, picked, tell, tell_in_place, uploaded
from cogs.kit.cog import control, slash
from cogs.kit.content import GREY, Content, control_id
from cogs.kit.failures import DISCORD_FAILURES
from cogs.kit.names import is_obscene
from cogs.kit.text import lines, paragraphs, visible
from cogs.settings.access import SettingsReason, managed_guild
from cogs.settings.category_pages import (
    LONGEST_NAME,
    categories_page,
    category_form,
    category_page,
    how_to_play,
    prompts_page,
)
from cogs.settings.list_report import fairness, some_words, what_was_dropped, what_was_read
from cogs.settings.refusals import REFUSALS
from cogs.table.categories import (
    CATEGORIES,
    named,
    own_categories,
    suggestions,
    summary_of,
    title_in_text,
    title_of,
)
from cogs.table.cog import FeatureCog

_SECONDS_TO_FETCH = 10

ADDED = translatable("✅ Added **{name}**.")
REPLACED = translatable(
    "✅ Replaced **{name}** (before: {summary}). A game that is under way keeps the old one."
)
REMOVED = translatable("🗑️ Removed **{name}**. A game that is under way keeps it.")
NONE_LEFT = translatable(
    "New games were set to use this server's own. Until you add one, they have the printed five."
)
NO_WORDS = translatable("Nothing was saved: that list has no word that could be played.")
NO_LIST = translatable(
    "It has no list, so the table is the judge: a word stands until it is voted out, and "
    "computers sit its rounds out."
)


@dataclass(eq=False)
class OwnCategories(FeatureCog):
    refusals = REFUSALS

    store: Store
    clock: DiscordClock

    @property
    def group_name(self) -> str:
        return "wordspin-admin"

    async def names(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        await speak(self.language_for(interaction))
        return suggestions(typed, await own_categories(self.store, interaction.guild_id or 0))

    @slash(translatable("Add a category of this server's own, or replace one"))
    @app_commands.describe(
        name=translatable("What it is called, in up to 50 characters"),
        words=translatable("Its words, with commas between. With no list, the table judges"),
        file=translatable("A text or CSV file of up to 5,000 words and 1 MB"),
    )
    async def add_category(
        self,
        interaction: discord.Interaction,
        name: str,
        words: str = "",
        file: discord.Attachment | None = None,
    ) -> None:
        managed_guild(interaction, SettingsReason.NOT_AN_ADMIN)
        await self._add(interaction, name, words, uploaded(interaction) if file else None)

    @slash(translatable("Remove one of this server's own categories"))
    @app_commands.describe(name=translatable("Which category"))
    @app_commands.autocomplete(name=names)
    async def remove_category(self, interaction: discord.Interaction, name: str) -> None:
        managed_guild(interaction, SettingsReason.NOT_AN_ADMIN)
        await self._remove(interaction, name)

    @slash(translatable("Get the list of one of this server's own categories, as a file"))
    @app_commands.describe(name=translatable("Which category"))
    @app_commands.autocomplete(name=names)
    async def export_category(self, interaction: discord.Interaction, name: str) -> None:
        managed_guild(interaction, SettingsReason.NOT_AN_ADMIN)
        await self._export(interaction, name)

    @control("categories")
    async def turned(self, interaction: discord.Interaction, page: str) -> None:
        await self._show(interaction, int(page))

    @control("category")
    async def category_picked(self, interaction: discord.Interaction) -> None:
        guild = managed_guild(interaction)
        category = await self._find(guild, picked(interaction)[0])
        said = [say(NO_LIST)]
        if isinstance(category, OwnCategory) and category.size:
            words = (await self.store.categories.words(guild, category.id)).words
            sample = some_words(words, family_filter=await self._family_filter(guild))
            said = [lines(f"**{summary_of(category)}**", sample), fairness(category.fair_spins)]
        await tell_in_place(interaction, category_page(category, *said, has_list=len(said) > 1))

    @control("new-category")
    async def add_pressed(self, interaction: discord.Interaction) -> None:
        managed_guild(interaction)
        # A phone fills a form from its cache if it has seen the id before.
        fresh_id = control_id(self.family, "add-category", interaction.id)
        await interaction.response.send_modal(category_form(fresh_id))

    @control("add-category")
    async def form_sent(self, interaction: discord.Interaction, opened: str) -> None:
        boxes = filled_in(interaction)
        await self._add(interaction, boxes["name"], boxes.get("words", ""), uploaded(interaction))

    @control("remove-category")
    async def remove_pressed(self, interaction: discord.Interaction, value: str) -> None:
        await self._remove(interaction, value)

    @control("export-category")
    async def export_pressed(self, interaction: discord.Interaction, value: str) -> None:
        await self._export(interaction, value)

    @control("prompts")
    async def prompts_pressed(self, interaction: discord.Interaction) -> None:
        await self._show_prompts(interaction)

    @control("add-prompt")
    async def prompt_picked(self, interaction: discord.Interaction, place: str) -> None:
        news = await self._save(interaction, Prompt(picked(interaction)[0]), WordList())
        await self._show_prompts(interaction, news)

    async def _add(
        self, interaction: discord.Interaction, name: str, typed: str, file: Upload | None
    ) -> None:
        guild = managed_guild(interaction)
        family_filter = await self._family_filter(guild)
        name = _checked_name(name, family_filter=family_filter)
        standing = await self.store.categories.of(guild)
        if len(standing) >= MOST_CATEGORIES and not named(name, standing):
            raise Refusal(SettingsReason.TOO_MANY_CATEGORIES, most=MOST_CATEGORIES)
        if not (typed.strip() or file):
            category = OwnCategory(interaction.id, name)
            said = await self._save(interaction, category, WordList()), say(NO_LIST), how_to_play()
            await tell(interaction, category_page(category, *said, has_list=False))
            return

        settings = await self.store.servers.settings(managed_guild(interaction))
        reading = await _read(interaction, name, typed, file, settings)
        dropped = what_was_dropped(reading, family_filter=family_filter)
        if not reading.kept.words:
            embed = discord.Embed(description=paragraphs(say(NO_WORDS), dropped), colour=GREY)
            await tell(interaction, Content(embeds=[embed]))
            return
        category = OwnCategory(interaction.id, name, len(reading.kept.words), reading.fair_spins)
        report = [
            await self._save(interaction, category, reading.kept),
            what_was_read(reading, family_filter=family_filter),
            dropped,
            fairness(reading.fair_spins),
            how_to_play(),
        ]
        await tell(interaction, category_page(category, *report, has_list=True))

    async def _save(
        self, interaction: discord.Interaction, category: ServerCategory, words: WordList
    ) -> str:
        """Returns what changed, in words."""
        key = name_key(title_of(category))
        try:
            replaced = await self.store.categories.add(
                managed_guild(interaction),
                interaction.id,
                category,
                words,
                replacing=lambda each: name_key(title_of(each)) == key,
                now=self.clock.now(),
            )
        except TooManyCategories:
            raise Refusal(SettingsReason.TOO_MANY_CATEGORIES, most=MOST_CATEGORIES) from None
        if replaced:
            return say(REPLACED, name=title_in_text(category), summary=summary_of(replaced[0]))
        return say(ADDED, name=title_in_text(category))

    async def _remove(self, interaction: discord.Interaction, name: str) -> None:
        guild = managed_guild(interaction)
        category = await self._find(guild, name)
        await self.store.categories.remove(guild, category, self.clock.now())
        settings = await self.store.servers.settings(guild)
        wants_own = settings.wordspin.categories is Categories.SERVER
        falls_back = wants_own and not await self.store.categories.of(guild)
        news = lines(
            say(REMOVED, name=title_in_text(category)), say(NONE_LEFT) if falls_back else None
        )
        await self._show(interaction, news=news)

    async def _export(self, interaction: discord.Interaction, name: str) -> None:
        guild = managed_guild(interaction)
        category = await self._find(guild, name)
        if not (isinstance(category, OwnCategory) and category.size):
            raise Refusal(SettingsReason.NO_LIST)
        words = (await self.store.categories.words(guild, category.id)).words
        # A listed word begins with a letter and has no comma, so none is read as a formula or two.
        data = "".join(f"{each}\r\n" for each in ("Word", *words)).encode("utf-8-sig")
        stem = "-".join(re.findall("[a-z0-9]+", name_key(category.name))) or "category"
        text = say(
            "Here is **{name}**. To change it, edit the file and add it under the same name.",
            name=title_in_text(category),
        )
        await tell(interaction, text, Picture(data, f"{stem}.csv", summary_of(category)))

    async def _find(self, guild: int, name: str) -> ServerCategory:
        """As it may be shown, which need not be as it was named."""
        shown = await own_categories(self.store, guild)
        saved = named(name, await self.store.categories.of(guild))
        if category := named(saved.value if saved else name, shown):
            return category
        raise Refusal(SettingsReason.NO_SUCH_CATEGORY)

    async def _show(self, interaction: discord.Interaction, page: int = 1, news: str = "") -> None:
        categories = await own_categories(self.store, managed_guild(interaction))
        await tell_in_place(interaction, categories_page(categories, page, news))

    async def _show_prompts(self, interaction: discord.Interaction, news: str = "") -> None:
        standing = await self.store.categories.of(managed_guild(interaction))
        offered = [each for each in Prompt if not named(title_of(each), standing)]
        await tell_in_place(interaction, prompts_page(offered, news))

    async def _family_filter(self, guild: int) -> bool:
        return (await self.store.servers.settings(guild)).family_filter


def _checked_name(typed: str, *, family_filter: bool) -> str:
    name = visible(typed)
    if len(name) > LONGEST_NAME or not any(map(str.isalnum, name)):
        raise Refusal(SettingsReason.BAD_NAME, most=LONGEST_NAME)
    if built_in := named(name, CATEGORIES):
        raise Refusal(SettingsReason.BUILT_IN_NAME, name=title_of(built_in))
    if name_key(name) == name_key(your_choice := say("Your Choice")):
        raise Refusal(SettingsReason.BUILT_IN_NAME, name=your_choice)
    if family_filter and is_obscene(name):
        raise Refusal(SettingsReason.OFFENSIVE_NAME)
    return name


async def _read(
    interaction: discord.Interaction,
    name: str,
    typed: str,
    file: Upload | None,
    settings: ServerSettings,
) -> ListReading:
    """Answers "thinking" first, since fetching and reading may take over Discord's 3 seconds."""
    if file:
        check_file(file.filename, file.size)
    await interaction.response.defer(ephemeral=True, thinking=True)
    try:
        async with asyncio.timeout(_SECONDS_TO_FETCH):
            data = await interaction.client.http.get_from_cdn(file.url) if file else b""
    except DISCORD_FAILURES:
        raise Refusal(SettingsReason.NOT_FETCHED) from None
    referee = (await referee_of(settings.language)).without_enchant()
    return await asyncio.to_thread(
        read_list, name, typed, data, referee, family_filter=settings.family_filter
    )
