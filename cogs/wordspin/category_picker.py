"""The page of a lobby's Options on which its categories are picked one by one."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord
from discord import ButtonStyle, ui

from bot.catalogue import number, say
from bot.games.actions import Order
from bot.games.orders import check_may_set_options
from bot.games.wordspin.actions import PickCategories
from bot.games.wordspin.state import Wordspin
from bot.store import Store
from bot.words.own import AnyCategory, OwnCategory, Prompt
from cogs.kit.answers import picked, tell_in_place
from cogs.kit.cog import control
from cogs.kit.content import YELLOW, Content, Control, Row, button, control_id
from cogs.kit.text import paragraphs
from cogs.table.categories import (
    CATEGORIES,
    menu_option,
    menus_of,
    named,
    own_categories,
    title_of,
    titles_in_text,
)
from cogs.table.game_cog import GameCog
from cogs.table.wording import unrated_line

_MOST_ROWS = 5
_ROOM_FOR_TITLES = 1500


def picker_button(game: Wordspin) -> Control:
    return button(
        say("Pick categories"), control_id(game.kind, "picker", game.id), ButtonStyle.primary
    )


@dataclass(eq=False)
class CategoryPicker(GameCog[Wordspin]):
    store: Store

    @control("picker")
    async def opened(self, interaction: discord.Interaction, game_id: str) -> None:
        game = self.table_of(game_id).game
        check_may_set_options(game, Order(*self._asker(interaction)))
        await tell_in_place(interaction, _page(game, await self._own(game)))

    @control("pick-categories")
    async def ticked(self, interaction: discord.Interaction, game_id: str, place: str) -> None:
        table = self.table_of(game_id)
        known = [*CATEGORIES, *await self._own(table.game), *Prompt]
        chosen: tuple[AnyCategory, ...] = tuple(c for c in known if c.value in picked(interaction))
        offered = _offered_by(
            interaction, control_id(self.family, "pick-categories", game_id, place)
        )
        game = (await table.act(PickCategories(*self._asker(interaction), offered, chosen))).after
        await tell_in_place(interaction, _page(game, await self._own(game)))

    async def _own(self, game: Wordspin) -> list[OwnCategory]:
        """The lobby's come first, even those that a manager has since replaced or removed."""
        held = [each for each in game.ring if isinstance(each, OwnCategory)]
        standing = await own_categories(self.store, game.guild)
        others = [c for c in standing if isinstance(c, OwnCategory) and c not in held]
        return [*held, *others]

    def _asker(self, interaction: discord.Interaction) -> tuple[float, int, bool]:
        return *self.who_and_when(interaction), interaction.permissions.manage_messages


def _offered_by(interaction: discord.Interaction, custom_id: str) -> frozenset[str]:
    """What the menu held when it was shown, which a manager may have changed since."""
    rows = interaction.message.components if interaction.message else []
    menus = [each for row in rows for each in getattr(row, "children", ())]
    return frozenset(o.value for each in menus if each.custom_id == custom_id for o in each.options)


def _page(game: Wordspin, own: Sequence[OwnCategory]) -> Content:
    prompts = [each for each in Prompt if each in game.ring or not named(title_of(each), own)]
    own_runs, prompt_runs = menus_of(own), menus_of(prompts)
    runs: list[tuple[str, Sequence[AnyCategory]]] = [
        (say("Built-in categories…"), list(CATEGORIES)),
        *(
            (say("This server's own…"), run)
            for run in own_runs[: _MOST_ROWS - 1 - len(prompt_runs)]
        ),
        *(
            (say("Prompts, such as {example}…", example=title_of(run[0])), run)
            for run in prompt_runs
        ),
    ]
    rows: list[Row] = [
        [
            ui.Select(
                placeholder=placeholder,
                custom_id=control_id(game.kind, "pick-categories", game.id, place),
                options=[menu_option(each, ticked=each in game.ring) for each in run],
                min_values=0,
                max_values=len(run),
            )
        ]
        for place, (placeholder, run) in enumerate(runs)
    ]
    rows.append([button(say("Back to options"), control_id(game.kind, "options", game.id))])
    description = paragraphs(
        say(
            "On the spinner ({total}): {categories}",
            total=number(len(game.ring)),
            categories=titles_in_text(game.ring, _ROOM_FOR_TITLES),
        ),
        say("Tick or untick them below. In a prompt, a word stands until you vote it out."),
        unrated_line(game),
    )
    embed = discord.Embed(
        title=say("🗂️ This game's categories"), description=description, colour=YELLOW
    )
    embed.set_footer(text=say("A change applies at once, and Play again keeps it."))
    return Content(embeds=[embed], rows=rows[:_MOST_ROWS])
