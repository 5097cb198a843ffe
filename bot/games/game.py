"""What every game has: seats, a clock, ballots and, in time, an ending."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Any, ClassVar, Self

from bot.games.ballots import Ballot
from bot.games.clocks import Clock
from bot.games.refusals import Refusal, TableReason
from bot.games.seats import Seat
from bot.words import HouseRuling

LOBBY_SECONDS = 10 * 60
IDLE_SECONDS = 24 * 60 * 60


class EndReason(StrEnum):
    WON = "won"
    STOPPED = "stopped"
    DESERTED = "deserted"
    LOBBY_CLOSED = "lobby closed"
    IDLE = "idle"
    UNREACHABLE = "unreachable"  # its messages could not be posted
    FAULT = "fault"


@dataclass(frozen=True, slots=True)
class Ending:
    reason: EndReason
    at: float
    winners: tuple[int, ...] = ()
    detail: str = ""


class Happening(StrEnum):
    JOINED = "joined"
    LEFT = "left"
    KICKED = "kicked"
    ABSENT = "absent"


@dataclass(frozen=True, slots=True)
class Notice:
    """A change of seats that the game's next message should mention."""

    happening: Happening
    player: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    kind: ClassVar[str]
    """Names the game in its slash command and in the database."""
    title: ClassVar[str]
    most_seats: ClassVar[int]
    one_seat_each: ClassVar[bool] = False
    """Whether a person may sit at only one table of this game at a time."""

    id: int
    guild: int
    channel: int
    starter: int
    seed: int
    active_at: float
    family_filter: bool = True
    overrides: frozenset[str] | None = None
    """The options that `start` set, which Play again keeps. None if that was not recorded."""
    seats: tuple[Seat, ...] = ()
    departed: tuple[Seat, ...] = ()
    kicked: frozenset[int] = frozenset()
    expelled: frozenset[int] = frozenset()
    """Those of the kicked whom a moderator removed."""
    notices: tuple[Notice, ...] = ()
    lead: int = 0
    """The rank of the seat whose turn it is, to host or to play."""
    clock: Clock = Clock(LOBBY_SECONDS)  # noqa: RUF009 (immutable)
    paused: bool = False
    ballots: tuple[Ballot, ...] = ()
    ballots_called: int = 0
    verdicts: tuple[HouseRuling, ...] = ()
    """What this game's ballots have taught. A verdict from two games becomes a house ruling."""
    self_judged: bool = False
    """Whether a lone voter has overruled the referee, which keeps a win out of the records."""
    ending: Ending | None = None

    @property
    def in_lobby(self) -> bool:
        raise NotImplementedError

    @property
    def can_be_rated(self) -> bool:
        """Whether the game's options allow a rating."""
        return True

    @property
    def clock_is_fixed(self) -> bool:
        """Whether this step's deadline holds through a pause or a restart."""
        return False

    @property
    def halted(self) -> bool:
        return self.paused and not self.clock_is_fixed

    @property
    def clock_due(self) -> float | None:
        """When the running clock next needs attention."""
        return self.clock.deadline

    @property
    def due(self) -> float | None:
        """When the game must next be told that time is up. None only once it is over."""
        if self.ending:
            return None
        times = [ballot.due for ballot in self.ballots]
        times.append(None if self.halted else self.clock_due)
        return min([self.active_at + IDLE_SECONDS, *(at for at in times if at is not None)])

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_person]

    @property
    def winners(self) -> tuple[int, ...]:
        return self.ending.winners if self.ending else ()

    @property
    def faulted(self) -> bool:
        """Whether a bug ended it, so that nothing else in it can be trusted."""
        return self.ending is not None and self.ending.reason is EndReason.FAULT

    def standing(self, seat: Seat) -> tuple[int, ...]:
        """Orders the players, higher being better. Equal standings share a place."""
        return (seat.player in self.winners, seat.position)

    def seat_of(self, player: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def require_seat(self, player: int) -> Seat:
        if seat := self.seat_of(player):
            return seat
        raise Refusal(TableReason.NOT_SEATED)

    def last_seat_of(self, player: int) -> Seat:
        """Their seat, or the one that they gave up."""
        return next(seat for seat in (*self.seats, *self.departed) if seat.player == player)

    def with_seat(self, player: int, **changes: Any) -> Self:
        seats = (replace(seat, **changes) if seat.player == player else seat for seat in self.seats)
        return replace(self, seats=tuple(seats))

    def ended(
        self, reason: EndReason, at: float, winners: tuple[int, ...] = (), detail: str = ""
    ) -> Self:
        return replace(self, ending=Ending(reason, at, winners, detail), paused=False)

    def dice(self, purpose: str) -> Random:
        """Randomness that a replay of the same actions repeats."""
        return Random(f"{self.seed}:{self.clock.step}:{purpose}")
