"""A server's own categories and their lists.

A change retires one version and adds another, so a saved game needs only its versions' ids.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

import aiosqlite
from pydantic import TypeAdapter

from bot.store.database import Database
from bot.words import Referee
from bot.words.own import ServerCategory, WordList

log = logging.getLogger(__name__)

MOST_CATEGORIES = 50

_CATEGORY: TypeAdapter[ServerCategory] = TypeAdapter(ServerCategory)
_WORDS = TypeAdapter(WordList)
_CURRENT = "SELECT id, category FROM categories WHERE guild = ? AND retired_at IS NULL ORDER BY id"

Matches = Callable[[ServerCategory], bool]


class TooManyCategories(Exception):
    pass


class Categories:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lists: dict[tuple[int, int], WordList] = {}
        self._ready: dict[tuple[int, int, str], WordList] = {}

    async def of(self, guild: int) -> list[ServerCategory]:
        return list(_readable(await self._database.read(_CURRENT, (guild,))).values())

    async def words(self, guild: int, version: int) -> WordList:
        """Also of a version that is retired. Empty if it is damaged or gone."""
        if (words := self._lists.get((guild, version))) is None:
            rows = await self._database.read(
                "SELECT words FROM categories WHERE guild = ? AND id = ?", (guild, version)
            )
            try:
                words = _WORDS.validate_json(rows[0]["words"])
            except (ValueError, IndexError):
                log.error("The list of category %s is corrupt or missing", version)
                words = WordList()
            self._lists[guild, version] = words
        return words

    async def teach(self, referee: Referee, guild: int, versions: Iterable[int]) -> Referee:
        """The referee with these lists. Without one, it does not know that category."""
        language = referee.language.code
        lists = [(each, await self._indexed(guild, each, language)) for each in versions]
        return _taught(referee, tuple((version, each) for version, each in lists if each.words))

    async def add(
        self,
        guild: int,
        version: int,
        category: ServerCategory,
        words: WordList,
        *,
        replacing: Matches,
        now: float,
    ) -> list[ServerCategory]:
        """Returns what it replaced. Raises `TooManyCategories`."""
        row = (
            guild,
            version,
            _CATEGORY.dump_json(category).decode(),
            _WORDS.dump_json(words).decode(),
        )
        async with self._database.transaction() as connection:
            replaced, others = await _retire(connection, guild, replacing, now)
            if others >= MOST_CATEGORIES:
                raise TooManyCategories
            await connection.execute_fetchall(
                "INSERT INTO categories (guild, id, category, words) VALUES (?, ?, ?, ?)", row
            )
        return replaced

    async def remove(self, guild: int, category: ServerCategory, now: float) -> None:
        async with self._database.transaction() as connection:
            await _retire(connection, guild, lambda each: each.value == category.value, now)

    def refresh(self) -> None:
        """Lets go of the lists in memory. Those that are in play are read again."""
        self._lists.clear()
        self._ready.clear()
        _taught.cache_clear()

    async def _indexed(self, guild: int, version: int, language: str) -> WordList:
        """Otherwise the first word to be looked up in fifty lists would hold up every game."""
        if (ready := self._ready.get(key := (guild, version, language))) is None:
            words = await self.words(guild, version)
            ready = self._ready.setdefault(key, await asyncio.to_thread(words.indexed, language))
        return ready


@lru_cache(maxsize=256)
def _taught(referee: Referee, lists: tuple[tuple[int, WordList], ...]) -> Referee:
    """The same one each time, since the rules remember their work by referee."""
    return referee.with_lists(dict(lists))


async def _retire(
    connection: aiosqlite.Connection, guild: int, matches: Matches, now: float
) -> tuple[list[ServerCategory], int]:
    """Those that it retired, and how many are left."""
    current = _readable(await connection.execute_fetchall(_CURRENT, (guild,)))
    retired = {version: each for version, each in current.items() if matches(each)}
    await connection.executemany(
        "UPDATE categories SET retired_at = ? WHERE guild = ? AND id = ?",
        [(now, guild, version) for version in retired],
    )
    return list(retired.values()), len(current) - len(retired)


def _readable(rows: Iterable[Any]) -> dict[int, ServerCategory]:
    """Every new game asks for them, so one damaged row must not raise."""
    categories = {}
    for version, saved in rows:
        try:
            categories[version] = _CATEGORY.validate_json(saved)
        except ValueError:
            log.error("Category %s is corrupt, and is skipped", version)
    return categories
