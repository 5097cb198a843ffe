"""Which servers have yesterday's daily spin posted, and what each post has to tell."""

from dataclasses import dataclass
from itertools import count, takewhile

from bot.games.daily import Try
from bot.store.daily import load_tries
from bot.store.database import Database

QUIET_AFTER_DAYS = 3


@dataclass(frozen=True, slots=True)
class DuePost:
    guild: int
    channel: int
    day: int
    language: str
    may_have_been_sent: bool
    is_wanted: bool
    """False once nobody has played there for some days."""
    is_last: bool
    """Whether it is the last that is wanted, unless someone plays."""
    streak: int
    """The days running on which someone has played there."""
    tries: tuple[Try, ...]
    """Those that were made there and scored, except by anyone who is barred."""


class DailyPosts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def channel_of(self, guild: int) -> int | None:
        rows = await self._database.read(
            "SELECT channel FROM daily_posts WHERE guild = ?", (guild,)
        )
        return int(rows[0]["channel"]) if rows else None

    async def choose(self, guild: int, channel: int, today: int) -> None:
        """The first post is about today."""
        await self._database.write(
            """INSERT INTO daily_posts VALUES (:guild, :channel, :today, :today - 1, :today - 1, 0)
               ON CONFLICT DO UPDATE SET channel = :channel, chosen_on = :today""",
            {"guild": guild, "channel": channel, "today": today},
        )

    async def stop(self, guild: int) -> None:
        await self._database.write("DELETE FROM daily_posts WHERE guild = ?", (guild,))

    async def waiting_for(self, day: int) -> list[int]:
        rows = await self._database.read("SELECT guild FROM daily_posts WHERE finished < ?", (day,))
        return [guild for [guild] in rows]

    async def due(self, guild: int, day: int, language: str) -> DuePost | None:
        where = {"guild": guild, "day": day, "language": language}
        rows = await self._database.read(
            "SELECT * FROM daily_posts WHERE guild = :guild AND finished < :day", where
        )
        if not rows:
            return None
        [post] = rows
        days = await self._database.read(
            "SELECT DISTINCT day FROM daily_tries WHERE guild = :guild AND day <= :day", where
        )
        played = {each for [each] in days}
        streak = len(list(takewhile(played.__contains__, count(day, -1))))
        if streak > day - post["finished"]:
            streak = max(streak, post["streak"] + day - post["finished"])
        tries = await self._database.read(
            """SELECT state FROM daily_tries WHERE guild = :guild AND day = :day
               AND language = :language
               AND player NOT IN (SELECT player FROM bars WHERE guild = :guild)""",
            where,
        )
        quiet_days = day - max([post["chosen_on"] - 1, *played])
        return DuePost(
            guild,
            post["channel"],
            day,
            language,
            may_have_been_sent=post["begun"] == day,
            is_wanted=quiet_days < QUIET_AFTER_DAYS,
            is_last=quiet_days == QUIET_AFTER_DAYS - 1,
            streak=streak,
            tries=tuple(each for each in load_tries(tries) if each.score),
        )

    async def begin(self, post: DuePost) -> None:
        await self._database.write(
            "UPDATE daily_posts SET begun = ? WHERE guild = ?", (post.day, post.guild)
        )

    async def finish(self, post: DuePost) -> None:
        await self._database.write(
            "UPDATE daily_posts SET finished = ?, streak = ? WHERE guild = ?",
            (post.day, post.streak, post.guild),
        )
