"""The lobby: its message, and the command that ends it."""

from functools import partial

import discord
from discord import ButtonStyle

from bot.catalogue import say, translatable
from bot.games.fullcircle.actions import Begin
from bot.games.fullcircle.state import FEWEST_PLAYERS, FullCircle, Rules
from bot.tables import Table
from cogs.delivery.cards import Card, Moment, Version
from cogs.fullcircle.slow import lobby_length, paused_line, slow_pitch, turn_length
from cogs.fullcircle.wording import even_goal
from cogs.kit.cog import control, slash
from cogs.kit.content import GREY, YELLOW, Content, Row, button, control_id
from cogs.kit.text import lines, paragraphs
from cogs.table import wording as table
from cogs.table.game_cog import GameCog
from cogs.table.options import options_button


class Lobby(GameCog[FullCircle]):
    @slash(translatable("End the lobby and draw the tiles, once everyone is seated"))
    async def begin(self, interaction: discord.Interaction) -> None:
        await self._begin(interaction, self.table_here(interaction))

    @control("begin")
    async def begin_pressed(self, interaction: discord.Interaction, game: str) -> None:
        await self._begin(interaction, self.table_of(game))

    async def _begin(self, interaction: discord.Interaction, table: Table[FullCircle]) -> None:
        action = Begin(*self.who_and_when(interaction))
        await self.answer(interaction, table, table.act(action), say("The game has begun."))


def lobby_card(game: FullCircle) -> Card:
    live = game.in_lobby and not game.ending
    players = tuple(seat.player for seat in game.seats) if live else None
    return Card(
        "lobby",
        partial(_content, game, live),
        Version(essential=(live and game.paused, game.options), helpful=players),
        live=live,
        step=game.clock.step if live else None,
    )


def _content(game: FullCircle, live: bool, moment: Moment) -> Content:
    pitch = lines(
        say(
            "**1.** Take turns to make a word from a shared pool of tiles.\n"
            "**2.** Each word starts with the end of the last one. After BAG, you could play GOOD, "
            "AGAIN or BAGEL.\n"
            "**3.** You gain a point a letter, and each letter that you reuse costs its player one."
        ),
        f"**4.** {_goal(game)}",
    )
    rows: list[Row] = []
    if not live:
        call = say("The lobby is closed.") if game.in_lobby else say("The game is on!")
    elif game.paused:
        call, rows = paused_line(game), [[table.join_button(game)]]
    else:
        call, rows = _invitation(game)
    embed = discord.Embed(
        title=f"⭕ {game.title}",
        description=paragraphs(
            pitch,
            slow_pitch(game),
            lines(say("**Players**"), table.lobby_seats(game)),
            call,
            table.quiet_hint(game),
        ),
        colour=YELLOW if live else GREY,
    )
    notes = [
        say("{fewest} to {most} players", fewest=FEWEST_PLAYERS, most=game.most_seats),
        turn_length(game),
        *([lobby_length(game)] if live else []),
    ]
    embed.set_footer(text=" · ".join(notes))
    return Content(embeds=[embed], rows=rows)


def _goal(game: FullCircle) -> str:
    if game.options.rules is Rules.EVEN:
        return even_goal(game)
    return say("First to {target} wins!", target=game.options.target)


def _invitation(game: FullCircle) -> tuple[str, list[Row]]:
    begin = button(say("Begin"), control_id(game.kind, "begin", game.id), ButtonStyle.primary)
    if len(game.seats) < game.most_seats:
        call = say("Press **Join** to play, and **Begin** once everyone is in.")
        first_row = [table.join_button(game, ButtonStyle.success), begin]
    else:
        call, first_row = say("The table is full. Press **Begin**!"), [begin]
    return call, [
        first_row,
        table.computer_buttons(game),
        [options_button(game), table.rules_button(game)],
    ]
