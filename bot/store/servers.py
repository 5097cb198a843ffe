"""Each server's settings."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from bot.games.fullcircle.state import Options as FullCircleOptions
from bot.games.wordspin.state import Options
from bot.store.database import Database

log = logging.getLogger(__name__)

_FULL_CIRCLE = FullCircleOptions()


@dataclass(frozen=True, slots=True)
class ServerSettings:
    """What a new game in the server starts with, unless its command says otherwise."""

    wordspin: Options = field(default_factory=Options)
    fullcircle_target: int = _FULL_CIRCLE.target
    fullcircle_seconds: int = _FULL_CIRCLE.seconds
    family_filter: bool = True


_JSON = TypeAdapter(ServerSettings)


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: dict[int, ServerSettings] = {}
        # Two managers who change different settings at once must both get their way.
        self._changing = asyncio.Lock()

    async def settings(self, guild: int) -> ServerSettings:
        if guild in self._cache:
            return self._cache[guild]
        return self._cache.setdefault(guild, await self._load(guild))

    async def change(
        self, guild: int, edit: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        async with self._changing:
            settings = edit(await self.settings(guild))
            await self._database.write(
                "REPLACE INTO servers (guild, settings) VALUES (?, ?)",
                (guild, _JSON.dump_json(settings).decode()),
            )
            self._cache[guild] = settings
        return settings

    def refresh(self, guild: int) -> None:
        self._cache.pop(guild, None)

    async def _load(self, guild: int) -> ServerSettings:
        rows = await self._database.read("SELECT settings FROM servers WHERE guild = ?", (guild,))
        try:
            return _JSON.validate_json(rows[0]["settings"]) if rows else ServerSettings()
        except ValueError:
            log.error("The settings of server %s are corrupt, so it has the defaults", guild)
            return ServerSettings()
