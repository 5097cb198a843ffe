"""Putting a word that only the dictionary refuses to a ballot."""

from dataclasses import replace

from bot.games import voting
from bot.games.ballots import Grounds, Motion, Outcome
from bot.games.fullcircle import checking, turns
from bot.games.fullcircle.actions import Appeal, FullCircleReason
from bot.games.fullcircle.state import Event, EventKind, FullCircle, Phase
from bot.games.patience import LEFT_AFTER_ABSENCE
from bot.games.refusals import Refusal
from bot.words import HouseRuling, Referee

FEWEST_SECONDS_GIVEN_BACK = 10


def appeal(game: FullCircle, action: Appeal, referee: Referee) -> FullCircle:
    word = checking.fitting_move(game, action.typed, referee).word
    if not (bar := referee.bar(word)):
        raise Refusal(FullCircleReason.NEEDS_NO_APPEAL, word=word)
    if game.appealed:
        raise Refusal(FullCircleReason.NO_MORE_APPEALS)
    fewest = LEFT_AFTER_ABSENCE if game.is_slow else FEWEST_SECONDS_GIVEN_BACK
    left = max(game.clock.ends(action.at) - action.at, fewest)
    game = replace(game, phase=Phase.APPEAL, appealed=True, seconds_left=left, ballots=())
    voters = frozenset(seat.player for seat in game.people)
    grounds = Grounds(bar=bar)
    return voting.call_ballot(game, word, Motion.IN_DICTIONARY, action.player, voters, grounds)


def count_ballot(game: FullCircle, now: float | None) -> FullCircle:
    """An appeal falls if whoever made it leaves."""
    ballot = game.ballots[-1]
    if ballot.is_open and not game.seat_of(ballot.mover):
        return voting.with_ballot(game, replace(ballot, outcome=Outcome.WITHDRAWN))
    game, closed = voting.count_ballots(game, now)
    for ballot in closed:
        game = voting.teach(game, ballot, HouseRuling(ballot.letters, None, True, dictionary=True))
    return game


def follow_ballot(game: FullCircle, at: float, referee: Referee) -> FullCircle:
    """Lays the word, or gives the turn back on a new step, whose message goes below the ballot."""
    ballot = game.ballots[-1]
    if ballot.is_open:
        return game
    if ballot.carried:
        move = game.position.move(ballot.letters)
        return turns.play(game, move, at, referee)
    game = game.with_news_told().with_news(Event(EventKind.APPEAL_FAILED, refused=ballot.word))
    return replace(game, phase=Phase.TURN, clock=game.clock.next(game.seconds_left))
