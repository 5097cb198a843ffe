"""`daily`, and its buttons and form."""

from contextlib import suppress
from dataclasses import dataclass

import discord
from discord import app_commands

from bot.catalogue import speak, translatable
from bot.games.daily import DailyReason, Try
from bot.games.days import day_of
from bot.games.refusals import Refusal, TableReason
from bot.games.wordspin.sheets import Sheet
from bot.store import Store
from bot.tables import DiscordClock
from bot.tables.tries import Tries
from cogs.delivery.permissions import forces_private, invite_link
from cogs.kit.answers import announce
from cogs.kit.cog import control, slash
from cogs.kit.failures import DISCORD_FAILURES
from cogs.kit.names import shown_name
from cogs.table.cog import FeatureCog, guild_of
from cogs.table.options import LANGUAGE_CHOICES
from cogs.wordspin import sheet_controls
from cogs.wordspin.daily.results import DailyResults
from cogs.wordspin.daily.sheet import DailySheet
from cogs.wordspin.daily.views import read_edition, shared_score, untold_note
from cogs.wordspin.player_sheet import Feedback
from cogs.wordspin.refusals import REFUSALS
from cogs.wordspin.sheet_finder import SheetFinder


@dataclass(eq=False)
class Daily(FeatureCog):
    refusals = REFUSALS

    store: Store
    clock: DiscordClock
    tries: Tries
    sheets: SheetFinder
    results: DailyResults

    async def cog_load(self) -> None:
        await super().cog_load()
        await self.tries.load()

    async def cog_unload(self) -> None:
        await self.tries.stop()
        await super().cog_unload()

    @slash(translatable("Today's spin: one private try at three words. The minute starts now"))
    @app_commands.describe(
        share=translatable("Post today's score here, without the spin or your words"),
        language=translatable("Each language has its own spin (usually the server's)"),
    )
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def daily(
        self, interaction: discord.Interaction, share: bool = False, language: str | None = None
    ) -> None:
        chosen = await self._chosen(interaction, language)
        if share:
            await self._share(interaction, day_of(self.clock.time_of(interaction.id)), chosen)
        else:
            await self._begin(interaction, chosen)

    @control("daily")
    async def start_pressed(self, interaction: discord.Interaction, language: str = "") -> None:
        await self._begin(interaction, await self._chosen(interaction, language))

    @control("daily-write")
    async def write_pressed(self, interaction: discord.Interaction, edition: str) -> None:
        await sheet_controls.open_form(interaction, *await self._sheet(interaction, edition))

    @control("daily-form", counts_late=True)
    async def form_sent(
        self, interaction: discord.Interaction, edition: str, opening: str = ""
    ) -> None:
        await sheet_controls.submit_form(interaction, *await self._sheet(interaction, edition))

    @control("daily-swap", counts_late=True)
    async def swap_pressed(
        self, interaction: discord.Interaction, edition: str, old: str, new: str
    ) -> None:
        await sheet_controls.swap(interaction, *await self._sheet(interaction, edition), old, new)

    @control("daily-done")
    async def done_pressed(
        self, interaction: discord.Interaction, edition: str, sure: str = ""
    ) -> None:
        sheet, at = await self._sheet(interaction, edition)
        await sheet_controls.press_done(interaction, sheet, at, confirmed=bool(sure))

    @control("daily-page")
    async def turned(self, interaction: discord.Interaction, edition: str, page: str) -> None:
        sheet, _ = await self._sheet(interaction, edition)
        await sheet.show(interaction, Feedback(), page=int(page))

    @control("daily-share")
    async def share_pressed(self, interaction: discord.Interaction, edition: str) -> None:
        await self._share(interaction, *read_edition(edition))

    async def went_unanswered(self, interaction: discord.Interaction) -> None:
        if live := self.tries.of_player(interaction.user.id):
            with suppress(Refusal):
                if await live.excuse(self.clock.time_of(interaction.id)):
                    await self.results.show_more_time(live.state)

    async def _sheet(
        self, interaction: discord.Interaction, edition: str
    ) -> tuple[DailySheet, float]:
        """The sheet that a control was made for, and when it was used."""
        at, (day, language) = self.clock.time_of(interaction.id), read_edition(edition)
        await speak(language)
        return await self.sheets.of_day(interaction.user.id, day, language), at

    async def _chosen(self, interaction: discord.Interaction, code: str | None = None) -> str:
        """The language that they named, or else the server's."""
        return code or (await self.store.servers.settings(guild_of(interaction))).language

    async def _begin(self, interaction: discord.Interaction, language: str) -> None:
        at, player = self.clock.time_of(interaction.id), interaction.user.id
        today, store = day_of(at), self.store.daily
        last = await store.latest_try(player, today - 1, language)
        guild = guild_of(interaction)
        is_posted = language == await self._chosen(interaction)
        posted_in = await self.store.daily_posts.channel_of(guild) if is_posted else None
        new = Try(
            day=today,
            guild=guild,
            channel=interaction.channel_id or 0,
            spin=await store.spin(today, language),
            sheet=Sheet(player),
            started_at=at,
            language=language,
            posted_in=posted_in,
            name=shown_name(interaction.user, language, family_filter=True) if posted_in else "",
        )
        live = await self.tries.begin(new)
        await speak(live.state.language)
        notes = []
        if live.state is new and last and last.score and not last.told:
            notes = [untold_note(last, last.score)]
        await self.sheets.of_try(live).show(interaction, Feedback(notes))

    async def _share(self, interaction: discord.Interaction, day: int, language: str) -> None:
        await speak(language)
        guild, player, store = guild_of(interaction), interaction.user.id, self.store.daily
        attempt = await store.latest_try(player, day, language)
        if attempt is None or not attempt.ran_into(day) or attempt.score is None:
            raise Refusal(DailyReason.NOT_SCORED)
        if forces_private(interaction):
            raise Refusal(TableReason.FORCED_PRIVATE, link=invite_link(interaction.application_id))
        streak = await store.streak(player)
        days = streak.days if streak.last_day == attempt.day else 0
        if not await store.share(guild, attempt.day, player, attempt.score.points, language):
            raise Refusal(DailyReason.ALREADY_SHARED)
        try:
            await announce(interaction, shared_score(attempt, attempt.score, days))
        except DISCORD_FAILURES:
            await store.unshare(guild, attempt.day, player, language)
            raise
