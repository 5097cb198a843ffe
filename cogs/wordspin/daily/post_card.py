"""The message that tells a server how yesterday's daily spin went."""

import discord
from discord import ButtonStyle

from bot.catalogue import day_and_month, plural, say
from bot.games.daily import Score, Try
from bot.games.days import date_of
from bot.games.wordspin.judging import best_answers
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import Wordspin
from bot.store.daily_posts import DuePost
from bot.words import load_referee
from cogs.kit.content import YELLOW, Content, button, control_id
from cogs.kit.text import LONGEST_NAME, clipped, escaped, fitted, lines, paragraphs
from cogs.table.ranking import place_mark
from cogs.wordspin.wording import any_of, points, spin_title

_PLAYERS_SHOWN = 10
_WORDS_SHOWN = 3


def post_card(post: DuePost, spin: Spin) -> Content:
    # Only those whose own card said that they would be.
    named = [attempt for attempt in post.tries if attempt.posted_in]
    found = {word.letters for attempt in post.tries for word in _score(attempt).words}
    missed = best_answers(spin, load_referee(post.language), found)
    embed = discord.Embed(
        title=say("📅 The daily spin for {date}", date=day_and_month(date_of(post.day))),
        description=paragraphs(
            f"**{spin_title(spin)}**",
            _ranking(named, len(post.tries)) if post.tries else say("Nobody here played it."),
            _best_words(named),
            say("💡 Nobody here found {words}.", words=any_of(missed)) if missed else None,
            _streak(post.streak),
            say("💤 If nobody here plays today's, I stop posting until someone plays again.")
            if post.is_last
            else None,
        ),
        colour=YELLOW,
    )
    embed.set_footer(text=say("One spin, one minute, one try a day. The minute starts at once."))
    play = button(say("Play today's"), control_id(Wordspin.kind, "daily"), ButtonStyle.primary)
    return Content(embeds=[embed], rows=[[play]])


def _score(attempt: Try) -> Score:
    assert attempt.score is not None
    return attempt.score


def _name(attempt: Try) -> str:
    return escaped(clipped(attempt.name, LONGEST_NAME))


def _ranking(named: list[Try], players: int) -> str:
    shown = sorted(named, key=lambda each: -_score(each).points)[:_PLAYERS_SHOWN]
    scores = [_score(each).points for each in shown]
    rows = [
        f"{place_mark(scores.index(score) + 1, score)} **{_name(attempt)}** · {points(score)}"
        for attempt, score in zip(shown, scores, strict=True)
    ]
    total = plural("{count} person played here.", "{count} people played here.", players)
    return lines(*rows, total if players > len(shown) else None)


def _best_words(named: list[Try]) -> str | None:
    """The words worth most and, among those, the ones that fewest people had."""
    finders: dict[str, list[Try]] = {}
    words = {}
    for attempt in named:
        for word in (each for each in _score(attempt).words if each.points):
            finders.setdefault(word.letters, []).append(attempt)
            words[word.letters] = word
    best = sorted(words.values(), key=lambda w: (-w.points, len(finders[w.letters]), -len(w.word)))
    rows = []
    for word in best[:_WORDS_SHOWN]:
        first, *others = finders[word.letters]
        crowd = plural("{count} person", "{count} people", len(others) + 1)
        rows.append(f"`{word.points}` {fitted(word.word)} · {crowd if others else _name(first)}")
    return lines(say("**Best words**"), *rows) if rows else None


def _streak(days: int) -> str | None:
    streak = plural(
        "🔥 This server's streak: {count} day", "🔥 This server's streak: {count} days", days
    )
    return streak if days else None
