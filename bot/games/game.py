"""What every game has: seats, a clock, ballots and, in time, an ending."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random
from typing import Any, ClassVar, Self

from bot.games.ballots import Ballot
from bot.games.copying import changed
from bot.games.countdowns import Countdown
from bot.games.nights import Night
from bot.games.refusals import Refusal, TableReason
from bot.games.seats import Seat
from bot.words import ENGLISH, LANGUAGES, HouseRuling
from bot.words.own import ServerCategory

LOBBY_SECONDS = 10 * 60
IDLE_SECONDS = 24 * 60 * 60
# Longer than it takes four players to run out of time twice each.
SLOW_IDLE_SECONDS = 14 * IDLE_SECONDS


class EndReason(StrEnum):
    WON = "won"
    NO_SCORE = "no score"  # it was played out, but nobody had scored
    STOPPED = "stopped"
    AGREED = "agreed"  # everyone agreed to stop
    DESERTED = "deserted"
    NO_RIVAL = "no rival"  # none of those whose seats were kept came to play
    LOBBY_CLOSED = "lobby closed"
    IDLE = "idle"
    UNREACHABLE = "unreachable"  # its messages could not be posted
    FAULT = "fault"


class Cause(StrEnum):
    """Why a game's messages cannot be posted."""

    PERMISSIONS = "permissions"
    FORCED_PRIVATE = "forced private"
    THREAD_LOCKED = "thread locked"
    REFUSED = "refused"
    OUTAGE = "outage"
    CHANNEL_DELETED = "channel deleted"
    BOT_REMOVED = "bot removed"
    MESSAGES_DELETED = "messages deleted"


@dataclass(frozen=True, slots=True)
class Obstacle:
    cause: Cause
    lacking: tuple[str, ...] = ()
    """The permissions, by discord.py's names."""
    code: int | None = None
    """Discord's, for a refusal that has no plainer cause."""


@dataclass(frozen=True, slots=True)
class Ending:
    reason: EndReason
    at: float
    winners: tuple[int, ...] = ()
    by: int | None = None
    """Who stopped the game."""
    obstacle: Obstacle | None = None
    detail: str = ""
    """The obstacle as an English sentence, in a game that was saved in format 2."""


class Unrated(StrEnum):
    """Why a game changes no rating."""

    LONE_VOTE = "lone vote"
    RIVAL_REMOVED = "rival removed"
    MANUAL_SPINNER = "manual spinner"
    SPELLING_HELP = "spelling help"
    TEAMS = "teams"
    OWN_CATEGORY = "own category"
    TABLE_JUDGES = "table judges"
    COMPUTER = "computer"
    ALONE = "alone"

    @property
    def is_practice(self) -> bool:
        """Practice stays out of the stats too."""
        return self in (Unrated.LONE_VOTE, Unrated.RIVAL_REMOVED)


class Happening(StrEnum):
    JOINED = "joined"
    LEFT = "left"
    KICKED = "kicked"
    ABSENT = "absent"
    RESIGNED = "resigned"
    MADE_ROOM = "made room"  # a computer, for a person
    PLACED_LAST = "placed last"


@dataclass(frozen=True, slots=True)
class Notice:
    """A change of seats, to be announced in the channel."""

    happening: Happening
    player: int
    step: int = 0
    """The step of the game's clock in which it happened. Each step's notices share a message."""
    by: int | None = None
    """Who removed them."""


