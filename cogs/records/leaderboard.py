"""`leaderboard`: a server's players of one game, by rating."""

from dataclasses import dataclass
from enum import StrEnum
from functools import partial

import discord
from discord import app_commands

from bot.games.days import start_of, week_of
from bot.games.game import Game
from bot.games.registry import GAMES
from bot.store import Store
from bot.store.rankings import Rank
from bot.store.results import ALL_TIME
from bot.tables import DiscordClock
from cogs.kit.answers import tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, button, control_id
from cogs.kit.text import countdown, lines, paragraphs
from cogs.table.cog import FeatureCog, guild_of
from cogs.table.ranking import page_buttons, page_number, ranking_lines


class Period(StrEnum):
    ALL_TIME = "all-time"
    WEEK = "week"


_TITLES = {Period.ALL_TIME: "All time", Period.WEEK: "This week"}
_PERIODS = [app_commands.Choice(name=name, value=each.value) for each, name in _TITLES.items()]


@dataclass(eq=False)
class Leaderboard(FeatureCog):
    game_type: type[Game]
    store: Store
    clock: DiscordClock

    @property
    def family(self) -> str:
        return self.game_type.kind

    @slash("This server's best players, by rating")
    @app_commands.describe(period="All time unless set", page="Ten players to a page")
    @app_commands.choices(period=_PERIODS)
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        period: str = Period.ALL_TIME.value,
        page: app_commands.Range[int, 1, 1_000_000] = 1,
    ) -> None:
        await self._show(interaction, Period(period), page)

    @control("leaderboard")
    async def turned(self, interaction: discord.Interaction, period: str, page: str) -> None:
        await self._show(interaction, Period(period), int(page))

    async def _show(self, interaction: discord.Interaction, period: Period, number: int) -> None:
        week = week_of(self.clock.time_of(interaction.id)) if period is Period.WEEK else ALL_TIME
        board = self.store.results.leaderboard(guild_of(interaction), self.family, week)
        page = await board.page(number, interaction.user.id)

        heading = f"🏆 **{GAMES[self.family].title} leaderboard** · {_TITLES[period].lower()}"
        who = "You are not" if page.players else "Nobody is"
        unrated = (
            f"{who} rated {'this week' if week else 'here'} yet. To get a rating, finish a game "
            f"with another person and no computer: `/{self.family} start`."
        )
        footnote = "Beating stronger players raises a rating most."
        if week:
            footnote = f"Everyone starts level again {countdown(start_of(week + 7))}."
        text = paragraphs(
            heading,
            ranking_lines(page, _rating),
            lines(
                None if page.own else unrated, f"-# {page_number(page.number, page.last)}{footnote}"
            ),
        )
        turn = partial(control_id, self.family, "leaderboard")
        other = Period.ALL_TIME if week else Period.WEEK
        buttons = [
            *page_buttons(page.number, page.last, partial(turn, period)),
            button(_TITLES[other], turn(other, 1), discord.ButtonStyle.primary),
        ]
        await tell_in_place(interaction, Content(text, rows=[buttons]))


def _rating(rank: Rank) -> str:
    return f"**{rank.score}** · won {rank.wins} of {rank.games}"
