"""A game of Full Circle, as data."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import ClassVar, Self

from bot.games.fullcircle.actions import FullCircleReason
from bot.games.fullcircle.moves import Move, Position
from bot.games.fullcircle.tiles import Tiles
from bot.games.game import Game, Notice
from bot.games.patience import DAY, HOUR
from bot.games.refusals import Reason, Refusal, TableReason
from bot.games.seats import Seat, in_turn_from
from bot.words import ENGLISH

FEWEST_PLAYERS = 2
WARNING_SECONDS = 10
SLOW_TURN_SECONDS = DAY
REMINDER_SECONDS = 4 * HOUR
FIRST_MOVE_HELD_SECONDS = 20
TIMEOUTS_ALLOWED = 1
MOST_FRESH_POOLS = 3


class Phase(StrEnum):
    LOBBY = "lobby"
    TURN = "turn"
    APPEAL = "appeal"


class Rules(StrEnum):
    PRINTED = "printed"
    EVEN = "even"
    """Once someone reaches the target the round is played out, and nobody loses points in it."""


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"


@dataclass(frozen=True, slots=True)
class Options:
    target: int = 20
    seconds: int = 90
    rules: Rules = Rules.PRINTED
    pace: Pace = Pace.LIVE
    language: str = ENGLISH.code

    def moot(self) -> dict[str, Reason]:
        return {"seconds": FullCircleReason.SECONDS_WHEN_SLOW} if self.pace is Pace.SLOW else {}


@dataclass(frozen=True, slots=True)
class LastWord:
    """The word after the red marker."""

    word: str
    player: int
    s_overlooked: bool
    """Whether its player left an S in the pool, which frees the next player to add it."""


class EventKind(StrEnum):
    GOES_FIRST = "goes first"
    WORD = "word"
    PASS = "pass"
    TIMEOUT = "timeout"
    ALL_PASSED = "all passed"
    NO_LEGAL_MOVE = "no legal move"
    APPEAL_FAILED = "appeal failed"
    RESUMED = "resumed"
    MOVER_GONE = "mover gone"
    NOT_BACK = "not back"


@dataclass(frozen=True, slots=True)
class Event:
    """Who goes first, a turn that was taken, or the reason for a fresh pool or a new message."""

    kind: EventKind
    player: int | None = None
    move: Move | None = None
    loser: int | None = None
    """The opponent whose word was built on."""
    lost: int = 0
    deadline: float | None = None
    """The one that a timeout missed."""
    seat_at_risk: bool = False
    """Whether one more timeout loses the seat."""
    refused: str = ""
    """The word of an appeal that failed."""


@dataclass(frozen=True, slots=True)
class Bulletin:
    """What one step's message has to tell."""

    step: int
    turn: int
    news: tuple[Event, ...]
    notices: tuple[Notice, ...] = ()
    """Only in a game saved in format 2, whose turns told of changes of seats themselves."""


@dataclass(frozen=True, slots=True)
class Missed:
    """A better word than the one that a person played."""

    player: int
    move: Move
    after: str


@dataclass(frozen=True, slots=True)
class Turn:
    """What is remembered of a turn. Seats go by their `order`."""

    mover: int
    pegs: dict[int, int]
    """Everyone's points after it."""
    taken: int = 0
    """What it cost the last word's player."""


