"""House rulings: what each server has taught the referee, and what its players suggest."""

import logging
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

import aiosqlite

from bot.games.game import Game
from bot.store.database import Database
from bot.store.referees import referee_of
from bot.words import ENGLISH, LANGUAGES, REFEREED_CATEGORIES, HouseRuling, Referee

log = logging.getLogger(__name__)

GAMES_TO_TEACH = 2
SPELLING = "spelling"
DICTIONARY = "dictionary"

_QUESTIONS = {*REFEREED_CATEGORIES, SPELLING, DICTIONARY}
_BOOK = "guild = ? AND language = ?"
_SAME_QUESTION = f"{_BOOK} AND letters = ? AND question = ?"
_RULINGS = f"SELECT letters, question, accepted, word, learnt FROM house_rulings WHERE {_BOOK}"

Book = tuple[int, str]
"""A server keeps its rulings in each language apart."""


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
    category = None if question in (SPELLING, DICTIONARY) else REFEREED_CATEGORIES[question]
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
        self._referees: dict[Book, Referee] = {}
        self._changes = 0

    async def referee_for(self, guild: int, language: str = ENGLISH.code) -> Referee:
        book = guild, language
        while book not in self._referees:
            plain = await referee_of(language)
            changes = self._changes
            rulings = await self.of(*book)
            if changes == self._changes:  # or else what was read may be stale already
                self._referees[book] = plain.with_house_rulings(rulings) if rulings else plain
        return self._referees[book]

    async def of(self, guild: int, language: str = ENGLISH.code) -> list[HouseRuling]:
        return [each.ruling for each in await self.listed(guild, language)]

    async def listed(self, guild: int, language: str = ENGLISH.code) -> list[ListedRuling]:
        rows = await self._database.read(
            f"{_RULINGS} ORDER BY letters, question", (guild, language)
        )
        return [
            ListedRuling(_ruling_in(row), str(row["word"] or row["letters"]), bool(row["learnt"]))
            for row in _readable(rows)
        ]

    async def suggestions(self, guild: int, language: str = ENGLISH.code) -> list[HouseRuling]:
        """Each would take a word away. `add` accepts one, and `dismiss` drops it."""
        rows = await self._database.read(
            f"""SELECT letters, question, FALSE AS accepted FROM suggestions WHERE {_BOOK}
                ORDER BY letters, question""",
            (guild, language),
        )
        return [_ruling_in(row) for row in _readable(rows)]

    async def lessons_of(self, game: int) -> list[HouseRuling]:
        """What a game's ending taught. One that accepts a word stands; the rest are suggestions."""
        rows = await self._database.read(
            "SELECT * FROM lessons WHERE game = ? ORDER BY accepted DESC, letters", (game,)
        )
        return [_ruling_in(row) for row in _readable(rows)]

    async def add(
        self, guild: int, ruling: HouseRuling, word: str = "", language: str = ENGLISH.code
    ) -> None:
        """A manager's ruling, which replaces any that it contradicts."""
        async with self._database.transaction() as connection:
            for other in await _rulings_on_word(connection, (guild, language), ruling.letters):
                if contradicts(ruling, other):
                    await _repeal(connection, (guild, language), other)
            await _enact(connection, (guild, language), ruling, word=word, learnt=False)
        self.refresh(guild)

    async def remove(self, guild: int, ruling: HouseRuling, language: str = ENGLISH.code) -> None:
        async with self._database.transaction() as connection:
            await _repeal(connection, (guild, language), ruling)
        self.refresh(guild)

    async def dismiss(
        self, guild: int, suggestion: HouseRuling, language: str = ENGLISH.code
    ) -> None:
        async with self._database.transaction() as connection:
            await _delete(connection, (guild, language), suggestion, "suggestions", "verdicts")

    def refresh(self, guild: int) -> None:
        """To be called once a change is committed."""
        self._changes += 1
        for language in LANGUAGES:
            self._referees.pop((guild, language), None)


async def learn(connection: aiosqlite.Connection, game: Game) -> None:
    """From a finished game, whose result has just been recorded."""
    book = game.guild, game.language
    last_verdicts = {(each.letters, question_of(each)): each for each in game.verdicts}
    for (letters, question), verdict in last_verdicts.items():
        key = (*book, letters, question)
        await connection.execute_fetchall(
            """REPLACE INTO verdicts
               (guild, language, letters, question, game, accepted, decided_at)
               VALUES (?, ?, ?, ?, ?, ?, ?)""",
            (*key, game.id, verdict.accepted, game.active_at),
        )
        [(games,)] = await connection.execute_fetchall(
            f"SELECT count(*) FROM verdicts WHERE {_SAME_QUESTION} AND accepted = ?",
            (*key, verdict.accepted),
        )
        if games >= GAMES_TO_TEACH and await _adopt(connection, book, verdict):
            await connection.execute_fetchall(
                "REPLACE INTO lessons VALUES (?, ?, ?, ?)",
                (game.id, letters, question, verdict.accepted),
            )


async def _adopt(connection: aiosqlite.Connection, book: Book, verdict: HouseRuling) -> bool:
    """Whether it made a new ruling or a new suggestion."""
    standing = await _rulings_on_word(connection, book, verdict.letters)
    if verdict in standing:
        return False
    if not verdict.accepted:
        suggested = await connection.execute_fetchall(
            """INSERT OR IGNORE INTO suggestions (guild, language, letters, question)
               VALUES (?, ?, ?, ?) RETURNING 1""",
            (*book, verdict.letters, question_of(verdict)),
        )
        return bool(suggested)
    # Only a manager can take a word away, so whatever this contradicts is a manager's.
    if any(contradicts(verdict, other) for other in standing):
        return False
    await _enact(connection, book, verdict, word="", learnt=True)
    return True


async def _rulings_on_word(
    connection: aiosqlite.Connection, book: Book, letters: str
) -> list[HouseRuling]:
    rows = await connection.execute_fetchall(f"{_RULINGS} AND letters = ?", (*book, letters))
    return [_ruling_in(row) for row in _readable(rows)]


async def _enact(
    connection: aiosqlite.Connection, book: Book, ruling: HouseRuling, *, word: str, learnt: bool
) -> None:
    await _repeal(connection, book, ruling)
    await connection.execute_fetchall(
        """INSERT INTO house_rulings (guild, language, letters, question, accepted, word, learnt)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (*book, ruling.letters, question_of(ruling), ruling.accepted, word, learnt),
    )


async def _repeal(connection: aiosqlite.Connection, book: Book, ruling: HouseRuling) -> None:
    """Earlier verdicts go too, so that it takes two more games to raise the question again."""
    await _delete(connection, book, ruling, "house_rulings", "suggestions", "verdicts")


async def _delete(
    connection: aiosqlite.Connection, book: Book, ruling: HouseRuling, *tables: str
) -> None:
    for table in tables:
        await connection.execute_fetchall(
            f"DELETE FROM {table} WHERE {_SAME_QUESTION}",
            (*book, ruling.letters, question_of(ruling)),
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
