"""The Host's spin."""

import discord
from discord import app_commands, ui

from bot.catalogue import say, translatable
from bot.games.refusals import Refusal, TableReason
from bot.games.wordspin.actions import SpinWheel
from bot.games.wordspin.spinning import check_may_spin
from bot.games.wordspin.state import Mode, Phase, Spinner, Wordspin
from bot.tables import Table
from bot.words import Category
from cogs.kit.answers import filled_in
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, form
from cogs.table.categories import CATEGORIES
from cogs.table.game_cog import GameCog
from cogs.wordspin.turn_card import choice_prompt
from cogs.wordspin.wording import round_control, spin_title

_CATEGORIES = [
    app_commands.Choice(name=words.title, value=category.value)
    for category, words in CATEGORIES.items()
]


class Spinning(GameCog[Wordspin]):
    @slash(translatable("Spin, if you are the Host"))
    @app_commands.describe(
        first=translatable("Manual spinner: the letter that words start with"),
        other=translatable("Manual spinner: the letter that words contain"),
        category=translatable("Manual spinner, or your answer to Your Choice"),
    )
    @app_commands.choices(category=_CATEGORIES)
    async def spin(
        self,
        interaction: discord.Interaction,
        first: str | None = None,
        other: str | None = None,
        category: str | None = None,
    ) -> None:
        chosen = Category(category) if category else None
        action = SpinWheel(*self.who_and_when(interaction), first, other, chosen)
        await self._spin(interaction, self.table_here(interaction), action)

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
        category = Category(boxes["category"]) if boxes.get("category") else None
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
        at, player = self.who_and_when(interaction)
        action = SpinWheel(at, player, category=Category(category), round=int(number))
        await self._spin(interaction, self.table_of(game), action)

    async def _spin(
        self, interaction: discord.Interaction, table: Table[Wordspin], action: SpinWheel
    ) -> None:
        await self.answer(interaction, table, table.act(action), _what_was_spun)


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
    if game.options.mode is Mode.CLASSIC:
        options = [discord.SelectOption(label=say(c.name), value=c.value) for c in _CATEGORIES]
        select: ui.Select[ui.Modal] = ui.Select(
            custom_id="category", options=options, required=False
        )
        boxes.append(ui.Label(text=say("Category"), component=select))
    return form(say("Name the spin"), round_control(game, "letters", opening), boxes)
