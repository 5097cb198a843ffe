"""What a game supplies so that the shared cogs can run it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Generic, TypedDict, TypeVar

from bot.art import Scene
from bot.games.game import Game
from bot.tables import Table
from cogs.delivery.cards import Card
from cogs.kit.cog import Cog
from cogs.kit.content import Content

if TYPE_CHECKING:
    from cogs.hub import Hub

G = TypeVar("G", bound=Game)


class Opening(TypedDict):
    """The fields that every new game starts with."""

    id: int
    guild: int
    channel: int
    starter: int
    seed: int
    active_at: float
    family_filter: bool


class Presenter(ABC, Generic[G]):
    game_type: type[G]

    def __init__(self, hub: "Hub") -> None:
        self.hub = hub

    @abstractmethod
    def cogs(self) -> Sequence[Cog]:
        """The game's own commands and controls. The ones that every game has are added to them."""

    @abstractmethod
    def cards(self, game: G) -> Sequence[Card]:
        """The current step's messages, in the order to post them, and any left to tidy."""

    @abstractmethod
    def status(self, game: G, now: float) -> str:
        """The whole table as text, so that a screen reader can follow it."""

    @abstractmethod
    def rules(self) -> tuple[Content, Scene]: ...

    @abstractmethod
    def rematch(self, last: G, opening: Opening) -> G:
        """An empty lobby with the last game's options."""

    async def read_missed(self, table: Table[G]) -> None:
        """Takes in whatever players sent while the bot was away, votes aside."""
