"""What a player can do in Full Circle, and why they may be refused."""

from dataclasses import dataclass, field
from enum import auto

from bot.games.actions import PlayerAction
from bot.games.refusals import Reason


@dataclass(frozen=True, slots=True)
class Begin(PlayerAction):
    pass


@dataclass(frozen=True, slots=True)
class TurnAction(PlayerAction):
    turn: int | None = field(default=None, kw_only=True)
    """The turn whose button or form this came from."""


@dataclass(frozen=True, slots=True)
class Play(TurnAction):
    typed: str


@dataclass(frozen=True, slots=True)
class Pass(TurnAction):
    pass


@dataclass(frozen=True, slots=True)
class Appeal(TurnAction):
    typed: str


class FullCircleReason(Reason):
    TOO_FEW_PLAYERS = auto()
    ALREADY_BEGUN = auto()
    SEATS_FIXED = auto()
    NOT_PLAYING = auto()
    NOT_BEGUN = auto()
    NOT_YOUR_TURN = auto()
    TOO_LATE = auto()
    BALLOT_OPEN = auto()
    NOT_A_WORD = auto()
    FILTERED = auto()
    TOO_SHORT = auto()
    TOO_LONG = auto()
    WRONG_START = auto()
    NO_NEW_TILE = auto()
    ALREADY_PLAYED = auto()
    MISSING_TILES = auto()
    LONE_S = auto()
    ONE_AT_A_TIME = auto()
    PLAIN_FORM_ONLY = auto()
    BARRED = auto()
    BARRED_FOR_GOOD = auto()
    NO_MORE_APPEALS = auto()
    NEEDS_NO_APPEAL = auto()
    SECONDS_WHEN_SLOW = auto()
    SLOW_GAME_PAUSED = auto()
