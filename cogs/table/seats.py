"""Starting, joining, leaving, computers, and playing again."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import discord
from discord import app_commands

from bot.catalogue import say, translatable
from bot.games import seating
from bot.games.actions import AddComputer, Join, Leave, RemoveComputer
from bot.games.game import Game
from bot.games.options import Value
from bot.games.refusals import Refusal, TableReason
from bot.games.registry import DESCRIPTORS
from bot.games.seats import Level
from bot.store import Store
from bot.tables import SeatedElsewhere, Table
from cogs.delivery import permissions
from cogs.delivery.pacer import Pacer
from cogs.kit.answers import tell, tell_in_place
from cogs.kit.cog import Command, control, slash
from cogs.kit.content import Content, button, control_id
from cogs.kit.names import shown_name
from cogs.table.cog import guild_of
from cogs.table.game_cog import GameCog
from cogs.table.names import name_of
from cogs.table.options import parameter_for

_LEVELS = [
    app_commands.Choice(name=translatable("Easy: a little weaker"), value=Level.EASY.value),
    app_commands.Choice(name=translatable("Normal: the usual level"), value=Level.NORMAL.value),
    app_commands.Choice(name=translatable("Hard: a little stronger"), value=Level.HARD.value),
]


@dataclass(eq=False)
class Seats(GameCog[Any]):
    store: Store
    pacer: Pacer

    def subcommands(self) -> list[Command]:
        parameters = []
        for option in DESCRIPTORS[self.family].start_options:
            words = self.presenter.option_words[option.name]
            parameters.append(parameter_for(option, words, option.name, words.at_start))
        description = say("Open a lobby for {title} in this channel", title=self.game_type.title)
        return [
            self.build_command("start", description, self._start, parameters),
            *super().subcommands(),
        ]

    async def _start(self, interaction: discord.Interaction, **overrides: Value) -> None:
        await self._open_lobby(interaction, overrides)

    @slash(translatable("Take a seat in this channel's game"))
    async def join(self, interaction: discord.Interaction) -> None:
        await self._join(interaction, self.table_here(interaction))

    @control("join")
    async def join_pressed(self, interaction: discord.Interaction, game: str) -> None:
        await self._join(interaction, self.table_of(game))

    @slash(translatable("Give up your seat"), is_control=True)
    async def leave(self, interaction: discord.Interaction) -> None:
        table = self.tables.of_player(self.game_type, interaction.user.id)
        if table is None or self.tables.in_channel(interaction.channel_id or 0):
            table = self.table_here(interaction)
        await table.act(Leave(*self.who_and_when(interaction)))
        await tell(interaction, say("You have left the game."))

    @control("move")
    async def move_pressed(self, interaction: discord.Interaction, old: str, new: str) -> None:
        destination = self.table_of(new) if new else None
        if destination:
            await self.tables.check_may_join(destination, interaction.user.id)
        held = self.tables.of_player(self.game_type, interaction.user.id)
        if held and held.game.id == int(old):
            await held.act(Leave(*self.who_and_when(interaction)))
        if destination:
            await self._join(interaction, destination)
        else:
            text = say("You have left it. Now use `/{game} start`.", game=self.family)
            await tell_in_place(interaction, text)

    @slash(translatable("Seat a computer player"))
    @app_commands.describe(level=translatable("How well it plays (normal unless set)"))
    @app_commands.choices(level=_LEVELS)
    async def add_computer(
        self, interaction: discord.Interaction, level: str = Level.NORMAL.value
    ) -> None:
        await self._add_computer(interaction, self.table_here(interaction), Level(level))

    @control("add-computer")
    async def add_computer_pressed(self, interaction: discord.Interaction, game: str) -> None:
        await self._add_computer(interaction, self.table_of(game), Level.NORMAL)

    @slash(translatable("Take the newest computer player away"))
    async def remove_computer(self, interaction: discord.Interaction) -> None:
        await self._remove_computer(interaction, self.table_here(interaction))

    @control("remove-computer")
    async def remove_computer_pressed(self, interaction: discord.Interaction, game: str) -> None:
        await self._remove_computer(interaction, self.table_of(game))

    @slash(translatable("Open a new lobby like the last one"))
    async def play_again(self, interaction: discord.Interaction) -> None:
        await self._play_again(interaction)

    @control("again")
    async def again_pressed(self, interaction: discord.Interaction) -> None:
        await self._play_again(interaction)

    async def _join(self, interaction: discord.Interaction, table: Table[Any]) -> None:
        name = shown_name(interaction.user, family_filter=table.game.family_filter)
        action = Join(*self.who_and_when(interaction), name)
        joining = self.tables.join(table, action)
        try:
            if table.game.in_lobby:
                await self.answer(
                    interaction, table, joining, say("You are in. The game starts soon.")
                )
            else:
                await joining
                await tell_in_place(interaction, say("You are in! Follow the newest message here."))
        except SeatedElsewhere as elsewhere:
            await self._offer_to_move(interaction, elsewhere.table, to=table)

    async def _add_computer(
        self, interaction: discord.Interaction, table: Table[Any], level: Level
    ) -> None:
        def confirmation(game: Game) -> str:
            return say("{name} has taken a seat.", name=name_of(game.seats[-1]))

        action = AddComputer(*self.who_and_when(interaction), level)
        await self.answer(interaction, table, table.act(action), confirmation)

    async def _remove_computer(self, interaction: discord.Interaction, table: Table[Any]) -> None:
        action = RemoveComputer(*self.who_and_when(interaction))
        await self.answer(interaction, table, table.act(action), say("The computer has left."))

    async def _play_again(self, interaction: discord.Interaction) -> None:
        """Everyone presses the same button: the first opens the lobby, and the rest join it."""
        channel = interaction.channel_id or 0
        last = await self.store.games.latest_in(channel)
        if self.tables.in_channel(channel):
            await self._join(interaction, self.table_here(interaction))
            return
        if not isinstance(last, self.game_type):
            raise Refusal(TableReason.NOTHING_TO_REPEAT)
        await self._open_lobby(interaction, DESCRIPTORS[self.family].overrides_of(last), last)

    async def _open_lobby(
        self,
        interaction: discord.Interaction,
        overrides: Mapping[str, Value],
        repeating: Game | None = None,
    ) -> None:
        """Seats whoever asked, and answers them with the lobby."""
        game = await self._new_game(interaction, overrides)
        _check_permissions(interaction)
        if self.pacer.busy:
            raise Refusal(TableReason.BUSY)
        if busy := self.tables.in_channel(game.channel):
            self.messengers.of(busy).check_messages()
        else:
            last = repeating or await self.store.games.latest_in(game.channel)
            seating.check_may_start(last, game.starter, game.active_at)

        computers = []
        if repeating:
            game = self.presenter.rematch(repeating, game)
            computers = [seat.level for seat in repeating.seats if seat.level]
        name = shown_name(interaction.user, family_filter=game.family_filter)
        game = seating.seat(game, game.starter, name)
        for level in computers[: game.most_seats - 1]:
            game = seating.seat_computer(game, level)
        try:
            table = await self.tables.open(game)
        except SeatedElsewhere as elsewhere:
            await self._offer_to_move(interaction, elsewhere.table, to=None)
            return
        await self.messengers.of(table).answer_with_next_card(interaction)

    async def _new_game(
        self, interaction: discord.Interaction, overrides: Mapping[str, Value]
    ) -> Game:
        guild, descriptor = guild_of(interaction), DESCRIPTORS[self.family]
        at, starter = self.who_and_when(interaction)
        settings = await self.store.servers.settings(guild)
        return descriptor.new_game(
            settings.options_for(descriptor),
            overrides,
            id=interaction.id,
            guild=guild,
            channel=interaction.channel_id or 0,
            starter=starter,
            seed=secrets.randbits(63),
            active_at=at,
            by_token=permissions.needs_tokens(interaction),
            family_filter=settings.family_filter,
        )

    async def _offer_to_move(
        self, interaction: discord.Interaction, held: Table[Any], to: Table[Any] | None
    ) -> None:
        if held.game.guild == interaction.guild_id:
            sentence = translatable(
                "You already have a {title} seat in <#{channel}>. "
                "You can hold one at a time, so that I know where your DMs belong."
            )
        else:
            sentence = translatable(
                "You already have a {title} seat somewhere else. "
                "You can hold one at a time, so that I know where your DMs belong."
            )
        text = say(sentence, title=self.game_type.title, channel=held.game.channel)
        label = say("Leave it and join here") if to else say("Give up that seat")
        move = control_id(self.family, "move", held.game.id, to.game.id if to else "")
        await tell(
            interaction, Content(text, rows=[[button(label, move, discord.ButtonStyle.red)]])
        )


def _check_permissions(interaction: discord.Interaction) -> None:
    if permissions.forces_private(interaction):
        link = permissions.invite_link(interaction.application_id)
        raise Refusal(TableReason.FORCED_PRIVATE, link=link)
    if not permissions.needs_tokens(interaction) and permissions.is_shut_out_of_thread(interaction):
        raise Refusal(TableReason.NOT_IN_THREAD)
    lacking = permissions.lacking_for(interaction)
    if lacking and lacking != [permissions.ATTACH_FILES]:
        raise Refusal(TableReason.CANNOT_PLAY_HERE, lacking=lacking)
