"""What a player can do in Wordspin, and why they may be refused."""

from dataclasses import dataclass, field
from enum import auto

from bot.games.actions import Order, PlayerAction
from bot.games.ballots import Motion
from bot.games.refusals import Reason
from bot.words.own import AnyCategory
from bot.words.typed import Stroke


@dataclass(frozen=True, slots=True)
class RoundAction(PlayerAction):
    round: int | None = field(default=None, kw_only=True)
    """The round whose button or form this came from."""


@dataclass(frozen=True, slots=True)
class SpinWheel(RoundAction):
    """The Host spins, names a manual spin or, with a category alone, answers Your Choice."""

    first: str | None = None
    other: str | None = None
    category: AnyCategory | None = None


@dataclass(frozen=True, slots=True)
class OpenForm(RoundAction):
    pass


@dataclass(frozen=True, slots=True)
class WriteWords(RoundAction):
    strokes: tuple[Stroke, ...]
    by_form: bool = False
    message: int | None = None
    """The DM. Sent again, it is an edit or, with no strokes, a deletion."""
    inbox: int | None = None


@dataclass(frozen=True, slots=True)
class Done(RoundAction):
    pass


@dataclass(frozen=True, slots=True)
class Ready(RoundAction):
    pass


@dataclass(frozen=True, slots=True)
class BeginDispute(RoundAction):
    """The player is looking for a word to dispute, or choosing what to say of it."""


@dataclass(frozen=True, slots=True)
class Dispute(RoundAction):
    word: str
    motion: Motion


@dataclass(frozen=True, slots=True)
class PickCategories(Order):
    """In a lobby, from a menu that offers only some of the categories."""

    offered: frozenset[str]
    """Their values."""
    picked: tuple[AnyCategory, ...]


class WordspinReason(Reason):
    NO_OWN_CATEGORIES = auto()
    CATEGORIES_WITHOUT_CLASSIC = auto()
    EMPTY_RING = auto()
    FULL_RING = auto()
    NOT_IN_RING = auto()
    HOST_CHOOSES = auto()
    NOT_HOST = auto()
    HOST_BEGINS = auto()
    ALREADY_SPUN = auto()
    SPINNER_NOT_MANUAL = auto()
    NAME_THE_LETTERS = auto()
    NOT_A_LETTER = auto()
    PICK_A_CATEGORY = auto()
    NO_MINUTE = auto()
    TOO_LATE = auto()
    MINUTE_OVER = auto()
    NOTHING_TO_FINISH = auto()
    NO_REVEAL = auto()
    REVIEW_OVER = auto()
    SAT_OUT = auto()
    NOT_REVEALED = auto()
    MASKED = auto()
    NO_CATEGORY = auto()
    NO_MORE_MOTIONS = auto()
    NO_MORE_BALLOTS = auto()
    BALLOTS_KEPT = auto()
    ALREADY_ON_BALLOT = auto()
    SETTLED = auto()
    SCORES_NOTHING = auto()
    ALREADY_OUTSIDE = auto()
    ALREADY_INSIDE = auto()
    ALREADY_SPELT = auto()
