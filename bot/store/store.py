"""Everything that is kept, behind one object."""

from pathlib import Path
from typing import Self

from bot.games.game import Game
from bot.store.bars import Bars
from bot.store.categories import Categories
from bot.store.daily import Dailies
from bot.store.daily_posts import DailyPosts
from bot.store.database import Database
from bot.store.erasure import erase
from bot.store.games import SavedGames
from bot.store.results import Results
from bot.store.retention import Retention
from bot.store.rulings import HouseRulings
from bot.store.servers import Servers
from bot.words import Referee


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.servers = Servers(database)
        self.rulings = HouseRulings(database)
        self.categories = Categories(database)
        self.bars = Bars(database)
        self.results = Results(database)
        self.games = SavedGames(database, self.rulings)
        self.daily = Dailies(database)
        self.daily_posts = DailyPosts(database)
        self.retention = Retention(database, self.servers, self.rulings, self.categories)

    @classmethod
    async def open(cls, path: Path) -> Self:
        return cls(await Database.open(path))

    async def close(self) -> None:
        await self.database.close()

    async def referee_for(self, game: Game) -> Referee:
        """With the server's house rulings as they stand, and the lists that the game began with."""
        referee = await self.rulings.referee_for(game.guild, game.language)
        if lists := game.word_lists:
            return await self.categories.teach(referee, game.guild, lists)
        return referee

    async def forget(self, player: int, now: float) -> None:
        await erase(self.database, player, now)

    async def note(self, name: str) -> str | None:
        rows = await self.database.read("SELECT value FROM notes WHERE name = ?", (name,))
        return str(rows[0]["value"]) if rows else None

    async def keep_note(self, name: str, value: str) -> None:
        await self.database.write("REPLACE INTO notes (name, value) VALUES (?, ?)", (name, value))
