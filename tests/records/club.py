"""Games and daily tries for the records: saved straight to the store, or played in full."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count

from bot.games.days import day_of
from bot.games.game import EndReason
from bot.games.seats import Seat
from bot.games.wordspin.judging import best_answers
from bot.games.wordspin.state import Phase, Wordspin
from bot.store.games import SavedGame
from bot.words import load_referee
from tests.reading import Text
from tests.server import Person
from tests.wordspin.play import move_on, points_in, reveal, start_minute

ANN, BOB, CAT, DAN = (700_000_000_000_000_001 + n for n in range(4))
HOME, AWAY = 800_000_000_000_000_001, 800_000_000_000_000_002
DAY = 24 * 60 * 60
MONDAY = datetime(2026, 3, 2, tzinfo=UTC).timestamp()

_ids = count(1000)


def seat(player, position=0, **details):
    order = player % 100
    return Seat(
        player=player, name="Someone", order=order, piece=order, position=position, **details
    )


def game_of(*players, kind=Wordspin, guild=HOME, at=MONDAY, **details):
    """The first player leads, and the last trails."""
    seats = tuple(
        each if isinstance(each, Seat) else seat(each, 20 - place)
        for place, each in enumerate(players)
    )
    number = next(_ids)
    game = kind(
        id=number, guild=guild, channel=number, starter=seats[0].player, seed=0, active_at=at
    )
    return replace(game, seats=seats, **details)


def won(game):
    return game.ended(EndReason.WON, game.active_at, (game.seats[0].player,))


async def play(store, *players, **details):
    game = game_of(*players, **details)
    await store.games.save(SavedGame(game))
    await store.games.save(SavedGame(won(game)), game)
    await store.games.save(SavedGame(won(game), closed=True), won(game))
    return game


async def everything_in(store):
    """Every row of every table, as text."""
    tables = await store.database.read("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {
        name: repr([tuple(row) for row in await store.database.read(f"SELECT * FROM {name}")])
        for [name] in tables
    }


async def tables_naming(store, what):
    return {name for name, rows in (await everything_in(store)).items() if str(what) in rows}


async def fix_daily_spin(server, days=1):
    """B, N, Places, from today on. It is the one thing here that no player can do."""
    today = day_of(server.env.now().timestamp())
    for day in range(today, today + days):
        await server.bot.services.store.database.write(
            "INSERT INTO daily_spins (day, spin) VALUES (?, ?)",
            (day, '{"first": "B", "other": "N", "category": "place"}'),
        )


async def play_daily(person, words="", channel=None):
    await person.use("wordspin daily", channel)
    if words:
        await person.use("wordspin write", channel, words=words)
    return await person.use("wordspin done", channel)


async def win_wordspin(winner, *others):
    """A rated game, in which the winner alone finds words."""
    await winner.use("wordspin start", length=5)
    for other in others:
        await other.press("join")
    table = winner.server.bot.services.tables.in_channel(winner.server.channel.id)
    people = {person.id: person for person in (winner, *others)}
    while not table.game.ending:
        host = people[table.game.host.player]
        await host.use("wordspin spin")
        if table.game.phase is Phase.CHOOSING:
            await host.use("wordspin spin", category=table.game.round.choices[0].value)
        words = best_answers(table.game.round.spin, load_referee(), table.game.used)
        await reveal({winner: ", ".join(words), **dict.fromkeys(others, "")})
        await move_on(winner)


def another_server(server, *people):
    """Returns its channel, and the same people as its members."""
    guild = server.env.create_guild("Elsewhere")
    members = [Person(server, guild.add_member(person.member.user)) for person in people]
    return guild.create_text_channel("other-games"), *members


def private_screen(person):
    """The newest message in the channel that they can see, as it now stands."""
    return person.server.channel.history(viewer=person.member)[-1]


def game_in(server, channel):
    table = server.bot.services.tables.in_channel(channel.id)
    return table and table.game


def is_refusal(answer, reason, **facts):
    """Whether it is private, gives this reason, and shows these facts."""
    shown = all(re.search(rf"\b{fact}\b", answer) for fact in facts.values())
    return answer.private and answer.refused is reason and shown


def score_in(text):
    """A daily score, which is always given out of nine. None if it has none."""
    [score] = re.findall(r"\b(\d)[^\d\n]+9\b", text) or [None]
    return score and int(score)


def streak_in(result):
    [days] = Text(result.line("🔥").partition("🔥")[2]).numbers
    return days


def ranking_in(text):
    """Each line's medal or place, and who has it."""
    return re.findall(r"^`?(🥇|🥈|🥉|\d+)\S* (<@\d+>)", text, re.MULTILINE)


async def score_of(person, word):
    await start_minute(person)
    points = points_in(await reveal({person: word}))[word.upper()]
    await person.use("wordspin stop")
    return points
