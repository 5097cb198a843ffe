"""The Host's spin."""

import discord
from discord import app_commands, ui

from bot.catalogue import say, speak, translatable
from bot.games.refusals import Refusal, TableReason
from bot.games.wordspin.actions import SpinWheel, WordspinReason
from bot.games.wordspin.spinning import check_may_spin
from bot.games.wordspin.state import Phase, Spinner, Wordspin
from bot.tables import Table
from bot.words.own import AnyCategory
from cogs.kit.answers import filled_in, picked
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, form
from cogs.table.categories import CATEGORIES, MENU_OPTIONS, menu_option, named, suggestions
from cogs.table.game_cog import GameCog
from cogs.wordspin.turn_card import choice_prompt
from cogs.wordspin.wording import round_control, spin_title


class Spinning(GameCog[Wordspin]):
    async def categories(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        await speak(self.language_for(interaction))
        table = self.tables.in_channel(interaction.channel_id or 0)
        game = table.game if table else None
        if not isinstance(game, Wordspin):
            return suggestions(typed, CATEGORIES)
        return suggestions(typed, game.round.choices if game.phase is Phase.CHOOSING else game.ring)

    @slash(translatable("Spin, if you are the Host"))
    @app_commands.describe(
        first=translatable("Manual spinner: the letter that words start with"),
        other=translatable("Manual spinner: the letter that words contain"),
        category=translatable("Manual spinner, or your answer to Your Choice"),
    )
    @app_commands.autocomplete(category=categories)
    async def spin(
        self,
        interaction: discord.Interaction,
        first: str | None = None,
        other: str | None = None,
        category: str | None = None,
    ) -> None:
        table = self.table_here(interaction)
        chosen = _category_in(table.game, category)
        action = SpinWheel(*self.who_and_when(interaction), first, other, chosen)
        await self._spin(interaction, table, action)

    @control("spin")
    async def spin_pressed(self, interaction: discord.Interaction, game: str, number: str) -> None:
        table = self.table_of(game)
        if table.game.options.spinner is not Spinner.MANUAL or not table.game.awaits_spin:
            action = SpinWheel(*self.who_and_when(interaction), round=int(number))
            await self._spin(interaction, table, action)
            return
        if int(number) != table.game.round_number:
            raise Refusal(TableReason.STALE)
        check_may_spin(table.game, interaction.user.id, self.clock.time_of(interaction.id))
        await interaction.response.send_modal(_letters_form(table.game, interaction.id))

    @control("letters")
    async def letters_named(
        self, interaction: discord.Interaction, game: str, number: str, opening: str = ""
    ) -> None:
        boxes = filled_in(interaction)
        category = _category_in(self.table_of(game).game, boxes.get("category"))
        action = SpinWheel(
            *self.who_and_when(interaction),
            boxes["first"],
            boxes["other"],
            category,
            round=int(number),
        )
        await self._spin(interaction, self.table_of(game), action)

    @control("choose")
    async def category_chosen(
        self, interaction: discord.Interaction, game: str, number: str, category: str
    ) -> None:
        await self._choose(interaction, self.table_of(game), int(number), category)

    @control("choose-from")
    async def category_picked(
        self, interaction: discord.Interaction, game: str, number: str, place: str
    ) -> None:
        await self._choose(interaction, self.table_of(game), int(number), picked(interaction)[0])

    async def _choose(
        self, interaction: discord.Interaction, table: Table[Wordspin], number: int, value: str
    ) -> None:
        category = _category_in(table.game, value)
        action = SpinWheel(*self.who_and_when(interaction), category=category, round=number)
        await self._spin(interaction, table, action)

    async def _spin(
        self, interaction: discord.Interaction, table: Table[Wordspin], action: SpinWheel
    ) -> None:
        await self.answer(interaction, table, table.act(action), _what_was_spun)


def _category_in(game: Wordspin, typed: str | None) -> AnyCategory | None:
    """The rules refuse one of the bot's own that the game lacks, after their other checks."""
    if not typed:
        return None
    if category := named(typed, (*game.ring, *CATEGORIES)):
        return category
    raise Refusal(WordspinReason.NOT_IN_RING, ring=game.ring)


def _what_was_spun(game: Wordspin) -> Content | str:
    if game.phase is Phase.CHOOSING:
        return choice_prompt(game)
    return say("You spun **{spin}**.", spin=spin_title(game.round.spin))


def _letters_form(game: Wordspin, opening: int) -> ui.Modal:
    """A phone keeps a form's text by its id, so `opening` makes that new each time."""
    boxes: list[ui.Item[ui.Modal]] = [
        # Translators: the label of a box in a form holds 45 characters.
        ui.Label(
            text=say("Words start with this letter"),
            component=ui.TextInput(custom_id="first", max_length=3),
        ),
        ui.Label(
            text=say("Words contain this letter"),
            component=ui.TextInput(custom_id="other", max_length=3),
        ),
    ]
    # A larger ring is offered next, as Your Choice.
    if 1 < len(game.categories) <= MENU_OPTIONS:
        options = [menu_option(each) for each in game.categories]
        select: ui.Select[ui.Modal] = ui.Select(
            custom_id="category", options=options, required=False
        )
        boxes.append(ui.Label(text=say("Category"), component=select))
    return form(say("Name the spin"), round_control(game, "letters", opening), boxes)
