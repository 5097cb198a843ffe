"""House rulings: what each server has taught the referee, and what its players suggest."""

import logging
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

import aiosqlite

from bot.games.game import Game
from bot.store.database import Database
from bot.words import Category, HouseRuling, Referee, load_referee

log = logging.getLogger(__name__)

GAMES_TO_TEACH = 2
SPELLING = "spelling"
DICTIONARY = "dictionary"

_QUESTIONS = {*Category, SPELLING, DICTIONARY}
_SAME_QUESTION = "guild = ? AND letters = ? AND question = ?"
_RULINGS = "SELECT letters, question, accepted, word, learnt FROM house_rulings WHERE guild = ?"


@dataclass(frozen=True, slots=True)
class ListedRuling:
    ruling: HouseRuling
    word: str
    """With its spaces, if a manager typed them."""
    learnt: bool
    """From the server's ballots. Any other is a manager's."""


def question_of(ruling: HouseRuling) -> str:
    """What the ruling is on: a category, the word's spelling, or Full Circle's dictionary."""
    return DICTIONARY if ruling.dictionary else str(ruling.category or SPELLING)


def ruling_on(letters: str, question: str, *, accepted: bool) -> HouseRuling:
    category = None if question in (SPELLING, DICTIONARY) else Category(question)
    return HouseRuling(letters, category, accepted, dictionary=question == DICTIONARY)


def contradicts(one: HouseRuling, other: HouseRuling) -> bool:
    """Besides plain opposites, a word that is misspelt cannot be in a category."""
    if one.letters != other.letters or one.accepted == other.accepted:
        return False
    yes, no = (one, other) if one.accepted else (other, one)
    is_in_a_category = yes.category is not None
    return question_of(no) == question_of(yes) or (question_of(no) == SPELLING and is_in_a_category)


class HouseRulings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._referees: dict[int, Referee] = {}
        self._changes = 0

    async def referee_for(self, guild: int) -> Referee:
        while guild not in self._referees:
            changes = self._changes
            rulings = await self.of(guild)
            if changes == self._changes:  # or else what was read may be stale already
                plain = load_referee()
                self._referees[guild] = plain.with_house_rulings(rulings) if rulings else plain
        return self._referees[guild]

    async def of(self, guild: int) -> list[HouseRuling]:
        return [each.ruling for each in await self.listed(guild)]

    async def listed(self, guild: int) -> list[ListedRuling]:
        rows = await self._database.read(f"{_RULINGS} ORDER BY letters, question", (guild,))
        return [
            ListedRuling(_ruling_in(row), str(row["word"] or row["letters"]), bool(row["learnt"]))
            for row in _readable(rows)
        ]

    async def suggestions(self, guild: int) -> list[HouseRuling]:
        """Each would take a word away. `add` accepts one, and `dismiss` drops it."""
        rows = await self._database.read(
            """SELECT letters, question, FALSE AS accepted FROM suggestions WHERE guild = ?
               ORDER BY letters, question""",
            (guild,),
        )
        return [_ruling_in(row) for row in _readable(rows)]

    async def lessons_of(self, game: int) -> list[HouseRuling]:
        """What a game's ending taught. One that accepts a word stands; the rest are suggestions."""
        rows = await self._database.read(
            "SELECT * FROM lessons WHERE game = ? ORDER BY accepted DESC, letters", (game,)
        )
        return [_ruling_in(row) for row in _readable(rows)]

    async def add(self, guild: int, ruling: HouseRuling, word: str = "") -> None:
        """A manager's ruling, which replaces any that it contradicts."""
        async with self._database.transaction() as connection:
            for other in await _rulings_on_word(connection, guild, ruling.letters):
                if contradicts(ruling, other):
                    await _repeal(connection, guild, other)
            await _enact(connection, guild, ruling, word=word, learnt=False)
        self.refresh(guild)

    async def remove(self, guild: int, ruling: HouseRuling) -> None:
        async with self._database.transaction() as connection:
            await _repeal(connection, guild, ruling)
        self.refresh(guild)

    async def dismiss(self, guild: int, suggestion: HouseRuling) -> None:
        async with self._database.transaction() as connection:
            await _delete(connection, guild, suggestion, "suggestions", "verdicts")

    def refresh(self, guild: int) -> None:
        """To be called once a change is committed."""
        self._changes += 1
        self._referees.pop(guild, None)


