"""House rulings: what each server has taught the referee."""

from collections.abc import Iterable

import aiosqlite

from bot.games.game import Game
from bot.store.database import Database
from bot.words import Category, HouseRuling, Referee, load_referee

GAMES_TO_TEACH = 2
SPELLING = "spelling"
DICTIONARY = "dictionary"

_SAME_QUESTION = "guild = ? AND letters = ? AND question = ?"


def question_of(ruling: HouseRuling) -> str:
    """What the ruling is on: a category, the word's spelling, or Full Circle's dictionary."""
    return DICTIONARY if ruling.dictionary else str(ruling.category or SPELLING)


def ruling_on(letters: str, question: str, *, accepted: bool) -> HouseRuling:
    category = None if question in (SPELLING, DICTIONARY) else Category(question)
    return HouseRuling(letters, category, accepted, dictionary=question == DICTIONARY)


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
        rows = await self._database.read(
            """SELECT letters, question, accepted FROM house_rulings WHERE guild = ?
               ORDER BY letters, question""",
            (guild,),
        )
        return [ruling_on(letters, question, accepted=bool(yes)) for letters, question, yes in rows]

    async def add(self, guild: int, ruling: HouseRuling) -> None:
        async with self._database.transaction() as connection:
            await _enact(connection, guild, ruling)
        self.refresh(guild)

    async def remove(self, guild: int, ruling: HouseRuling) -> None:
        async with self._database.transaction() as connection:
            await _repeal(connection, guild, ruling)
        self.refresh(guild)

    def refresh(self, guild: int) -> None:
        """To be called once a change is committed."""
        self._changes += 1
        self._referees.pop(guild, None)


async def learn(
    connection: aiosqlite.Connection, game: Game, verdicts: Iterable[HouseRuling]
) -> None:
    for verdict in verdicts:
        question = (game.guild, verdict.letters, question_of(verdict))
        await connection.execute_fetchall(
            "REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?, ?)",
            (*question, game.id, verdict.accepted, game.active_at),
        )
        [(games,)] = await connection.execute_fetchall(
            f"SELECT count(*) FROM verdicts WHERE {_SAME_QUESTION} AND accepted = ?",
            (*question, verdict.accepted),
        )
        if games >= GAMES_TO_TEACH:
            await _enact(connection, game.guild, verdict)


async def _enact(connection: aiosqlite.Connection, guild: int, ruling: HouseRuling) -> None:
    await _repeal(connection, guild, ruling)
    if ruling.category and ruling.accepted:
        # "It is not a word" would silently outrank this newer ruling.
        await connection.execute_fetchall(
            f"DELETE FROM house_rulings WHERE {_SAME_QUESTION} AND NOT accepted",
            (guild, ruling.letters, SPELLING),
        )
    await connection.execute_fetchall(
        "INSERT INTO house_rulings VALUES (?, ?, ?, ?)",
        (guild, ruling.letters, question_of(ruling), ruling.accepted),
    )


async def _repeal(connection: aiosqlite.Connection, guild: int, ruling: HouseRuling) -> None:
    """Earlier verdicts go too, so that it takes two more games to change this."""
    for table in ("house_rulings", "verdicts"):
        await connection.execute_fetchall(
            f"DELETE FROM {table} WHERE {_SAME_QUESTION}",
            (guild, ruling.letters, question_of(ruling)),
        )
