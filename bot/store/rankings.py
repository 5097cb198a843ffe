"""A page of any table that ranks players by a score."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from bot.store.database import Database

PAGE_SIZE = 10


@dataclass(frozen=True, slots=True)
class Rank:
    place: int
    """Equal scores share a place."""
    player: int
    score: int
    games: int = 0
    wins: int = 0


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    """From 1."""
    ranks: tuple[Rank, ...]
    own: Rank | None
    """The reader's, whichever page it is on."""
    players: int

    @property
    def last(self) -> int:
        return _pages(self.players)


@dataclass(frozen=True, slots=True)
class Ranking:
    database: Database
    table: str
    key: Mapping[str, object]
    """The columns that pick this ranking's rows out of the table, and their values."""
    columns: str = "player, score"
    condition: str = "TRUE"
    """What a row must also meet. It may use the key's values, by their columns' names."""

    async def page(self, number: int, reader: int) -> Page:
        """A number past either end gives the nearest page."""
        players = await self.size()
        number = max(1, min(number, _pages(players)))
        skipped = (number - 1) * PAGE_SIZE
        rows = await self.database.read(
            f"""SELECT {self.columns} FROM {self._rows}
                ORDER BY score DESC, player LIMIT {PAGE_SIZE} OFFSET :skipped""",
            {**self.key, "skipped": skipped},
        )
        places = {rows[0]["score"]: await self._place_of(rows[0]["score"])} if rows else {}
        ranks = tuple(
            Rank(places.setdefault(row["score"], position), *row)
            for position, row in enumerate(rows, start=skipped + 1)
        )
        return Page(number, ranks, await self.rank_of(reader), players)

    async def rank_of(self, player: int) -> Rank | None:
        rows = await self.database.read(
            f"SELECT {self.columns} FROM {self._rows} AND player = :player",
            {**self.key, "player": player},
        )
        return Rank(await self._place_of(rows[0]["score"]), *rows[0]) if rows else None

    async def size(self) -> int:
        [(players,)] = await self.database.read(f"SELECT count(*) FROM {self._rows}", self.key)
        return int(players)

    async def _place_of(self, score: int) -> int:
        [(ahead,)] = await self.database.read(
            f"SELECT count(*) FROM {self._rows} AND score > :score", {**self.key, "score": score}
        )
        return int(ahead) + 1

    @property
    def _rows(self) -> str:
        conditions = [*(f"{name} = :{name}" for name in self.key), self.condition]
        return f"{self.table} WHERE {' AND '.join(conditions)}"


def _pages(players: int) -> int:
    return max(1, ceil(players / PAGE_SIZE))
