"""All the live games, and what spans them: which channel is taken, and who sits where."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from bot.games.actions import Join, Kick, Leave
from bot.games.forgetting import forget
from bot.games.game import Game, Happening
from bot.games.refusals import Refusal, TableReason
from bot.games.registry import step
from bot.games.seating import check_may_join, unseat
from bot.store import Store, StoreError
from bot.store.games import SavedGame, dump_game
from bot.store.referees import referee_of
from bot.tables.clock import DiscordClock
from bot.tables.live import Hear
from bot.tables.table import Change, Table
from bot.words import Referee

log = logging.getLogger(__name__)

G = TypeVar("G", bound=Game)

MOST_GAMES_IN_A_SERVER = 100


class SeatedElsewhere(Exception):
    def __init__(self, table: Table[Any]) -> None:
        super().__init__(table.game.id)
        self.table = table


class Tables:
    def __init__(
        self,
        store: Store,
        clock: DiscordClock,
        on_change: Callable[[Table[Any]], None],
        hear: Hear | None = None,
    ) -> None:
        self._store = store
        self._clock = clock
        self._on_change = on_change
        self._hear = hear
        self._by_game: dict[int, Table[Any]] = {}
        self._by_channel: dict[int, Table[Any]] = {}
        self._games_in_server: Counter[int] = Counter()
        self._by_seat: dict[tuple[str, int], Table[Any]] = {}
        self._carrying: dict[int, set[Table[Any]]] = {}
        """By a person, the tables at which Play again has kept them a seat."""
        self._claims: set[int] = set()
        self._opening: list[Game] = []

    def __iter__(self) -> Iterator[Table[Any]]:
        """Includes games that are over but have a last message to post."""
        return iter(list(self._by_game.values()))

    def of_game(self, game: int) -> Table[Any] | None:
        return self._by_game.get(game)

    def in_channel(self, channel: int) -> Table[Any] | None:
        return self._by_channel.get(channel)

    def of_player(self, kind: type[G], player: int) -> Table[G] | None:
        """For a game in which a person has one seat at a time."""
        return self._by_seat.get((kind.kind, player))

    def people_playing(self) -> set[int]:
        """Everyone who has a seat in a game that is not slow."""
        games = (table.game for table in self._by_channel.values())
        return {seat.player for game in games if not game.is_slow for seat in game.people}

    async def load(self) -> None:
        """Each saved game is held until it has caught up with what it missed."""
        for saved in await self._store.games.still_open(self._clock.now()):
            await referee_of(saved.game.language)
            self._add(saved).hold(missed_events=True)

    async def stop(self) -> None:
        await asyncio.gather(*(table.stop() for table in self))

    async def open(self, game: G) -> Table[G]:
        await self._store.bars.check_not_barred(game.guild, game.starter)
        self.check_channel_is_free(game.channel)
        await self._give_up_carried_seats(game, game.starter)
        self.check_channel_is_free(game.channel)
        self._check_server_has_room(game.guild)
        self._check_not_seated(game, game.starter)
        for player in (seat.player for seat in game.people if seat.carried):
            if player in self._claims or (game.kind, player) in self._by_seat:
                game = unseat(game, player, Happening.LEFT)  # they sat elsewhere just now
        with ExitStack() as claims:
            for claimed in (game.channel, *(seat.player for seat in game.people)):
                claims.enter_context(self._claiming(claimed))
            self._opening.append(game)
            try:
                await self._store.games.save(SavedGame(game))
            except StoreError as error:
                log.error("Game %s was not started. %s", game.id, error)
                raise Refusal(TableReason.NOT_SAVED) from error
            finally:
                self._opening.remove(game)
        log.info("Game %s started: %s in channel %s", game.id, game.title, game.channel)
        return self._add(SavedGame(game))

    async def join(self, table: Table[G], action: Join) -> Change[G]:
        await self.check_may_join(table, action.player)  # before offering to give up another seat
        if not table.game.ending:
            await self._give_up_carried_seats(table.game, action.player)
            self._check_not_seated(table.game, action.player)
        with self._claiming(action.player):
            return await table.act(action)

    async def check_not_barred(self, table: Table[Any], player: int) -> None:
        await self._store.bars.check_not_barred(table.game.guild, player)

    async def check_may_join(self, table: Table[Any], player: int) -> None:
        await self.check_not_barred(table, player)
        if not table.game.ending:
            check_may_join(table.game, player)

    async def expel(
        self, guild: int, player: int, moderator: int, at: float
    ) -> tuple[list[int], list[int]]:
        """Kicks them from a server's games. Returns the channels left, and those that refused."""
        left, kept = [], []
        for table in [each for each in self if each.game.guild == guild]:
            # Every table is asked, as a join may be waiting for its turn there.
            try:
                await table.act(Kick(at, moderator, moderator=True, target=player))
                left.append(table.game.channel)
            except Refusal:
                if table.game.seat_of(player) and not table.game.ending:
                    kept.append(table.game.channel)
        return left, kept

    async def forget(self, player: int) -> None:
        """They leave any game that they are in, and every game in memory forgets them."""
        for table in [each for each in self if str(player) in dump_game(each.game)]:
            referee = await self._store.referee_for(table.game)
            await table.rewrite(partial(_without, Leave(self._clock.now(), player), referee))

    def check_channel_is_free(self, channel: int) -> None:
        if table := self._by_channel.get(channel):
            raise Refusal(TableReason.CHANNEL_BUSY, game=table.game.kind, title=table.game.title)

    def _check_server_has_room(self, guild: int) -> None:
        opening = sum(game.guild == guild for game in self._opening)
        if self._games_in_server[guild] + opening >= MOST_GAMES_IN_A_SERVER:
            raise Refusal(TableReason.SERVER_BUSY, most=MOST_GAMES_IN_A_SERVER)

    async def _give_up_carried_seats(self, wanted: Game, player: int) -> None:
        """They never asked for such a seat, so it must not stand in the way of one that they do."""
        for table in list(self._carrying.get(player, ())):
            seat, game = table.game.seat_of(player), table.game
            if seat and seat.carried and not (game.is_slow or wanted.is_slow):
                with suppress(Refusal):
                    await table.act(Leave(self._clock.now(), player))

    def _check_not_seated(self, game: Game, player: int) -> None:
        if elsewhere := self._by_seat.get((game.kind, player)):
            raise SeatedElsewhere(elsewhere)

    @contextmanager
    def _claiming(self, channel_or_person: int) -> Iterator[None]:
        """Covers the gap between finding a channel or a person free, and saving otherwise."""
        if channel_or_person in self._claims:
            raise Refusal(TableReason.SAME_MOMENT)
        self._claims.add(channel_or_person)
        try:
            yield
        finally:
            self._claims.discard(channel_or_person)

    def _add(self, saved: SavedGame) -> Table[Any]:
        table: Table[Any] = Table(saved, self._store, self._clock, self._changed, self._hear)
        self._by_game[saved.game.id] = table
        self._index(table)
        return table

    def _changed(self, table: Table[Any], before: Game) -> None:
        if table.game.seats is not before.seats or table.game.ending:
            self._unindex(table, before)
            self._index(table)
        if table.closed:
            self._by_game.pop(table.game.id, None)
        self._on_change(table)

    def _index(self, table: Table[Any]) -> None:
        game: Game = table.game
        if not game.ending:
            self._games_in_server[game.guild] += game.channel not in self._by_channel
            self._by_channel[game.channel] = table
            for person in game.people if game.one_seat_each else ():
                self._by_seat[game.kind, person.player] = table
            for player in (seat.player for seat in game.seats if seat.carried):
                self._carrying.setdefault(player, set()).add(table)

    def _unindex(self, table: Table[Any], game: Game) -> None:
        if self._by_channel.get(game.channel) is table:
            del self._by_channel[game.channel]
            self._games_in_server[game.guild] -= 1
        for seat in game.seats:
            if self._by_seat.get((game.kind, seat.player)) is table:
                del self._by_seat[game.kind, seat.player]
            if seat.carried and (others := self._carrying.pop(seat.player, set()) - {table}):
                self._carrying[seat.player] = others


def _without(leave: Leave, referee: Referee, game: Game) -> Game:
    """One change, so that no message can name them between their leaving and being forgotten."""
    if game.seat_of(leave.player) and not game.ending:
        game = step(game, leave, referee)
    return forget(game, leave.player)
