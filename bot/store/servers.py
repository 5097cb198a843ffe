"""Each server's settings."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

from pydantic import TypeAdapter

from bot.games.fullcircle.state import Options as FullCircleOptions
from bot.games.options import Descriptor, Option, Value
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
    others: dict[str, Value] = field(default_factory=dict, hash=False)
    """By name, each setting that has been changed and has no field of its own."""

    @property
    def language(self) -> str:
        return self.wordspin.language

    def value(self, name: str, option: Option) -> Value:
        """The option's default, if nothing that it allows is saved."""
        try:
            if name in _WORDSPIN_FIELDS:
                return option.read(getattr(self.wordspin, name))
            return option.read(getattr(self, name) if name in _FIELDS else self.others.get(name))
        except ValueError:
            return option.default

    def options_for(self, game: Descriptor) -> dict[str, Value]:
        return {each.name: self.value(game.setting_name(each), each) for each in game.options}

    def changed(self, values: Mapping[str, Any]) -> Self:
        wordspin = {name: each for name, each in values.items() if name in _WORDSPIN_FIELDS}
        own = {name: each for name, each in values.items() if name in _FIELDS}
        others = {name: each for name, each in values.items() if name not in wordspin | own}
        return replace(
            self, wordspin=replace(self.wordspin, **wordspin), others=self.others | others, **own
        )


_FIELDS = {each.name for each in fields(ServerSettings)}
_WORDSPIN_FIELDS = {each.name for each in fields(Options)}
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
