"""What Play again hands from one game to the next, as data."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.games.seats import Level, Seat


@dataclass(frozen=True, slots=True)
class Guest:
    """Someone who is named in a game where they may have no seat. The fields are a `Seat`'s."""

    player: int
    name: str
    level: Level | None = None
    computer_number: int = 1

    @classmethod
    def of(cls, seat: Seat) -> "Guest":
        """A computer's id changes from game to game, so its level and number stand for it."""
        player = seat.player if seat.is_person else 0
        return cls(player, seat.name, seat.level, seat.computer_number)

    @property
    def key(self) -> tuple[object, ...]:
        """The same all night, even if they change their name."""
        return (self.player, self.level, self.computer_number)


@dataclass(frozen=True, slots=True)
class NightScore:
    guest: Guest
    points: int


class Hindrance(StrEnum):
    """Why Play again did not keep a person's seat."""

    ELSEWHERE = "elsewhere"
    BARRED = "barred"
    NO_ROOM = "no room"


@dataclass(frozen=True, slots=True)
class LeftOut:
    guest: Guest
    why: Hindrance
    carried: bool = False
    """As on the seat that they had: whether they have yet to answer a ping."""


@dataclass(frozen=True, slots=True)
class Night:
    """The evening as it stood when a game's lobby opened."""

    games: int = 0
    """How many have counted."""
    scores: tuple[NightScore, ...] = ()
    """The highest first."""
    overrides: dict[str, dict[str, bool | int | str]] = field(default_factory=dict)
    """The options chosen for each kind of game, so that they outlast a game of another kind."""
    teams: dict[int, int] = field(default_factory=dict)
    """Each person's latest team, for the same reason."""
    called: tuple[int, ...] = ()
    """Whom the lobby pings, to say that their seat was kept."""
    left_out: tuple[LeftOut, ...] = ()
    """Those who did not fit are seated in the next game that has room."""

    def without(self, player: int) -> "Night":
        return replace(
            self,
            scores=tuple(each for each in self.scores if each.guest.player != player),
            teams={each: team for each, team in self.teams.items() if each != player},
            called=tuple(each for each in self.called if each != player),
            left_out=tuple(each for each in self.left_out if each.guest.player != player),
        )
