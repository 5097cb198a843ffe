"""`stats`: one person's record at one game, in this server."""

from functools import partial

import discord
from discord import app_commands

from bot.catalogue import number, percent, plural, say, translatable
from bot.games.days import day_of
from bot.games.options import RoundWord
from bot.games.registry import DESCRIPTORS
from bot.store.results import Totals
from bot.store.servers import ServerSettings
from cogs.kit.answers import tell
from cogs.kit.cog import control, slash
from cogs.kit.content import BLUE, Content, control_id
from cogs.kit.text import filtered, lines, paragraphs
from cogs.records.sharing import RecordsCog, share_button
from cogs.table.categories import CATEGORIES
from cogs.table.cog import guild_of

_MEAN_POINTS = {
    RoundWord.ROUND: translatable("Points a round: **{points}**"),
    RoundWord.TURN: translatable("Points a turn: **{points}**"),
}


class Stats(RecordsCog):
    @slash(translatable("Games, wins, rating and best words here"), is_control=True)
    @app_commands.describe(
        player=translatable("Whose record to show (yours unless set)"),
        share=translatable("Post it for the whole channel to see"),
    )
    async def stats(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        share: bool = False,
    ) -> None:
        person = player or interaction.user
        if share:
            await self._share(interaction, person)
            return
        embed = await self._page(interaction, person, in_public=False)
        post = share_button(control_id(self.family, "share-stats", person.id))
        await tell(interaction, Content(embeds=[embed], rows=[[post]]))

    @control("share-stats")
    async def share_pressed(self, interaction: discord.Interaction, player: str) -> None:
        await self._share(interaction, int(player))

    async def _share(self, interaction: discord.Interaction, who: discord.abc.User | int) -> None:
        async def render() -> Content:
            return Content(embeds=[await self._page(interaction, who, in_public=True)])

        await self.share(interaction, _id_of(who), render)

    async def _page(
        self, interaction: discord.Interaction, who: discord.abc.User | int, *, in_public: bool
    ) -> discord.Embed:
        guild, store, player = guild_of(interaction), self.store, _id_of(who)
        totals = await store.results.totals(guild, self.family, player)
        settings = await store.servers.settings(guild)
        name = await self.name_of(interaction, who)

        figures = lines(
            self._figures(totals) if totals else None,
            await self._rating(guild, player),
            None if in_public else await self._last_change(guild, player),
            await self._streak(interaction, player),
        )
        no_games = say("No finished games yet. `/{game} start` opens one.", game=self.family)
        return discord.Embed(
            title=say("📊 {title} stats", title=self.game_type.title),
            description=paragraphs(
                say("**{name}**, in this server", name=name)
                if interaction.guild_id
                else say("**{name}**, in this chat", name=name),
                None if totals else no_games,
                figures,
                _best_words(totals, settings) if totals else None,
            ),
            colour=BLUE,
        )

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

    async def _last_change(self, guild: int, player: int) -> str | None:
        change = await self.store.results.last_change(guild, self.family, player)
        if change is None:
            return None
        gain = f"{change.after - change.before:+}"
        # Translators: how far a rating moved, as in "+16".
        return say("Last rated game: **{change}**", change=gain)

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


def _id_of(who: discord.abc.User | int) -> int:
    return who if isinstance(who, int) else who.id


def _best_words(totals: Totals, settings: ServerSettings) -> str | None:
    shown = partial(filtered, language=settings.language, family_filter=settings.family_filter)
    words = [f"`{each.points}` {shown(each.word)}" for each in totals.tally.best]
    return lines(say("**Best words**"), *words) if words else None
