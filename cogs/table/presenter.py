"""How a game looks and reads: what it supplies so that the shared cogs can run it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from bot.art import Scene
from bot.games.game import Game
from bot.games.seats import Seat
from bot.words.own import ServerCategory
from cogs.delivery.cards import Card
from cogs.kit.content import Content
from cogs.table.options import OptionWords
from cogs.table.refusals import Sentences

G = TypeVar("G", bound=Game)


class Presenter(ABC, Generic[G]):
    game_type: type[G]
    option_words: ClassVar[Mapping[str, OptionWords]] = {}
    """For each option in the game's descriptor, by its name."""
    refusals: ClassVar[Sentences] = {}
    """For each `Reason` of the game's own."""

    @abstractmethod
    def cards(self, game: G) -> Sequence[Card]:
        """The current step's messages, in the order to post them, and past ones to edit.

        Changes of seats are announced before them, and the ending follows them.
        """

    @abstractmethod
    def status(self, game: G, now: float) -> str:
        """The whole table as text, so that a screen reader can follow it."""

    def status_for(self, game: G, now: float, asker: int) -> str:
        """A game that can outgrow one message keeps the asker's own line in it."""
        return self.status(game, now)

    @abstractmethod
    def rules(self) -> tuple[Content, Scene | None]: ...

    def rules_without_dms(self) -> tuple[Content, Scene | None]:
        """For a place that the bot is not in, whose players may have no way to message it."""
        return self.rules()

    @abstractmethod
    def score(self, seat: Seat) -> str:
        """What follows a player's name in the final table."""

    def winning_scene(self, game: G) -> Scene | None:
        return None

    def awards(self, game: G) -> Sequence[str]:
        """A line for each, once the game is won."""
        return ()

    def last_words(self, game: G) -> str | None:
        """What goes under the final table."""
        return None

    def rematch(self, last: G, lobby: G, own: Sequence[ServerCategory]) -> G:
        """The lobby that Play again opens, with anything that a game of this kind passes on.

        `own` are the server's own categories, as they now stand.
        """
        return lobby
