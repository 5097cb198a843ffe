"""A ballot's message."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord

from bot.catalogue import number, plural, say
from bot.games.ballots import BALLOT_SECONDS, LAST_CALL_SECONDS, Ballot, Outcome
from bot.games.game import Game
from cogs.delivery.cards import AGAINST_WORD, BACKS_WORD, Card, Moment, Version, ballot_key
from cogs.kit.content import BLUE, GREEN, GREY, RED, Content, Row, button, control_id
from cogs.kit.text import countdown, lines, paragraphs
from cogs.table.names import name_of


@dataclass(frozen=True, slots=True)
class Question:
    """Three whole sentences, already translated, and worded so that yes backs the word."""

    text: str
    if_yes: str
    """What follows from a yes, with its full stop."""
    if_no: str


def ballot_cards(game: Game, question_of: Callable[[Ballot], Question]) -> list[Card]:
    cards = []
    for ballot in (each for each in game.ballots if each.outcome is not Outcome.WAITING):
        live = ballot.is_open and not game.ending
        pressed = ballot.marks if game.needs_buttons else None
        cards.append(
            Card(
                ballot_key(ballot.number),
                partial(_content, game, ballot, question_of),
                Version(essential=(live, ballot.fewest_votes), helpful=(ballot.warned, pressed)),
                live=live,
                ballot=ballot.number if live else None,
            )
        )
    return cards


def _content(
    game: Game, ballot: Ballot, question_of: Callable[[Ballot], Question], moment: Moment
) -> Content:
    question = question_of(ballot)
    name = name_of(game.last_seat_of(ballot.mover))
    if ballot.motion.backs_word:
        called = say("**{name}** appeals.", name=name)
    else:
        called = say("**{name}** challenges it.", name=name)
    evidence = f"📖 {ballot.word}: {ballot.evidence}" if ballot.evidence else None
    if ballot.outcome is Outcome.WITHDRAWN:
        body, colour = say("They have left the game, so there is no vote."), GREY
    elif ballot.is_settled:
        backed = ballot.carried == ballot.motion.backs_word
        body, colour = _result(ballot, question, backed=backed), GREEN if backed else RED
    elif game.ending:
        body, colour = say("The game ended before this was settled."), GREY
    else:
        body, colour = _instructions(game, ballot, question, moment), BLUE
    description = paragraphs(lines(called, evidence), body)
    title = f"🗳️ {question.text}"
    embed = discord.Embed(title=title, description=description, colour=colour)
    has_buttons = game.needs_buttons and ballot.is_open and not game.ending
    return Content(embeds=[embed], rows=[_vote_buttons(game, ballot)] if has_buttons else [])


def _vote_buttons(game: Game, ballot: Ballot) -> Row:
    vote = partial(control_id, game.kind, "vote", game.id, ballot.number)
    yes, no = number(ballot.votes(backing_word=True)), number(ballot.votes(backing_word=False))
    return [
        button(say("Yes ({votes})", votes=yes), vote("yes"), emoji=BACKS_WORD),
        button(say("No ({votes})", votes=no), vote("no"), emoji=AGAINST_WORD),
    ]


def _instructions(game: Game, ballot: Ballot, question: Question, moment: Moment) -> str:
    practice = say(
        "There is only one voter, so overruling me makes this game **practice**: not recorded."
    )
    return paragraphs(
        lines(
            say("**Players, vote:**") if game.needs_buttons else say("**Players, react to vote:**"),
            f"{BACKS_WORD} {_answer(question, yes=True)}",
            f"{AGAINST_WORD} {_answer(question, yes=False)}",
        ),
        lines(
            _votes_needed(ballot),
            practice if len(ballot.voters) == 1 else None,
            _closing_line(ballot, moment),
        ),
    )


def _answer(question: Question, *, yes: bool) -> str:
    if yes:
        # Translators: {outcome} is a whole sentence, such as "It scores 3 points."
        return say("**Yes**: {outcome}", outcome=question.if_yes)
    return say("**No**: {outcome}", outcome=question.if_no)


def _votes_needed(ballot: Ballot) -> str:
    motion, other = BACKS_WORD, AGAINST_WORD
    if not ballot.motion.backs_word:
        motion, other = other, motion
    if len(ballot.voters) > 2:
        # Translators: {motion} and {other} are the emoji that players vote with.
        return plural(
            "To overrule me it needs **{count} vote** for {motion}, "
            "and more {motion} than {other}.",
            "To overrule me it needs **{count} votes** for {motion}, "
            "and more {motion} than {other}.",
            ballot.fewest_votes,
            motion=motion,
            other=other,
        )
    return plural(
        "To overrule me it needs **{count} vote** for {motion}.",
        "To overrule me it needs **{count} votes** for {motion}.",
        ballot.fewest_votes,
        motion=motion,
    )


def _closing_line(ballot: Ballot, moment: Moment) -> str:
    closes = countdown(ballot.deadline or moment.now + BALLOT_SECONDS)
    if ballot.warned:
        return plural(
            "⏳ Closes {when}. **Under {count} second left!**",
            "⏳ Closes {when}. **Under {count} seconds left!**",
            LAST_CALL_SECONDS,
            when=closes,
        )
    # Translators: Discord shows {when} as "in 20 seconds", in the reader's language.
    return say("⏳ Closes {when}.", when=closes)


def _result(ballot: Ballot, question: Question, *, backed: bool) -> str:
    yes, no = ballot.votes(backing_word=True), ballot.votes(backing_word=False)
    votes = f"{BACKS_WORD} {number(yes)} · {AGAINST_WORD} {number(no)}"
    answer = _answer(question, yes=backed)
    if not ballot.carried:
        return lines(answer, say("My ruling stands ({votes}).", votes=votes))
    practice = say("This game is now **practice**, and is not recorded.")
    return lines(
        answer,
        say("The players overruled me ({votes}).", votes=votes),
        practice if len(ballot.voters) == 1 else None,
    )
