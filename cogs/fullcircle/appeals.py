"""An appeal's ballot, in words."""

from dataclasses import replace

from bot.catalogue import plural, say, translatable
from bot.games.ballots import Ballot
from bot.games.fullcircle.state import FullCircle
from bot.words import Bar, load_referee
from cogs.delivery.cards import Card
from cogs.table.ballots import Question, ballot_cards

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
    ballots = tuple(map(_with_evidence, game.ballots))
    return ballot_cards(replace(game, ballots=ballots), _question)


def _with_evidence(ballot: Ballot) -> Ballot:
    if ballot.grounds.bar is None:  # saved by an earlier version, with its evidence
        return ballot
    why, description = say(_GROUNDS[ballot.grounds.bar]), load_referee().describe(ballot.word)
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
