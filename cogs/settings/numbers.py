"""The numbers that a game may be started with, and the range of each."""

import re
from dataclasses import dataclass

from discord import app_commands

from bot.games.refusals import Refusal
from cogs.settings.access import SettingsReason


@dataclass(frozen=True, slots=True)
class Number:
    label: str
    least: int
    most: int

    def read(self, typed: str) -> int:
        """Takes "60", and "60 seconds" too."""
        digits = re.fullmatch(r"\s*(\d{1,6})\s*(s|secs?|seconds|spaces|points)?\.?\s*", typed, re.I)
        if not digits or not self.least <= int(digits[1]) <= self.most:
            raise Refusal(
                SettingsReason.OUT_OF_RANGE, label=self.label, least=self.least, most=self.most
            )
        return int(digits[1])


_LENGTH = Number("Wordspin: spaces to Finish", 5, 100)
_MINUTE = Number("Wordspin: seconds to write", 20, 180)
_TARGET = Number("Full Circle: points to win", 10, 60)
_TURN = Number("Full Circle: seconds a turn", 20, 600)

NUMBERS = {
    "length": _LENGTH,
    "seconds": _MINUTE,
    "fullcircle_target": _TARGET,
    "fullcircle_seconds": _TURN,
}

# As the options of commands, whose ranges Discord enforces.
BoardLength = app_commands.Range[int, _LENGTH.least, _LENGTH.most]
WritingSeconds = app_commands.Range[int, _MINUTE.least, _MINUTE.most]
TargetPoints = app_commands.Range[int, _TARGET.least, _TARGET.most]
TurnSeconds = app_commands.Range[int, _TURN.least, _TURN.most]