@dataclass(frozen=True, slots=True, kw_only=True)
class FullCircle(Game):
    kind: ClassVar[str] = "fullcircle"
    title: ClassVar[str] = "Full Circle"
    most_seats: ClassVar[int] = 4

    options: Options = field(default_factory=Options)
    phase: Phase = Phase.LOBBY
    due_first: tuple[int, ...] = ()
    """Of these, the first who is seated goes first. See `lasting_id`."""
    first_order: int = 0
    tiles: Tiles = field(default_factory=Tiles)
    last_word: LastWord | None = None
    """None until the first word, and again after a fresh pool."""
    played: frozenset[str] = frozenset()
    """Every word of this game, since none may be played twice."""
    turn: int = 0
    appealed: bool = False
    """Whether this turn's one appeal has been made."""
    seconds_left: float = 0
    """What the turn's clock showed when an appeal stopped it."""
    passed: frozenset[int] = frozenset()
    """Who has passed since the last word or fresh pool."""
    fresh_pools: int = 0
    """Since the last word."""
    news: tuple[Event, ...] = ()
    """What the newest message tells: mostly a person's turn, and all that followed from it."""
    last_bulletin: Bulletin | None = None
    """Kept so that its message can lose its buttons and still tell its part of the game."""
    missed: Missed | None = None
    history: tuple[Turn, ...] = ()
    """It lacks any turn that an earlier version played."""
    reminded_turn: int = 0
    """The last turn of a slow game whose player was reminded."""

    @property
    def language(self) -> str:
        return self.options.language

    @property
    def in_lobby(self) -> bool:
        return self.phase is Phase.LOBBY

    @property
    def is_slow(self) -> bool:
        return self.options.pace is Pace.SLOW

    @property
    def turn_seconds(self) -> int:
        return SLOW_TURN_SECONDS if self.is_slow else self.options.seconds

    @property
    def warning_seconds(self) -> int:
        return REMINDER_SECONDS if self.is_slow else WARNING_SECONDS

    @property
    def owes_reminder(self) -> bool:
        """Never where the bot speaks through tokens, which do not last that long."""
        is_late = self.phase is Phase.TURN and self.clock.warned and self.reminded_turn != self.turn
        return is_late and self.is_slow and not (self.by_token or self.paused or self.ending)

    @property
    def clock_due(self) -> float | None:
        deadline = self.clock.deadline
        if self.phase is Phase.TURN and deadline is not None and not self.clock.warned:
            return deadline - self.warning_seconds
        return None if self.phase is Phase.APPEAL else deadline

    @property
    def mover(self) -> Seat:
        """Whose turn it is."""
        return in_turn_from(self.seats, self.lead)[0]

    @property
    def holds_first_move(self) -> bool:
        """Whether it is due to someone who may have gone to bed, and so waits only briefly."""
        is_first = self.turn == 1 and self.mover.carried and not self.is_slow
        return is_first and not all(seat.carried for seat in self.seats)

    @property
    def position(self) -> Position:
        if (last := self.last_word) is None:
            return Position(self.tiles.pool, played=self.played)
        return Position(self.tiles.pool, last.word, last.s_overlooked, self.played)

    @property
    def target_reached(self) -> bool:
        return any(seat.position >= self.options.target for seat in self.seats)

    @property
    def in_last_round(self) -> bool:
        """Whether the target is reached, but the even rules still owe someone a turn."""
        turns_taken = {seat.tally.rounds for seat in self.seats}
        return self.options.rules is Rules.EVEN and self.target_reached and len(turns_taken) > 1

    @property
    def exposed(self) -> Seat | None:
        """Who loses points if the mover builds on the last word."""
        last = self.last_word
        # Nobody can build on the last seat's last word, so the others' last words are safe too.
        if last is None or last.player == self.mover.player or self.in_last_round:
            return None
        return self.seat_of(last.player)

    @property
    def bulletin(self) -> Bulletin:
        return Bulletin(self.clock.step, self.turn, self.news)

    @property
    def due_first_next(self) -> tuple[int, ...]:
        """Going first is a large advantage, so the next game passes it on."""
        if self.in_lobby:
            return self.due_first
        people_who_left = [seat for seat in self.departed if seat.is_person]
        seats = in_turn_from([*self.seats, *people_who_left], self.first_order + 1)
        return tuple(map(self.lasting_id, seats))

    def require_seat(self, player: int) -> Seat:
        """Once the game has begun, it is no use telling a bystander to join."""
        if not (self.in_lobby or self.seat_of(player) or player in self.kicked):
            raise Refusal(FullCircleReason.NOT_PLAYING)
        return Game.require_seat(self, player)

    def check_not_paused(self) -> None:
        if self.paused:
            raise Refusal(FullCircleReason.SLOW_GAME_PAUSED if self.is_slow else TableReason.PAUSED)

    def lasting_id(self, seat: Seat) -> int:
        """Names a player from one game to the next: a computer by its place among the computers."""
        if seat.is_person:
            return seat.player
        return [each for each in self.seats if not each.is_person].index(seat)

    def trail_of(self, seat: Seat) -> dict[int, int]:
        """Their points after each turn for which they were seated."""
        turns = enumerate(self.history, start=1)
        return {number: turn.pegs[seat.order] for number, turn in turns if seat.order in turn.pegs}

    def with_news(self, event: Event) -> Self:
        return replace(self, news=(*self.news, event))

    def with_news_told(self) -> Self:
        """The next message tells only of what happens from here on."""
        seats = tuple(seat.moved_to(seat.position) for seat in self.seats)
        return replace(self, news=(), seats=seats)
