"""Buttons that do what commands do, for players who have not added the app and so have none."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.catalogue import say, translatable
from bot.games.game import Game
from cogs.kit.content import Button, Content, Control, Row, button, control_id
from cogs.kit.text import lines
from cogs.table.wording import privacy_button

_BUTTONS_IN_A_ROW = 5
_COMMAND = re.compile(r"`/(\w+) ([\w-]+)`")
_BY_COMMAND = {
    # Translators: a button that leads to the game's status, leaving, pausing and so on.
    "status": ("menu", translatable("More…")),
    "start": ("again", translatable("Play again")),
    "join": ("join", translatable("Join")),
    "begin": ("begin", translatable("Begin")),
    "add-computer": ("add-computer", translatable("Add computer")),
    "leave": ("leave", translatable("Leave")),
    "pause": ("pause", translatable("Pause")),
    "resume": ("resume", translatable("Resume")),
    "stop": ("stop", translatable("Stop the game")),
    "stats": ("stats", translatable("My stats")),
    "settings": ("settings", translatable("Settings")),
}
"""The verb and the label of the button that does the same."""
_NAME_THEIR_GAME = {"join", "begin", "add-computer", "stop"}


def menu_rows(game: Game, player: int) -> list[Row]:
    like = partial(_button_for, game.kind, game=game)
    orders = []
    if not game.ending and game.seat_of(player):
        orders.append(like("leave"))
        if not game.in_lobby:
            orders.append(button(say("Resign"), control_id(game.kind, "stop", game.id, "resign")))
    if not game.ending:
        orders += [like("resume" if game.paused else "pause"), like("stop")]
    leaderboard = button(say("Leaderboard"), control_id(game.kind, "leaderboard", "all-time", 1))
    return [orders, [like("stats"), leaderboard, privacy_button()]]


def with_menu_button(content: Content, game: Game) -> Content:
    return _with_buttons(content, [_button_for(game.kind, "status", game)])


def with_command_buttons(content: Content, game: Game | None) -> Content:
    """Adds a button for each command that it names. `game` is the one in the channel."""
    text = lines(content.text, *(embed.description for embed in content.embeds))
    buttons = [
        _button_for(family, command, game)
        for family, command in dict.fromkeys(_COMMAND.findall(text))
        if command in _BY_COMMAND and (game or command not in _NAME_THEIR_GAME)
    ]
    return _with_buttons(content, buttons)


def with_plea_for_a_press(content: Content, game: Game) -> Content:
    """For the last message that could be posted, since a press brings a token for the next."""
    plea = say("⏸️ Discord lets me post again only after a press. Anyone can press **Carry on**.")
    carry_on = button(
        say("Carry on"), control_id(game.kind, "carry-on", game.id), ButtonStyle.primary
    )
    return _with_buttons(replace(content, text=lines(content.text, plea)), [carry_on])


def _button_for(family: str, command: str, game: Game | None) -> Control:
    verb, label = _BY_COMMAND[command]
    details = [game.id] if game and command in _NAME_THEIR_GAME else []
    return button(say(label), control_id(family, verb, *details))


def _with_buttons(content: Content, buttons: Sequence[Control]) -> Content:
    """Leaves out any that it has, since Discord refuses two controls with one id."""
    rows = [list(row) for row in content.rows if row]
    has = {control.custom_id for row in rows for control in row}
    for new in (each for each in buttons if each.custom_id not in has):
        last = rows[-1] if rows else []
        if 0 < len(last) < _BUTTONS_IN_A_ROW and isinstance(last[0], Button):
            last.append(new)
        else:
            rows.append([new])
    return replace(content, rows=rows)
