"""What a finished game means for its players' records."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce

from bot.games.game import EndReason, Game
from bot.games.seats import BEST_WORDS_KEPT, Tally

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
    """None unless the game was played to a win."""
    if game.ending is None or game.ending.reason is not EndReason.WON:
        return None
    everyone = [seat for seat in (*game.seats, *game.departed) if not seat.watching]
    placings = tuple(
        Placing(
            seat.player,
            place=1 + sum(game.standing(rival) > game.standing(seat) for rival in everyone),
            won=seat.player in game.winners and not game.self_judged,
            tally=seat.tally,
        )
        for seat in everyone
        # Otherwise whoever may kick could turn any loss into a rated win.
        if seat.is_person and seat.player not in game.kicked
    )
    only_people = all(seat.is_person for seat in everyone)
    fair = game.can_be_rated and only_people and not game.self_judged
    rated = fair and len(placings) > 1
    return Result(game.id, game.guild, game.kind, game.ending.at, placings, rated)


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
