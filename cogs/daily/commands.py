"""`daily`, and its buttons and form."""

import discord
from discord import app_commands

from bot.games.daily import DailyReason, Try
from bot.games.days import day_of
from bot.games.refusals import Refusal
from bot.games.wordspin.sheets import Sheet
from bot.words.typed import Replace
from cogs.daily.desk import Words
from cogs.daily.views import daily_control, shared_score, untold_note
from cogs.delivery.failures import DISCORD_FAILURES
from cogs.kit.answers import announce, filled_in, guild_of
from cogs.kit.cog import Cog, control, slash
from cogs.wordspin.sheet_view import fingerprint, sheet_form, strokes_in


class Daily(Cog):
    @slash("Today's spin: one private try at three words. Your minute starts at once")
    @app_commands.describe(share="Post today's score here, without the spin or your words")
    async def daily(self, interaction: discord.Interaction, share: bool = False) -> None:
        if share:
            await self._share(interaction, day_of(self.hub.time_of(interaction.id)))
        else:
            await self._begin(interaction)

    @control("daily")
    async def start_pressed(self, interaction: discord.Interaction) -> None:
        await self._begin(interaction)

    @control("daily-write")
    async def write_pressed(self, interaction: discord.Interaction, day: str) -> None:
        attempt = await self.hub.daily.tries.find(interaction.user.id, int(day))
        if attempt.is_open(self.hub.time_of(interaction.id)):
            form_id = daily_control(attempt.day, "form")
            form = sheet_form(attempt.spin, attempt.sheet.entries, form_id)
            await interaction.response.send_modal(form)
        else:
            await self.hub.daily.show(interaction, attempt)

    @control("daily-form")
    async def form_sent(self, interaction: discord.Interaction, day: str) -> None:
        boxes = filled_in(interaction)
        at = self.hub.time_of(interaction.id)
        words = Words(strokes_in(boxes), at, "\n".join(boxes.values()), by_form=True)
        await self.hub.daily.write(interaction, int(day), words)

    @control("daily-swap")
    async def swap_pressed(
        self, interaction: discord.Interaction, day: str, old: str, new: str
    ) -> None:
        attempt = await self.hub.daily.tries.find(interaction.user.id, int(day))
        boxed = {fingerprint(entry): entry.word for entry in attempt.sheet.entries}
        words = Words([Replace(boxed.get(old, ""), new)], self.hub.time_of(interaction.id))
        await self.hub.daily.write(interaction, attempt.day, words)

    @control("daily-done")
    async def done_pressed(self, interaction: discord.Interaction, day: str) -> None:
        await self.hub.daily.finish(interaction, int(day))

    @control("daily-page")
    async def turned(self, interaction: discord.Interaction, day: str, page: str) -> None:
        attempt = await self.hub.daily.tries.find(interaction.user.id, int(day))
        await self.hub.daily.show(interaction, attempt, page=int(page))

    @control("daily-share")
    async def share_pressed(self, interaction: discord.Interaction, day: str) -> None:
        await self._share(interaction, int(day))

    async def _begin(self, interaction: discord.Interaction) -> None:
        at, player = self.hub.time_of(interaction.id), interaction.user.id
        today, store = day_of(at), self.hub.store.daily
        last = await store.latest_try(player, today - 1)
        new = Try(
            day=today,
            guild=guild_of(interaction),
            channel=interaction.channel_id or 0,
            spin=await store.spin(today),
            sheet=Sheet(player),
            started_at=at,
        )
        attempt = await self.hub.daily.tries.begin(new)
        notes = []
        if attempt is new and last and last.score and not last.told:
            notes = [untold_note(last, last.score)]
        await self.hub.daily.show(interaction, attempt, notes=notes)

    async def _share(self, interaction: discord.Interaction, day: int) -> None:
        guild, player, store = guild_of(interaction), interaction.user.id, self.hub.store.daily
        attempt = await store.latest_try(player, day)
        if attempt is None or attempt.day != day or attempt.score is None:
            raise Refusal(DailyReason.NOT_SCORED)
        streak = await store.streak(player)
        days = streak.days if streak.last_day == day else 0
        if not await store.share(guild, day, player, attempt.score.points):
            raise Refusal(DailyReason.ALREADY_SHARED)
        try:
            await announce(interaction, shared_score(attempt, attempt.score, days))
        except DISCORD_FAILURES:
            await store.unshare(guild, day, player)
            raise
