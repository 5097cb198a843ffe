"""`start`, and changing the options of the lobby that it opened."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.catalogue import say, speak, translatable
from bot.games.actions import Order, SetOptions
from bot.games.game import EndReason, Game
from bot.games.options import Value
from bot.games.orders import check_may_set_options, is_in_charge
from bot.games.refusals import Refusal, TableReason
from bot.tables import Table
from cogs.delivery.pacer import Priority
from cogs.kit.answers import filled_in, tell_in_place
from cogs.kit.cog import Command, control
from cogs.kit.content import YELLOW, Content, control_id, page
from cogs.kit.failures import DISCORD_FAILURES
from cogs.kit.locales import described
from cogs.kit.text import lines
from cogs.table import threads
from cogs.table.categories import own_categories
from cogs.table.numbers import numbers_form, read_numbers
from cogs.table.opening import OpeningCog
from cogs.table.option_panel import choice_made, panel_rows, panel_text
from cogs.table.options import Setting, parameter_for


class Starting(OpeningCog[Any]):
    def subcommands(self) -> list[Command]:
        parameters = [
            parameter_for(each.option, each.words, each.name, each.words.at_start)
            for each in self._settings
        ]
        sentence = translatable("Open a lobby for {title}, or change yours")
        description = described(sentence, title=self.game_type.title)
        return [self.build_command("start", description, self._start, parameters)]

    async def _start(self, interaction: discord.Interaction, **given: Value) -> None:
        table = self.tables.in_channel(interaction.channel_id or 0)
        if given and table and self._is_their_lobby(interaction, table.game):
            await self._change(interaction, table, given)
            return
        game = await self.new_game(interaction, given)
        self.descriptor.check_have_effect(game, given)
        await self.open_lobby(interaction, game)

    @control("options")
    async def options_pressed(self, interaction: discord.Interaction, game: str) -> None:
        await tell_in_place(interaction, self._panel(self._theirs_to_change(interaction, game)))

    @control("lobby-set-choice")
    async def choice_picked(self, interaction: discord.Interaction, game: str, name: str) -> None:
        await self._change(interaction, self.table_of(game), choice_made(interaction, name))

    @control("lobby-set-switch")
    async def switched(
        self, interaction: discord.Interaction, game: str, name: str, to: str
    ) -> None:
        await self._change(interaction, self.table_of(game), {name: to == "on"})

    @control("lobby-edit-numbers")
    async def numbers_pressed(self, interaction: discord.Interaction, game: str) -> None:
        lobby = self._theirs_to_change(interaction, game)
        # A phone fills a form from its cache if it has seen the id before.
        fresh_id = control_id(self.family, "lobby-save-numbers", game, interaction.id)
        form = numbers_form(self._in_effect(lobby), self._values(lobby), fresh_id)
        await interaction.response.send_modal(form)

    @control("lobby-save-numbers")
    async def numbers_sent(self, interaction: discord.Interaction, game: str, opened: str) -> None:
        changes, complaints = read_numbers(self._settings, filled_in(interaction))
        await self._change(interaction, self.table_of(game), changes, complaints)

    async def _change(
        self,
        interaction: discord.Interaction,
        table: Table[Any],
        changes: Mapping[str, Value],
        complaints: Sequence[str] = (),
    ) -> None:
        own = await own_categories(self.store, table.game.guild)
        action = SetOptions(*self._asker(interaction), self.descriptor.read(changes), own)
        check_may_set_options(table.game, action)
        self.descriptor.check_have_effect(table.game, changes)
        change = await table.act(action)
        await speak(change.after.language)
        if not change.before.is_slow and threads.wants_thread(interaction, change.after):
            if thread := await self.thread_for(interaction, change.after):
                await self._move(interaction, table, thread)
                return
            complaints = [*complaints, threads.why_no_thread(interaction)]
        await tell_in_place(interaction, self._panel(table.game, complaints))

    async def _move(self, interaction: discord.Interaction, table: Table[Any], thread: int) -> None:
        """A game has one channel for life, so the lobby is opened again with the same seats."""
        if table.game.ending or not table.game.in_lobby:  # since the thread was asked for
            raise Refusal(TableReason.SAME_MOMENT)
        old_card = table.posts.get("lobby")
        await self.messengers.of(table).set_aside(EndReason.STOPPED)
        if not table.game.ending:
            raise Refusal(TableReason.NOT_SAVED)
        game = replace(table.game, id=interaction.id, ending=None, clock=table.game.clock.stopped())
        pointer = threads.pointer((await self.open_in(thread, game)).game)
        await tell_in_place(interaction, pointer)
        if old_card:
            channel = interaction.client.get_partial_messageable(table.channel)
            with suppress(*DISCORD_FAILURES):
                async with self.pacer.turn(Priority.GAME):
                    message = channel.get_partial_message(old_card)
                    await message.edit(**pointer.arguments(), attachments=[])

    def _panel(self, game: Game, complaints: Sequence[str] = ()) -> Content:
        def id_of(verb: str, *details: object) -> str:
            return control_id(self.family, f"lobby-{verb}", game.id, *details)

        settings, values = self._in_effect(game), self._values(game)
        own = [each.words.own_control(game) for each in settings if each.words.own_control]
        embed = page(
            say("⚙️ This game's options"),
            YELLOW,
            {game.title: panel_text(settings, values)},
            say("A change applies at once, and Play again keeps it."),
        )
        embed.description = lines(*complaints) or None
        rows = panel_rows(settings, values, id_of, [each for each in own if each])
        return Content(embeds=[embed], rows=rows)

    @property
    def _settings(self) -> list[Setting]:
        words = self.presenter.option_words
        return [
            Setting(each.name, each, words[each.name]) for each in self.descriptor.start_options
        ]

    def _in_effect(self, game: Any) -> list[Setting]:
        moot = self.descriptor.moot(game.options)
        return [each for each in self._settings if each.name not in moot]

    def _values(self, game: Any) -> dict[str, Value]:
        return {each.name: getattr(game.options, each.name) for each in self._settings}

    def _is_their_lobby(self, interaction: discord.Interaction, game: Game) -> bool:
        """A moderator's `start` is not meant for someone else's lobby."""
        order = Order(*self.who_and_when(interaction), moderator=False)
        return isinstance(game, self.game_type) and game.in_lobby and is_in_charge(game, order)

    def _theirs_to_change(self, interaction: discord.Interaction, game_id: str) -> Game:
        game: Game = self.table_of(game_id).game
        check_may_set_options(game, Order(*self._asker(interaction)))
        return game

    def _asker(self, interaction: discord.Interaction) -> tuple[float, int, bool]:
        return *self.who_and_when(interaction), interaction.permissions.manage_messages
