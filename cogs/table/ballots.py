"""A ballot's message."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord

from bot.games.ballots import BALLOT_SECONDS, LAST_CALL_SECONDS, Ballot, Outcome
from bot.games.game import Game
from cogs.delivery.cards import AGAINST_WORD, BACKS_WORD, Card, Moment, Version, ballot_key
from cogs.kit.content import BLUE, GREEN, GREY, RED, Content
from cogs.kit.text import countdown, counted, lines, paragraphs
from cogs.table.names import name_of

_ONLY_VOTER = (
    "There is only one voter, so overruling me makes this game **practice**: not recorded."
)
_NOW_PRACTICE = "This game is now **practice**, and is not recorded."


@dataclass(frozen=True, slots=True)
class Question:
    """Worded so that yes backs the word."""

    text: str
    if_yes: str
    if_no: str


def ballot_cards(game: Game, question_of: Callable[[Ballot], Question]) -> list[Card]:
    cards = []
    for ballot in (each for each in game.ballots if each.outcome is not Outcome.WAITING):
        live = ballot.is_open and not game.ending
        cards.append(
            Card(
                ballot_key(ballot.number),
                partial(_content, game, ballot, question_of),
                Version(essential=(live, ballot.fewest_votes), helpful=ballot.warned),
                live=live,
                ballot=ballot.number if live else None,
            )
        )
    return cards


def _content(
    game: Game, ballot: Ballot, question_of: Callable[[Ballot], Question], moment: Moment
) -> Content:
    question = question_of(ballot)
    verb = "appeals" if ballot.motion.backs_word else "challenges it"
    called = f"**{name_of(game.last_seat_of(ballot.mover))}** {verb}."
    evidence = f"📖 {ballot.word}: {ballot.evidence}" if ballot.evidence else None
    if ballot.outcome is Outcome.WITHDRAWN:
        body, colour = "They have left the game, so there is no vote.", GREY
    elif ballot.is_settled:
        backed = ballot.carried == ballot.motion.backs_word
        body, colour = _result(ballot, question, backed=backed), GREEN if backed else RED
    elif game.ending:
        body, colour = "The game ended before this was settled.", GREY
    else:
        body, colour = _instructions(ballot, question, moment), BLUE
    description = paragraphs(lines(called, evidence), body)
    title = f"🗳️ {question.text}"
    return Content(embeds=[discord.Embed(title=title, description=description, colour=colour)])


def _instructions(ballot: Ballot, question: Question, moment: Moment) -> str:
    motion, other = BACKS_WORD, AGAINST_WORD
    if not ballot.motion.backs_word:
        motion, other = other, motion
    needed = f"To overrule me it needs **{counted(ballot.fewest_votes, 'vote')}** for {motion}"
    if len(ballot.voters) > 2:
        needed += f", and more {motion} than {other}"
    practice = _ONLY_VOTER if len(ballot.voters) == 1 else None
    closes = ballot.deadline or moment.now + BALLOT_SECONDS
    last_call = f" **Under {LAST_CALL_SECONDS} seconds left!**" if ballot.warned else ""
    return paragraphs(
        lines(
            "**Players, react to vote:**",
            f"{BACKS_WORD} **Yes**: {question.if_yes}",
            f"{AGAINST_WORD} **No**: {question.if_no}",
        ),
        lines(f"{needed}.", practice, f"⏳ Closes {countdown(closes)}.{last_call}"),
    )


def _result(ballot: Ballot, question: Question, *, backed: bool) -> str:
    yes, no = ballot.votes(backing_word=True), ballot.votes(backing_word=False)
    answer = f"**Yes**: {question.if_yes}" if backed else f"**No**: {question.if_no}"
    verdict = "The players overruled me" if ballot.carried else "My ruling stands"
    practice = _NOW_PRACTICE if ballot.carried and len(ballot.voters) == 1 else None
    return lines(f"{answer}.", f"{verdict} ({BACKS_WORD} {yes} · {AGAINST_WORD} {no}).", practice)