async def learn(connection: aiosqlite.Connection, game: Game) -> None:
    """From a finished game, whose result has just been recorded."""
    last_verdicts = {(each.letters, question_of(each)): each for each in game.verdicts}
    for (letters, question), verdict in last_verdicts.items():
        key = (game.guild, letters, question)
        await connection.execute_fetchall(
            "REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?, ?)",
            (*key, game.id, verdict.accepted, game.active_at),
        )
        [(games,)] = await connection.execute_fetchall(
            f"SELECT count(*) FROM verdicts WHERE {_SAME_QUESTION} AND accepted = ?",
            (*key, verdict.accepted),
        )
        if games >= GAMES_TO_TEACH and await _adopt(connection, game.guild, verdict):
            await connection.execute_fetchall(
                "REPLACE INTO lessons VALUES (?, ?, ?, ?)",
                (game.id, letters, question, verdict.accepted),
            )


async def _adopt(connection: aiosqlite.Connection, guild: int, verdict: HouseRuling) -> bool:
    """Whether it made a new ruling or a new suggestion."""
    standing = await _rulings_on_word(connection, guild, verdict.letters)
    if verdict in standing:
        return False
    if not verdict.accepted:
        suggested = await connection.execute_fetchall(
            "INSERT OR IGNORE INTO suggestions VALUES (?, ?, ?) RETURNING 1",
            (guild, verdict.letters, question_of(verdict)),
        )
        return bool(suggested)
    # Only a manager can take a word away, so whatever this contradicts is a manager's.
    if any(contradicts(verdict, other) for other in standing):
        return False
    await _enact(connection, guild, verdict, word="", learnt=True)
    return True


async def _rulings_on_word(
    connection: aiosqlite.Connection, guild: int, letters: str
) -> list[HouseRuling]:
    rows = await connection.execute_fetchall(f"{_RULINGS} AND letters = ?", (guild, letters))
    return [_ruling_in(row) for row in _readable(rows)]


async def _enact(
    connection: aiosqlite.Connection, guild: int, ruling: HouseRuling, *, word: str, learnt: bool
) -> None:
    await _repeal(connection, guild, ruling)
    await connection.execute_fetchall(
        """INSERT INTO house_rulings (guild, letters, question, accepted, word, learnt)
           VALUES (?, ?, ?, ?, ?, ?)""",
        (guild, ruling.letters, question_of(ruling), ruling.accepted, word, learnt),
    )


async def _repeal(connection: aiosqlite.Connection, guild: int, ruling: HouseRuling) -> None:
    """Earlier verdicts go too, so that it takes two more games to raise the question again."""
    await _delete(connection, guild, ruling, "house_rulings", "suggestions", "verdicts")


async def _delete(
    connection: aiosqlite.Connection, guild: int, ruling: HouseRuling, *tables: str
) -> None:
    for table in tables:
        await connection.execute_fetchall(
            f"DELETE FROM {table} WHERE {_SAME_QUESTION}",
            (guild, ruling.letters, question_of(ruling)),
        )


def _readable(rows: Iterable[sqlite3.Row]) -> Iterable[sqlite3.Row]:
    """Every action of every game asks for the rulings, so one damaged row must not raise."""
    for row in rows:
        has_letters = isinstance(row["letters"], str) and row["letters"].isalpha()
        if has_letters and row["question"] in _QUESTIONS and row["accepted"] in (0, 1):
            yield row
        else:
            log.error("A house ruling is corrupt, and is skipped")


def _ruling_in(row: sqlite3.Row) -> HouseRuling:
    return ruling_on(row["letters"], row["question"], accepted=bool(row["accepted"]))
