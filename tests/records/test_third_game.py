"""A game that only describes itself gets `start`, Play again, settings and stats."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar

import discord
import pytest

from bot.games import registry, running
from bot.games.actions import TimeUp
from bot.games.game import EndReason, Game
from bot.games.options import Choice, Descriptor, Number, RoundWord
from cogs import wiring
from cogs.delivery.cards import Card
from cogs.kit.content import Content
from cogs.table.options import OptionWords
from cogs.table.presenter import Presenter


class Die(StrEnum):
    PLAIN = "plain"
    LOADED = "loaded"


@dataclass(frozen=True)
class Options:
    seconds: int = 5
    die: Die = Die.PLAIN


@dataclass(frozen=True, kw_only=True)
class Dice(Game):
    kind = "dice"
    title = "Dice"
    most_seats = 2
    in_lobby = True

    options: Options = field(default_factory=Options)


def step(game, action, referee):
    def apply(game, action, referee):
        return running.apply_common(game, action)

    return running.take_step(game, action, referee, apply, lambda game, *_: game)


class DicePresenter(Presenter):
    game_type = Dice
    option_words: ClassVar = {
        "seconds": OptionWords("Seconds", "Time to throw", "Dice: time to throw"),
        "die": OptionWords("Die", "The die", "Dice: the die", {each: each.name for each in Die}),
    }
    status = rules = score = None

    def cards(self, game):
        return [Card("lobby", lambda moment: Content(embeds=[discord.Embed(title="Dice")]))]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    descriptor = Descriptor(
        game_type=Dice,
        step=step,
        options_type=Options,
        options=(Number("seconds", 5, least=1, most=9), Choice("die", Die.PLAIN)),
        setting_prefix="dice_",
        round_word=RoundWord.TURN,
    )
    monkeypatch.setitem(registry.DESCRIPTORS, "dice", descriptor)
    monkeypatch.setitem(registry.GAMES, "dice", Dice)
    monkeypatch.setitem(wiring.GAME_COGS, DicePresenter(), lambda services, presenter: [])


async def test_a_third_game_needs_no_edit_to_settings_or_start(server):
    mo, ada = server.mo, server.ada
    page = await mo.press("settings:dice", await mo.use("wordspin settings"))
    await mo.submit(await mo.press("edit-numbers", page), "7")
    await server.restart()
    await ada.use("dice start", die="loaded")
    assert server.game.options == Options(7, Die.LOADED)

    await ada.use("dice stop")
    await mo.use("wordspin settings", dice_seconds=2, dice_die="plain")
    await ada.use("dice play-again")
    assert server.game.options == Options(2, Die.LOADED)
    assert "Dice" in await ada.use("dice stats")


@pytest.mark.parametrize(("is_slow", "days"), [(False, 1), (True, 14)])
def test_an_idle_third_game_is_woken_only_when_it_is_time_to_close(monkeypatch, is_slow, days):
    monkeypatch.setattr(Dice, "is_slow", is_slow)
    game = Dice(id=1, guild=2, channel=3, starter=4, seed=5, active_at=0)
    assert game.due == days * 24 * 60 * 60
    assert step(game, TimeUp(game.due), None).ending.reason is EndReason.IDLE
