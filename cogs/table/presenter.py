"""What a game supplies so that the shared cogs can run it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from bot.art import Scene
from bot.games.game import Game
from bot.tables import Table
from cogs.delivery.cards import Card
from cogs.kit.cog import Cog
from cogs.kit.content import Content
from cogs.table.options import OptionWords

if TYPE_CHECKING:
    from cogs.hub import Hub

G = TypeVar("G", bound=Game)


class Presenter(ABC, Generic[G]):
    game_type: type[G]
    option_words: ClassVar[Mapping[str, OptionWords]]
    """For each option in the game's descriptor, by its name."""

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

    def rematch(self, last: G, lobby: G) -> G:
        """The empty lobby that Play again opens, with anything that the last game passes on."""
        return lobby

    async def read_missed(self, table: Table[G]) -> None:
        """Takes in whatever players sent while the bot was away, votes aside."""
