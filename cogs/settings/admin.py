"""`/wordspin-admin`: bars, and the daily post."""

from dataclasses import dataclass
from functools import partial

import discord
from discord import app_commands

from bot.catalogue import say, translatable
from bot.games.days import day_of
from bot.games.refusals import Refusal
from bot.store import Store
from bot.tables import DiscordClock, Tables
from cogs.delivery import permissions
from cogs.kit.answers import tell, tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, button, control_id
from cogs.kit.paging import page_buttons, page_footnote, page_of
from cogs.kit.text import lines, paragraphs
from cogs.settings.access import SettingsReason, managed_guild
from cogs.settings.refusals import REFUSALS
from cogs.table.cog import FeatureCog

_PAGE_SIZE = 25
_NOT_FOR_A_POST = ("attach_files", "add_reactions")
_DAILY_POST = translatable(
    "📅 Just after each midnight UTC, I will post the day's results in <#{channel}>. It names "
    "those who play here from now on. After three days with no player, it waits for the next."
)
_NO_DAILY_POST = translatable("The daily spin's results will not be posted in this server.")
_BARRED = translatable("⛔ {player} is barred from this server's games and its daily ranking.")
_ALREADY_BARRED = translatable("{player} was already barred.")
_TAKEN_OUT = translatable("They are out of the game in <#{channel}>.")
_NOT_TAKEN_OUT = translatable(
    "I could not take them out of the game in <#{channel}>. Try `kick` there."
)


@dataclass(eq=False)
class Admin(FeatureCog):
    refusals = REFUSALS

    store: Store
    tables: Tables
    clock: DiscordClock

    @property
    def group_name(self) -> str:
        """A command of its own, since Discord hides only whole commands."""
        return "wordspin-admin"

    async def cog_load(self) -> None:
        description = translatable("Look after this server's games (needs Manage Server)")
        self.router.add_group(self.group_name, description, discord.Permissions(manage_guild=True))
        await super().cog_load()

    @slash(translatable("Keep a member out of this server's games and its daily ranking"))
    @app_commands.describe(player=translatable("Who to bar. They leave any game that they are in"))
    async def bar(self, interaction: discord.Interaction, player: discord.User) -> None:
        guild = managed_guild(interaction, SettingsReason.NOT_AN_ADMIN)
        if player.bot:
            raise Refusal(SettingsReason.BOT_BARRED)
        if player.id == interaction.user.id:
            raise Refusal(SettingsReason.OWN_BAR)
        is_new = await self.store.bars.add(guild, player.id)
        at = self.clock.time_of(interaction.id)
        left, kept = await self.tables.expel(guild, player.id, interaction.user.id, at)
        sentence = _BARRED if is_new else _ALREADY_BARRED
        text = lines(
            say(sentence, player=player.mention),
            *(say(_TAKEN_OUT, channel=channel) for channel in left),
            *(say(_NOT_TAKEN_OUT, channel=channel) for channel in kept),
            say("`/wordspin-admin unbar` lifts the bar."),
        )
        await tell(interaction, text)

    @slash(translatable("Let a barred member play here again"))
    @app_commands.describe(player=translatable("Whose bar to lift"))
    async def unbar(self, interaction: discord.Interaction, player: discord.User) -> None:
        guild = managed_guild(interaction, SettingsReason.NOT_AN_ADMIN)
        if not await self.store.bars.remove(guild, player.id):
            raise Refusal(SettingsReason.NOT_BARRED)
        await tell(interaction, say("✅ {player} is no longer barred.", player=player.mention))

    @slash(translatable("List the members who are barred from this server's games"))
    async def barred(self, interaction: discord.Interaction) -> None:
        await self._show(interaction, 1)

    @slash(translatable("Choose where yesterday's daily spin is posted, or turn that off"))
    @app_commands.describe(channel=translatable("Leave this out to stop the posts"))
    async def daily_post(
        self, interaction: discord.Interaction, channel: discord.TextChannel | None = None
    ) -> None:
        guild = managed_guild(interaction, SettingsReason.NOT_AN_ADMIN)
        if channel is None:
            await self.store.daily_posts.stop(guild)
            await tell(interaction, say(_NO_DAILY_POST))
            return
        lacking = permissions.lacking_in(interaction.client, guild, channel.id)
        if needed := [each for each in lacking if each not in _NOT_FOR_A_POST]:
            raise Refusal(SettingsReason.CANNOT_POST, channel=channel.id, lacking=needed)
        today = day_of(self.clock.time_of(interaction.id))
        await self.store.daily_posts.choose(guild, channel.id, today)
        await tell(interaction, say(_DAILY_POST, channel=channel.id))

    @control("barred")
    async def turned(self, interaction: discord.Interaction, page: str) -> None:
        await self._show(interaction, int(page))

    async def _show(self, interaction: discord.Interaction, page: int) -> None:
        """As text, since in an embed a phone may show a mention as a bare number.

        So may a suppressed one. The message is private, so these notify nobody.
        """
        guild = managed_guild(interaction, SettingsReason.NOT_AN_ADMIN)
        shown, page, last = page_of(await self.store.bars.of(guild), page, _PAGE_SIZE)
        footnote = page_footnote(page, last, say("`/wordspin-admin unbar` lifts a bar."))
        text = paragraphs(
            say("⛔ **Barred members**"),
            lines(*(f"- <@{player}>" for player in shown)) or say("Nobody is barred."),
            f"-# {footnote}" if shown else None,
        )
        action = partial(control_id, self.family)
        turning = page_buttons(page, last, partial(action, "barred"))
        rows = [[*turning, button(say("Settings"), action("settings"))]]
        await tell_in_place(interaction, Content(text, rows=rows, ping=shown))
