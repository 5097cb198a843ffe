"""What a finished game means for its players' records."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce

from bot.games.game import EndReason, Game
from bot.games.seats import BEST_WORDS_KEPT, Seat, Tally

FIRST_RATING = 1000
_POINTS_PER_MU = 20
# Doubt about a player never grows, so an outright win never lowers a rating.
_MODEL = PlackettLuce(limit_sigma=True)


@dataclass(frozen=True, slots=True)
class Placing:
    player: int
    place: int
    won: bool
    tally: Tally


@dataclass(frozen=True, slots=True)
class Result:
    game: int
    guild: int
    kind: str
    at: float
    placings: tuple[Placing, ...]
    """Every person who played, those who left included, but not those who were kicked."""
    rated: bool


@dataclass(frozen=True, slots=True)
class Skill:
    """openskill's estimate of a player, and its doubt."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """The cautious end of the estimate, so that one lucky game does not top the board."""
        return round(FIRST_RATING + _POINTS_PER_MU * (self.mu - 3 * self.sigma))


def result_of(game: Game) -> Result | None:
    """None unless the game was played to a win, and was not practice."""
    if game.ending is None or game.ending.reason is not EndReason.WON:
        return None
    if (unrated := game.unrated) and unrated.is_practice:
        return None

    def merit(seat: Seat) -> tuple[int, ...]:
        if seat.player in game.placed_last:
            return (False,)
        return (True, seat.player in game.winners, *game.standing(seat))

    contenders = game.contenders
    placings = tuple(
        Placing(
            seat.player,
            place=1 + sum(merit(rival) > merit(seat) for rival in contenders),
            won=seat.player in game.winners and seat.player not in game.placed_last,
            tally=seat.tally,
        )
        for seat in contenders
    )
    return Result(game.id, game.guild, game.kind, game.ending.at, placings, unrated is None)


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [Skill(player.mu, player.sigma) for [player] in rated]


def combined(earlier: Tally, later: Tally) -> Tally:
    by_worth = sorted((*earlier.best, *later.best), key=lambda w: (-w.points, -len(w.word)))
    best = [w for n, w in enumerate(by_worth) if all(w.word != b.word for b in by_worth[:n])]
    return Tally(
        earlier.rounds + later.rounds,
        earlier.points + later.points,
        dict(Counter(earlier.by_category) + Counter(later.by_category)),
        tuple(best[:BEST_WORDS_KEPT]),
    )
