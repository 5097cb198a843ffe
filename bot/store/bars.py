"""Members whom a manager keeps out of a server's games and daily ranking."""

from bot.games.refusals import Refusal, TableReason
from bot.store.database import Database


class Bars:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild: int) -> list[int]:
        rows = await self._database.read(
            "SELECT player FROM bars WHERE guild = ? ORDER BY player", (guild,)
        )
        return [player for [player] in rows]

    async def check_not_barred(self, guild: int, player: int) -> None:
        if await self._database.read(
            "SELECT 1 FROM bars WHERE guild = ? AND player = ?", (guild, player)
        ):
            raise Refusal(TableReason.BARRED)

    async def add(self, guild: int, player: int) -> bool:
        """False if they were barred already."""
        statement = "INSERT OR IGNORE INTO bars VALUES (?, ?) RETURNING 1"
        return bool(await self._database.write(statement, (guild, player)))

    async def remove(self, guild: int, player: int) -> bool:
        """False if they were not barred."""
        statement = "DELETE FROM bars WHERE guild = ? AND player = ? RETURNING 1"
        return bool(await self._database.write(statement, (guild, player)))
