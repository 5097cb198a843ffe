"""How long things are kept, and deleting them when their time is up."""

from collections.abc import Collection

from bot.games.days import DAY_SECONDS, day_of, week_of
from bot.store.categories import Categories
from bot.store.database import Database
from bot.store.erasure import empty_log
from bot.store.rulings import HouseRulings
from bot.store.servers import Servers

DAYS_AFTER_REMOVAL = 30
DAYS_OF_DETAIL = 90
DAYS_AFTER_LAST_VISIT = 365

# Live games share the writing connection, so no statement may delete much.
_BATCH = 100

# Each table that holds a server's data, and its primary key.
SERVER_TABLES = {
    "games": "id",
    "results": "game",
    "totals": "guild, kind, player",
    "ratings": "guild, kind, week, player",
    "verdicts": "guild, language, letters, question, game",
    "house_rulings": "guild, language, letters, question",
    "suggestions": "guild, language, letters, question",
    "categories": "guild, id",
    "bars": "guild, player",
    "daily_tries": "day, player, language",
    "daily_scores": "guild, day, language, player",
    "daily_posts": "guild",
    "servers": "guild",
}
_RETIRED_AND_UNUSED = """retired_at <= ? AND NOT EXISTS (SELECT 1 FROM games WHERE NOT closed
    AND games.guild = categories.guild AND instr(state, categories.id))"""
_SECONDS_TO_OPEN = 60  # a lobby may have read a version, and not yet have been saved
_KEYS = {**SERVER_TABLES, "daily_spins": "day, language", "spent_tries": "day, mark"}


class Retention:
    def __init__(
        self, database: Database, servers: Servers, rulings: HouseRulings, categories: Categories
    ) -> None:
        self._database = database
        self._servers = servers
        self._rulings = rulings
        self._categories = categories

    async def removed_from(self, guild: int, now: float) -> None:
        await self._database.write("INSERT OR IGNORE INTO removals VALUES (?, ?)", (guild, now))

    async def visited(self, guild: int, now: float) -> None:
        """For a chat, or a server that has not added the bot. No removal will end its time."""
        removed_at = now + (DAYS_AFTER_LAST_VISIT - DAYS_AFTER_REMOVAL) * DAY_SECONDS
        await self._database.write("REPLACE INTO removals VALUES (?, ?)", (guild, removed_at))

    async def added_to(self, guild: int) -> None:
        await self._database.write("DELETE FROM removals WHERE guild = ?", (guild,))

    async def now_in(self, guilds: Collection[int], now: float) -> None:
        """Given every server that the bot is in, catches up with changes made while it was down."""
        removed = {guild for [guild] in await self._database.read("SELECT guild FROM removals")}
        for guild in removed.intersection(guilds):
            await self.added_to(guild)
        known: set[int] = set()
        for table in SERVER_TABLES:
            known.update(
                g for [g] in await self._database.read(f"SELECT DISTINCT guild FROM {table}")
            )
        for guild in known.difference(guilds, removed):
            await self.removed_from(guild, now)

    async def purge(self, now: float) -> int:
        """Deletes whatever is past its time, and returns the number of rows."""
        deleted = await self._purge_removed_servers(now) + await self._purge_details(now)
        self._categories.refresh()
        if deleted:
            await empty_log(self._database)
        return deleted

    async def _purge_removed_servers(self, now: float) -> int:
        overdue = await self._database.read(
            "SELECT guild FROM removals WHERE removed_at <= ?",
            (now - DAYS_AFTER_REMOVAL * DAY_SECONDS,),
        )
        # Checked in every batch, since the bot may be added back while this runs.
        still_removed = "guild = (SELECT guild FROM removals WHERE guild = ?)"
        deleted = 0
        for [guild] in overdue:
            for table in SERVER_TABLES:
                deleted += await self._delete(table, still_removed, guild)
            await self._database.write("DELETE FROM removals WHERE guild = ?", (guild,))
            self._servers.refresh(guild)
            self._rulings.refresh(guild)
        return deleted

    async def _purge_details(self, now: float) -> int:
        oldest = now - DAYS_OF_DETAIL * DAY_SECONDS
        expired = (
            ("games", "ended_at <= ?", oldest),
            ("results", "ended_at <= ?", oldest),
            ("verdicts", "decided_at <= ?", oldest),
            ("categories", _RETIRED_AND_UNUSED, now - _SECONDS_TO_OPEN),
            ("daily_tries", "day <= ?", day_of(oldest)),
            ("daily_scores", "day <= ?", day_of(oldest)),
            ("daily_spins", "day <= ?", day_of(oldest)),
            ("ratings", "week > 0 AND week < ?", week_of(now)),
            ("spent_tries", "day < ?", day_of(now)),
        )
        return sum([await self._delete(*rows) for rows in expired])

    async def _delete(self, table: str, condition: str, value: float) -> int:
        key = _KEYS[table]
        statement = f"""DELETE FROM {table} WHERE ({key}) IN
                        (SELECT {key} FROM {table} WHERE {condition} LIMIT {_BATCH}) RETURNING 1"""
        deleted = 0
        while rows := await self._database.write(statement, (value,)):
            deleted += len(rows)
        return deleted
