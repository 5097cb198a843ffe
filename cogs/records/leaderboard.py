"""`leaderboard`: a server's players of one game, by rating."""

import asyncio
from dataclasses import replace
from enum import StrEnum
from functools import partial

import discord
from discord import app_commands

from bot.catalogue import number, say, translatable
from bot.games.days import start_of, week_of
from bot.store.rankings import Page, Rank
from bot.store.results import ALL_TIME
from cogs.kit.answers import tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, button, control_id
from cogs.kit.paging import page_buttons, page_footnote
from cogs.kit.text import countdown, lines, paragraphs
from cogs.records.sharing import RecordsCog, share_button
from cogs.table.cog import guild_of
from cogs.table.ranking import players_on, ranking_lines


class Period(StrEnum):
    ALL_TIME = "all-time"
    WEEK = "week"


_TITLES = {Period.ALL_TIME: translatable("All time"), Period.WEEK: translatable("This week")}
_HEADINGS = {
    Period.ALL_TIME: translatable("🏆 **{title} leaderboard** · all time"),
    Period.WEEK: translatable("🏆 **{title} leaderboard** · this week"),
}
_NOBODY_RATED = {
    Period.ALL_TIME: translatable("Nobody is rated here yet."),
    Period.WEEK: translatable("Nobody is rated this week yet."),
}
_READER_UNRATED = {
    Period.ALL_TIME: translatable("You are not rated here yet."),
    Period.WEEK: translatable("You are not rated this week yet."),
}
_PERIODS = [app_commands.Choice(name=name, value=each.value) for each, name in _TITLES.items()]


class Leaderboard(RecordsCog):
    @slash(translatable("The best players here, by rating"))
    @app_commands.describe(
        period=translatable("All time unless set"),
        page=translatable("Ten players to a page"),
        share=translatable("Post it for the whole channel to see"),
    )
    @app_commands.choices(period=_PERIODS)
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        period: str = Period.ALL_TIME.value,
        page: app_commands.Range[int, 1, 1_000_000] = 1,
        share: bool = False,
    ) -> None:
        await (self._share if share else self._show)(interaction, Period(period), page)

    @control("leaderboard")
    async def turned(self, interaction: discord.Interaction, period: str, page: str) -> None:
        await self._show(interaction, Period(period), int(page))

    @control("share-leaderboard")
    async def share_pressed(self, interaction: discord.Interaction, period: str, page: str) -> None:
        await self._share(interaction, Period(period), int(page))

    def _week(self, interaction: discord.Interaction, period: Period) -> int:
        return week_of(self.clock.time_of(interaction.id)) if period is Period.WEEK else ALL_TIME

    async def _page(self, interaction: discord.Interaction, period: Period, wanted: int) -> Page:
        week = self._week(interaction, period)
        board = self.store.results.leaderboard(guild_of(interaction), self.family, week)
        return await board.page(wanted, interaction.user.id)

    async def _share(self, interaction: discord.Interaction, period: Period, wanted: int) -> None:
        page = replace(await self._page(interaction, period, wanted), own=None)
        if not page.players:
            await self._show(interaction, period, wanted)  # which says how to get on it
            return

        async def render() -> Content:
            players = players_on(page)
            names = await asyncio.gather(*(self.name_of(interaction, each) for each in players))
            ranking = ranking_lines(page, _rating, dict(zip(players, names, strict=True)))
            return Content(paragraphs(say(_HEADINGS[period], title=self.game_type.title), ranking))

        await self.share(interaction, (period, page.number), render)

    async def _show(self, interaction: discord.Interaction, period: Period, wanted: int) -> None:
        week, page = self._week(interaction, period), await self._page(interaction, period, wanted)
        note = say("Beating stronger players raises a rating most.")
        if week:
            # Translators: Discord shows {when} as "in 3 days", in the reader's language.
            note = say("Everyone starts level again {when}.", when=countdown(start_of(week + 7)))
        text = paragraphs(
            say(_HEADINGS[period], title=self.game_type.title),
            ranking_lines(page, _rating),
            lines(
                None if page.own else self._how_to_be_rated(page, period),
                f"-# {page_footnote(page.number, page.last, note)}",
            ),
        )
        turn = partial(control_id, self.family, "leaderboard")
        other = Period.ALL_TIME if week else Period.WEEK
        buttons = [
            *page_buttons(page.number, page.last, partial(turn, period)),
            button(say(_TITLES[other]), turn(other, 1), discord.ButtonStyle.primary),
        ]
        post = share_button(control_id(self.family, "share-leaderboard", period, page.number))
        rows = [buttons, [post] if page.players else []]
        await tell_in_place(interaction, Content(text, rows=rows, ping=players_on(page)))

    def _how_to_be_rated(self, page: Page, period: Period) -> str:
        unrated = _READER_UNRATED if page.players else _NOBODY_RATED
        advice = say(
            "To get a rating, finish a game with another person and no computer: `/{game} start`.",
            game=self.family,
        )
        return f"{say(unrated[period])} {advice}"


def _rating(rank: Rank) -> str:
    return say(
        "**{rating}** · won {wins} of {games}",
        rating=rank.score,
        wins=number(rank.wins),
        games=number(rank.games),
    )
