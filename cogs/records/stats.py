"""`stats`: one person's record at one game, in this server."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.games.days import day_of
from bot.games.game import Game
from bot.games.options import RoundWord
from bot.games.registry import DESCRIPTORS, GAMES
from bot.store import Store
from bot.store.results import Totals
from bot.tables import DiscordClock
from cogs.kit.answers import tell
from cogs.kit.cog import slash
from cogs.kit.content import BLUE, Content
from cogs.kit.names import shown_name
from cogs.kit.text import LONGEST_NAME, clipped, counted, escaped, filtered, lines, paragraphs
from cogs.table.categories import CATEGORIES
from cogs.table.cog import FeatureCog, guild_of
from cogs.table.ranking import ordinal

_MEAN_POINTS = {
    RoundWord.ROUND: "Points a round: **{points:.1f}**",
    RoundWord.TURN: "Points a turn: **{points:.1f}**",
}


@dataclass(eq=False)
class Stats(FeatureCog):
    game_type: type[Game]
    store: Store
    clock: DiscordClock

    @property
    def family(self) -> str:
        return self.game_type.kind

    @slash("Games, wins, rating and best words in this server")
    @app_commands.describe(player="Whose record to show (yours unless set)")
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        person = player or interaction.user
        guild, store = guild_of(interaction), self.store
        totals = await store.results.totals(guild, self.family, person.id)
        family_filter = (await store.servers.settings(guild)).family_filter
        name = escaped(clipped(shown_name(person, family_filter=family_filter), LONGEST_NAME))

        figures = lines(
            self._figures(totals) if totals else None,
            await self._rating(guild, person.id),
            await self._streak(interaction, person.id),
        )
        embed = discord.Embed(
            title=f"📊 {GAMES[self.family].title} stats",
            description=paragraphs(
                f"**{name}**, in this server",
                None if totals else f"No finished games yet. `/{self.family} start` opens one.",
                figures,
                _best_words(totals, family_filter=family_filter) if totals else None,
            ),
            colour=BLUE,
        )
        await tell(interaction, Content(embeds=[embed]))

    def _figures(self, totals: Totals) -> str:
        tally = totals.tally
        mean = _MEAN_POINTS[DESCRIPTORS[self.family].round_word]
        favourite = max(tally.by_category, key=tally.by_category.__getitem__, default=None)
        return lines(
            f"Games: **{totals.games}**",
            f"Wins: **{totals.wins}** ({totals.wins / totals.games:.0%})",
            mean.format(points=tally.points / tally.rounds) if tally.rounds else None,
            f"Favourite category: **{CATEGORIES[favourite].title}**" if favourite else None,
        )

    async def _rating(self, guild: int, player: int) -> str | None:
        board = self.store.results.leaderboard(guild, self.family)
        if rank := await board.rank_of(player):
            return f"Rating: **{rank.score}** ({ordinal(rank.place)} of {await board.size():,})"
        return None

    async def _streak(self, interaction: discord.Interaction, player: int) -> str | None:
        """A streak spans servers, so others see it only where its owner plays the daily."""
        daily = self.store.daily
        if not DESCRIPTORS[self.family].has_daily:
            return None
        is_own = player == interaction.user.id
        if not (is_own or await daily.has_played_in(guild_of(interaction), player)):
            return None
        streak = await daily.streak(player)
        days = streak.on(day_of(self.clock.time_of(interaction.id)))
        longest = f" (longest {streak.longest})" if streak.longest > days else ""
        return f"Daily streak: **{counted(days, 'day')}**{longest}"


def _best_words(totals: Totals, *, family_filter: bool) -> str | None:
    words = [
        f"`{each.points}` {filtered(each.word, family_filter=family_filter)}"
        for each in totals.tally.best
    ]
    return lines("**Best words**", *words) if words else None
