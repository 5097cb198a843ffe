"""An appeal's ballot, in words."""

from dataclasses import replace
from functools import partial

from bot.catalogue import plural, say, spoken, translatable
from bot.games.ballots import Ballot
from bot.games.fullcircle.state import FullCircle
from bot.games.patience import SLOW
from bot.words import Bar, load_referee
from cogs.delivery.cards import Card, Moment
from cogs.kit.content import Content
from cogs.kit.text import lines
from cogs.table.ballots import Question, ballot_cards
from cogs.table.names import mention_of

_GROUNDS = {
    # Translators: these follow a word and a colon, as in "PARIS: it is a proper noun".
    Bar.PROPER_NOUN: translatable("it is a proper noun"),
    Bar.ABBREVIATION: translatable("it is an abbreviation"),
    Bar.AFFIX: translatable("it is only a prefix or a suffix"),
    Bar.PUNCTUATED: translatable("it needs a hyphen, an apostrophe or a space"),
    Bar.UNKNOWN: translatable("it is not in my dictionary"),
    Bar.HOUSE_RULING: translatable("it is barred by this server's house ruling"),
}


def appeal_cards(game: FullCircle) -> list[Card]:
    ballots = [_with_evidence(each) for each in game.ballots]
    if game.is_slow:  # which has no last call
        ballots = [replace(each, warned=False) for each in ballots]
    game = replace(game, ballots=tuple(ballots))
    cards = ballot_cards(game, _question)
    if game.is_slow and cards and (card := cards[-1]).live:
        cards[-1] = replace(card, render=partial(_slow_ballot, game))
    return cards


def _slow_ballot(game: FullCircle, moment: Moment) -> Content:
    """It has a day to run, and mentions its voters, who are not watching."""
    ballot = game.ballots[-1]
    ballot = replace(ballot, deadline=ballot.deadline or moment.now + SLOW.ballot)
    [card] = ballot_cards(replace(game, ballots=(ballot,)), _question)
    content, others = card.render(moment), sorted(ballot.voters - {ballot.mover})
    if not others:
        return content
    mentions = " ".join(mention_of(game.last_seat_of(voter)) for voter in others)
    call = say("{players}, the game waits for your vote.", players=mentions)
    return replace(content, text=lines(call, content.text), ping=others)


def _with_evidence(ballot: Ballot) -> Ballot:
    if ballot.grounds.bar is None:  # saved by an earlier version, with its evidence
        return ballot
    why, description = (
        say(_GROUNDS[ballot.grounds.bar]),
        load_referee(spoken()).describe(ballot.word),
    )
    return replace(ballot, evidence=f"{why} ({description})" if description else why)


def _question(ballot: Ballot) -> Question:
    return Question(
        say("Should {word} be allowed?", word=ballot.word),
        if_yes=plural(
            "It is played, for {count} point.",
            "It is played, for {count} points.",
            len(ballot.letters),
        ),
        if_no=say("It is refused, and the turn goes on."),
    )