@dataclass(frozen=True, slots=True)
class StopRequest:
    """A player who is behind has asked the others to stop."""

    asker: int
    agreed: frozenset[int]
    refused_by: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    kind: ClassVar[str]
    """Names the game in its slash command and in the database."""
    title: ClassVar[str]
    most_seats: ClassVar[int]
    most_computers: ClassVar[int] = 15
    most_teams: ClassVar[int] = 0
    one_seat_each: ClassVar[bool] = False
    """Whether a person may sit at only one table of this game at a time."""

    id: int
    guild: int
    """Whose records it goes in: a server's id or, in a DM or group DM, that chat's id negated."""
    channel: int
    starter: int
    seed: int
    active_at: float
    by_token: bool = False
    """Whether the bot cannot post where it is played, and so speaks through interactions."""
    family_filter: bool = True
    overrides: frozenset[str] | None = None
    """The options that `start` set, which Play again keeps. None if that was not recorded."""
    night: Night = field(default_factory=Night)
    seats: tuple[Seat, ...] = ()
    departed: tuple[Seat, ...] = ()
    kicked: frozenset[int] = frozenset()
    expelled: frozenset[int] = frozenset()
    """Those of the kicked whom a moderator removed."""
    placed_last: frozenset[int] = frozenset()
    """Those who resigned, or kicked someone who was ahead of them."""
    stop_requests: tuple[StopRequest, ...] = ()
    notices: tuple[Notice, ...] = ()
    lead: int = 0
    """The `order` of the seat whose turn it is, to host or to play."""
    clock: Countdown = Countdown(LOBBY_SECONDS)  # noqa: RUF009 (immutable)
    opened_at: float | None = None
    """When the lobby appeared."""
    paused: bool = False
    paused_at: float | None = None
    """When the latest pause began."""
    resumed_step: int | None = None
    """The step of the clock in which it ended."""
    pause_broken: bool = False
    """Whether a player has had to end a long pause. If so, only a moderator may pause again."""
    ballots: tuple[Ballot, ...] = ()
    ballots_called: int = 0
    verdicts: tuple[HouseRuling, ...] = ()
    """What this game's ballots have taught. A verdict from two games becomes a house ruling."""
    self_judged: bool = False
    """Whether a lone voter has overruled the referee, which makes the game practice."""
    rival_removed: bool = False
    """Whether a player has cleared their own way to the win, which also makes it practice."""
    ending: Ending | None = None

    @property
    def language(self) -> str:
        """Its code."""
        return ENGLISH.code

    @property
    def in_lobby(self) -> bool:
        raise NotImplementedError

    @property
    def teams(self) -> range:
        """Their numbers, whether or not anyone is in them. Empty unless it is a game of teams."""
        return range(0)

    @property
    def word_lists(self) -> tuple[int, ...]:
        """The ids of the server's own categories whose lists its referee needs."""
        return ()

    @property
    def unrated_by_options(self) -> Unrated | None:
        return None

    @property
    def unrated(self) -> Unrated | None:
        """Why the game would change no rating, if it were won now."""
        if self.self_judged:
            return Unrated.LONE_VOTE
        if self.rival_removed:
            return Unrated.RIVAL_REMOVED
        if reason := self.unrated_by_options:
            return reason
        # One that is added later does not count, or whoever was losing would add one.
        if any(not (seat.is_person or seat.latecomer) for seat in self.entrants):
            return Unrated.COMPUTER
        return Unrated.ALONE if len(self.contenders) < 2 else None

    @property
    def entrants(self) -> list[Seat]:
        """Everyone who has played, whether or not they are still seated."""
        return [seat for seat in (*self.seats, *self.departed) if not seat.watching]

    @property
    def contenders(self) -> list[Seat]:
        """The people whom the result will place. Being kicked costs nothing."""
        return [seat for seat in self.entrants if seat.is_person and not self.was_kicked(seat)]

    @property
    def stop_request(self) -> StopRequest | None:
        """The one that is waiting for answers."""
        return next((each for each in self.stop_requests if each.refused_by is None), None)

    @property
    def in_chat(self) -> bool:
        return self.guild < 0

    @property
    def needs_buttons(self) -> bool:
        """Whether it is outside the bot's servers, so that every move must have a button."""
        return self.by_token or self.in_chat

    @property
    def is_slow(self) -> bool:
        """Whether its turns are so long that players come and go between them."""
        return False

    @property
    def clock_is_fixed(self) -> bool:
        """Whether this step's deadline holds through a pause or a restart."""
        return False

    @property
    def halted(self) -> bool:
        """Whether a pause has stopped the clock."""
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
        idle = SLOW_IDLE_SECONDS if self.is_slow else IDLE_SECONDS
        return min([self.active_at + idle, *(at for at in times if at is not None)])

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_person]

    @property
    def people_to_lead(self) -> list[Seat]:
        """Those who are known to be there, if any are."""
        people = self.people
        return [seat for seat in people if not seat.carried] or people

    @property
    def winners(self) -> tuple[int, ...]:
        return self.ending.winners if self.ending else ()

    @property
    def faulted(self) -> bool:
        """Whether a bug ended it, so that nothing else in it can be trusted."""
        return self.ending is not None and self.ending.reason is EndReason.FAULT

    def letters_of(self, text: str) -> str:
        return LANGUAGES[self.language].letters_of(text)

    def standing(self, seat: Seat) -> tuple[int, ...]:
        """Orders the players, higher being better. Equal standings share a place."""
        return (seat.player in self.winners, seat.position)

    def was_kicked(self, seat: Seat) -> bool:
        return seat.kicked or seat.player in self.kicked

    def seat_of(self, player: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def members_of(self, team: int) -> list[Seat]:
        return [seat for seat in self.seats if seat.team == team]

    def require_seat(self, player: int) -> Seat:
        if seat := self.seat_of(player):
            return seat
        raise Refusal(TableReason.KICKED if player in self.kicked else TableReason.NOT_SEATED)

    def last_seat_of(self, player: int) -> Seat:
        """Their seat, or the one that they gave up."""
        return next(seat for seat in (*self.seats, *self.departed) if seat.player == player)

    def with_seat(self, player: int, **changes: Any) -> Self:
        seats = (changed(seat, **changes) if seat.player == player else seat for seat in self.seats)
        return changed(self, seats=tuple(seats))

    def with_categories(self, own: Sequence[ServerCategory]) -> Self:
        """With those that its options call for, given the server's own. Raises `Refusal`."""
        return self

    def with_fresh_clock(self, at: float) -> Self:
        return self if self.clock_is_fixed else replace(self, clock=self.clock.restarted(at))

    def ended(
        self,
        reason: EndReason,
        at: float,
        winners: tuple[int, ...] = (),
        *,
        by: int | None = None,
        obstacle: Obstacle | None = None,
    ) -> Self:
        if reason is EndReason.WON and not any(s.total or s.position for s in self.entrants):
            reason, winners = EndReason.NO_SCORE, ()
        return replace(self, ending=Ending(reason, at, winners, by, obstacle), paused=False)

    def dice(self, purpose: str) -> Random:
        """Randomness that a replay repeats. Within one step, one purpose gives the same draws."""
        return Random(f"{self.seed}:{self.clock.step}:{purpose}")
