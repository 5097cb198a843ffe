"""Which sheet a person's words are for."""

from bot.games.wordspin.state import Phase, Wordspin
from bot.store import Store
from bot.tables import DiscordClock, Table, Tables
from bot.tables.tries import LiveTry, Tries
from cogs.table.messengers import Messengers
from cogs.wordspin.daily.results import DailyResults
from cogs.wordspin.daily.sheet import DailySheet
from cogs.wordspin.player_sheet import PlayerSheet
from cogs.wordspin.table_sheet import TableSheet


class SheetFinder:
    def __init__(
        self,
        tables: Tables,
        tries: Tries,
        *,
        store: Store,
        clock: DiscordClock,
        results: DailyResults,
        messengers: Messengers,
    ) -> None:
        self._tables = tables
        self._tries = tries
        self._store = store
        self._clock = clock
        self._results = results
        self._messengers = messengers

    def at(self, table: Table[Wordspin], player: int, number: int | None = None) -> TableSheet:
        return TableSheet(
            table, player, number, store=self._store, clock=self._clock, messengers=self._messengers
        )

    def of_try(self, live: LiveTry) -> DailySheet:
        takes_dms = not self.is_seated(live.state.player)
        return DailySheet(live, clock=self._clock, results=self._results, takes_dms=takes_dms)

    async def of_day(self, player: int, day: int, language: str) -> DailySheet:
        return self.of_try(await self._tries.find(player, day, language))

    def is_seated(self, player: int) -> bool:
        return self._tables.of_player(Wordspin, player) is not None

    def of_player(self, player: int) -> PlayerSheet | None:
        """A daily minute has the first claim, except on a minute at their table."""
        table, live = self._tables.of_player(Wordspin, player), self._tries.of_player(player)
        if table and (not live or live.state.score or table.game.phase is Phase.WRITING):
            return self.at(table, player)
        return self.of_try(live) if live else None

    def written_by(self, message: int) -> PlayerSheet | None:
        """For a deleted DM, which names no author."""
        for table in self._tables:
            game = table.game
            if isinstance(game, Wordspin) and game.phase is Phase.WRITING and not game.ending:
                for sheet in game.round.sheets:
                    if message in sheet.sources:
                        return self.at(table, sheet.player)
        tries = (live for live in self._tries if message in live.state.sheet.sources)
        return next(map(self.of_try, tries), None)
