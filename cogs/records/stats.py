"""`stats`: one person's record at one game, in this server."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.catalogue import number, percent, plural, say, translatable
from bot.games.days import day_of
from bot.games.game import Game
from bot.games.options import RoundWord
from bot.games.registry import DESCRIPTORS
from bot.store import Store
from bot.store.results import Totals
from bot.tables import DiscordClock
from cogs.kit.answers import tell
from cogs.kit.cog import slash
from cogs.kit.content import BLUE, Content
from cogs.kit.names import shown_name
from cogs.kit.text import LONGEST_NAME, clipped, escaped, filtered, lines, paragraphs
from cogs.table.categories import CATEGORIES
from cogs.table.cog import FeatureCog, guild_of

_MEAN_POINTS = {
    RoundWord.ROUND: translatable("Points a round: **{points}**"),
    RoundWord.TURN: translatable("Points a turn: **{points}**"),
}


@dataclass(eq=False)
class Stats(FeatureCog):
    game_type: type[Game]
    store: Store
    clock: DiscordClock

    @property
    def family(self) -> str:
        return self.game_type.kind

    @slash(translatable("Games, wins, rating and best words here"), is_control=True)
    @app_commands.describe(player=translatable("Whose record to show (yours unless set)"))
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
        no_games = say("No finished games yet. `/{game} start` opens one.", game=self.family)
        embed = discord.Embed(
            title=say("📊 {title} stats", title=self.game_type.title),
            description=paragraphs(
                say("**{name}**, in this server", name=name)
                if interaction.guild_id
                else say("**{name}**, in this chat", name=name),
                None if totals else no_games,
                figures,
                _best_words(totals, family_filter=family_filter) if totals else None,
            ),
            colour=BLUE,
        )
        await tell(interaction, Content(embeds=[embed]))

    def _figures(self, totals: Totals) -> str:
        tally = totals.tally
        share = percent(totals.wins / totals.games)
        figures = [
            say("Games: **{games}**", games=number(totals.games)),
            # The count of wins stays in bare digits, for programs that read this line.
            say("Wins: **{wins}** ({share})", wins=totals.wins, share=share),
        ]
        if tally.rounds:
            mean = number(tally.points / tally.rounds, decimals=1)
            figures.append(say(_MEAN_POINTS[DESCRIPTORS[self.family].round_word], points=mean))
        if tally.by_category:
            favourite = max(tally.by_category, key=tally.by_category.__getitem__)
            title = say(CATEGORIES[favourite].title)
            figures.append(say("Favourite category: **{category}**", category=title))
        return lines(*figures)

    async def _rating(self, guild: int, player: int) -> str | None:
        board = self.store.results.leaderboard(guild, self.family)
        rank = await board.rank_of(player)
        if rank is None:
            return None
        return say(
            "Rating: **{rating}** (ranked {place} of {players})",
            rating=rank.score,
            place=number(rank.place),
            players=number(await board.size()),
        )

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
        if streak.longest > days:
            return plural(
                "Daily streak: **{count} day** (longest {longest})",
                "Daily streak: **{count} days** (longest {longest})",
                days,
                longest=number(streak.longest),
            )
        return plural("Daily streak: **{count} day**", "Daily streak: **{count} days**", days)


def _best_words(totals: Totals, *, family_filter: bool) -> str | None:
    words = [
        f"`{each.points}` {filtered(each.word, family_filter=family_filter)}"
        for each in totals.tally.best
    ]
    return lines(say("**Best words**"), *words) if words else None
