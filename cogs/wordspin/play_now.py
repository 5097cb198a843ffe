"""Play now: one press starts a short game against a computer, and spins."""

import discord

from bot.catalogue import say
from bot.games import seating
from bot.games.actions import Leave
from bot.games.options import Value
from bot.games.refusals import Refusal, TableReason
from bot.games.seats import Level
from bot.games.wordspin.spinning import spin_for_host
from bot.games.wordspin.state import Categories, Spinner, Wordspin
from bot.tables import SeatedElsewhere
from cogs.kit.answers import tell
from cogs.kit.cog import control
from cogs.kit.content import Content, control_id
from cogs.table.opening import OpeningCog
from cogs.table.wording import join_button

SHORT_GAME: dict[str, Value] = {
    "length": 10,
    "spinner": Spinner.FAIR,
    "categories": Categories.PRINTED,
}


class PlayNow(OpeningCog[Wordspin]):
    @control("play-now")
    async def pressed(
        self, interaction: discord.Interaction, leaving: str = "", language: str = ""
    ) -> None:
        """`leaving` is a game whose seat they have agreed to give up."""
        options = {**SHORT_GAME, "language": language} if language else SHORT_GAME
        game = await self.new_game(interaction, options)
        await self.store.bars.check_not_barred(game.guild, game.starter)
        if await self._offered_a_seat(interaction):
            return
        self.tables.check_channel_is_free(game.channel)
        held = self.tables.of_player(Wordspin, game.starter)
        if held and str(held.game.id) == leaving:
            await held.act(Leave(*self.who_and_when(interaction)))

        referee = await self.store.referee_for(game)
        # Spun for them, so that their first sight of the game is not Your Choice's ten seconds.
        game = spin_for_host(seating.seat_computer(game, Level.EASY), game.active_at, referee)
        try:
            await self.open(interaction, game)
        except SeatedElsewhere as elsewhere:
            other = elsewhere.table.game
            retry = control_id(self.family, "play-now", other.id, language)
            await self.offer_to_move(interaction, other, say("Leave it and play here"), retry)

    async def _offered_a_seat(self, interaction: discord.Interaction) -> bool:
        """Everyone sees the same button: the first to press it starts, and the rest may join."""
        table = self.tables.in_channel(interaction.channel_id or 0)
        if table is None or not isinstance(table.game, Wordspin):
            return False
        if table.game.seat_of(interaction.user.id):
            raise Refusal(TableReason.ALREADY_SEATED)
        why = self.explain(Refusal(TableReason.CHANNEL_BUSY))
        join = join_button(table.game, discord.ButtonStyle.success)
        await tell(interaction, Content(why, rows=[[join]]))
        return True
