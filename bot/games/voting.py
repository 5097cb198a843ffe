"""Calling, marking and counting a game's ballots."""

from dataclasses import replace
from typing import TypeVar

from bot.games.actions import BallotAction, BallotShown, BallotVanished, PressVote, Recount, Vote
from bot.games.ballots import BALLOT_SECONDS, Ballot, Grounds, Motion, Outcome
from bot.games.game import Game
from bot.games.refusals import Refusal, TableReason
from bot.words import HouseRuling

G = TypeVar("G", bound=Game)

FEWEST_PEOPLE_TO_TEACH = 3


def call_ballot(
    game: G, word: str, motion: Motion, mover: int, voters: frozenset[int], grounds: Grounds
) -> G:
    """Opens a ballot, or queues it behind the one that is open on the same word."""
    letters = game.letters_of(word)
    must_wait = any(each.letters == letters and not each.is_settled for each in game.ballots)
    ballot = Ballot(
        number=game.ballots_called + 1,
        word=word,
        letters=letters,
        motion=motion,
        mover=mover,
        voters=voters,
        grounds=grounds,
        outcome=Outcome.WAITING if must_wait else Outcome.OPEN,
    )
    return replace(game, ballots=(*game.ballots, ballot), ballots_called=ballot.number)


def mark(game: G, action: BallotAction) -> G:
    """Reactions from outsiders, or on a closed ballot, change nothing."""
    ballot = next((each for each in game.ballots if each.number == action.ballot), None)
    if ballot is None or not ballot.is_open:
        if isinstance(action, PressVote):
            raise Refusal(TableReason.BALLOT_CLOSED)
        return game
    marked = _marked(ballot, action)
    for voter in {each.voter for each in marked.marks - ballot.marks}:
        game = game.with_seat(voter, acted=True)
    return with_ballot(game, marked)


def with_ballot(game: G, ballot: Ballot) -> G:
    ballots = (ballot if each.number == ballot.number else each for each in game.ballots)
    return replace(game, ballots=tuple(ballots))


def count_ballots(game: G, now: float | None) -> tuple[G, list[Ballot]]:
    """Closes and returns the ballots that are decided. Deadlines count only if `now` is given."""
    closed = []
    for ballot in game.ballots:
        time_is_up = now is not None and ballot.deadline is not None and now >= ballot.deadline
        if (counted := ballot.counted(time_is_up=time_is_up)) is not ballot:
            game = with_ballot(game, counted)
            closed.append(counted)
        elif now is not None and ballot.due is not None and now >= ballot.due:
            game = with_ballot(game, replace(ballot, warned=True))
    if any(ballot.carried and len(ballot.voters) == 1 for ballot in closed):
        game = replace(game, self_judged=True)
    return game, closed


def teach(game: G, ballot: Ballot, verdict: HouseRuling) -> G:
    """Keeps a carried ballot's verdict, if enough people were there for it to mean something."""
    if ballot.carried and len(ballot.voters) >= FEWEST_PEOPLE_TO_TEACH:
        return replace(game, verdicts=(*game.verdicts, verdict))
    return game


def _marked(ballot: Ballot, action: BallotAction) -> Ballot:
    match action:
        case Vote(mark=mark, added=added) if mark.voter in ballot.voters:
            return replace(ballot, marks=ballot.marks | {mark} if added else ballot.marks - {mark})
        case PressVote(mark=mark):
            if mark.voter not in ballot.voters:
                raise Refusal(TableReason.NOT_A_VOTER)
            others = {each for each in ballot.marks if each.voter != mark.voter}
            return replace(ballot, marks=frozenset({*others, mark}))
        case Recount(marks=marks):
            return replace(ballot, marks=frozenset(m for m in marks if m.voter in ballot.voters))
        case BallotVanished():
            return replace(ballot, deadline=None, warned=False)
        case BallotShown(at=at):
            reacted = {each.voter for each in ballot.marks}
            standing = {each for each in ballot.earlier_marks if each.voter not in reacted}
            return replace(
                ballot,
                deadline=at + BALLOT_SECONDS,
                warned=False,
                marks=frozenset(),
                earlier_marks=ballot.marks | standing,
            )
    return ballot
