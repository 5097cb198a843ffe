"""Why an action was not taken. The cogs put each reason into words."""

from enum import Enum, auto


class Reason(Enum):
    """Each game has a subclass for the reasons that are its own."""


class TableReason(Reason):
    NO_GAME = auto()
    OTHER_GAME = auto()
    CHANNEL_BUSY = auto()
    GAME_OVER = auto()
    STALE = auto()
    NOT_SEATED = auto()
    ALREADY_SEATED = auto()
    TABLE_FULL = auto()
    ENOUGH_COMPUTERS = auto()
    NO_TEAMS = auto()
    NO_SUCH_TEAM = auto()
    ALREADY_IN_TEAM = auto()
    TEAM_IS_FIXED = auto()
    KICKED = auto()
    JUST_KICKED = auto()
    BARRED = auto()
    SERVER_BUSY = auto()
    NO_SUCH_PLAYER = auto()
    OWN_KICK = auto()
    NO_COMPUTER = auto()
    NOT_IN_CHARGE = auto()
    NO_LONGER_IN_CHARGE = auto()
    PLACED_LAST = auto()
    NOT_BEGUN = auto()
    BEHIND = auto()
    ALREADY_ASKED = auto()
    NOBODY_ASKED = auto()
    ONLY_RIVAL = auto()
    KICK_COSTS = auto()
    PAUSED = auto()
    TOO_SOON_TO_RESUME = auto()
    TOO_SOON_TO_STOP = auto()
    NO_MORE_PAUSES = auto()
    PLAY_ON_FIRST = auto()
    ALREADY_PAUSED = auto()
    NOT_PAUSED = auto()
    SAME_MOMENT = auto()
    NOTHING_TO_REPEAT = auto()
    CANNOT_PLAY_HERE = auto()
    FORCED_PRIVATE = auto()
    NOT_A_VOTER = auto()
    BALLOT_CLOSED = auto()
    NOT_IN_THREAD = auto()
    BUSY = auto()
    NOT_SAVED = auto()
    FAULT = auto()


class Refusal(Exception):
    """An ordinary outcome: the game is unchanged, and the player is told why."""

    def __init__(self, reason: Reason, **details: object) -> None:
        super().__init__(reason.name)
        self.reason = reason
        self.details = details
