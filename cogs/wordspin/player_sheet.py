"""One person's sheet, at a table or in the daily spin, and how words get onto it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

import discord

from bot.games.refusals import Refusal
from bot.games.wordspin.actions import WriteWords
from bot.games.wordspin.reading import Reading, read_for_sheet
from bot.games.wordspin.sheets import Conflict, Rejection, Sheet
from bot.games.wordspin.spins import Spin
from bot.tables.live import LiveState
from bot.words import Referee
from cogs.kit.content import Content, Control
from cogs.wordspin.wording import notes_on


@dataclass(frozen=True, slots=True)
class Feedback:
    """What is said above the sheet."""

    notes: Sequence[str] = ()
    spare: Sequence[str] = ()
    """Words that did not fit. Each is offered a button for every box."""


class PlayerSheet(ABC):
    """Is made afresh for each DM or interaction."""

    live: LiveState[Any]
    player: int
    language: str
    family_filter: bool
    spun_at: float
    minute: Hashable
    """Tells this minute from the player's others."""

    async def read(self, text: str) -> Reading:
        referee = await self.referee()
        return read_for_sheet(text, self.spin, self.sheet, referee)

    async def take(
        self,
        reading: Reading,
        at: float,
        *,
        by_form: bool = False,
        message: int | None = None,
        inbox: int | None = None,
    ) -> Feedback:
        action = WriteWords(at, self.player, reading.strokes, by_form, message, inbox)
        rejections = await self._write(action)
        return Feedback(
            notes_on(reading, rejections, self.spin, family_filter=self.family_filter),
            [each.word for each in rejections if each.cause is Conflict.NO_ROOM],
        )

    def answering(self, interaction: discord.Interaction) -> AbstractAsyncContextManager[None]:
        """Goes round a change. It may answer the interaction by updating a public message."""
        return nullcontext()

    async def keep_inbox(self, inbox: int) -> None:
        """Saves the id of the player's DM channel, if a later round may need it."""
        return

    def refusal_in_dm(self, refusal: Refusal, reading: Reading) -> Refusal | Content:
        """The refusal that suits a DM, or a pointer if the DM was only talk."""
        return refusal

    @property
    @abstractmethod
    def way_back(self) -> Control: ...

    @property
    @abstractmethod
    def spin(self) -> Spin:
        """Raises `Refusal` if there is none yet."""

    @property
    @abstractmethod
    def sheet(self) -> Sheet: ...

    @property
    @abstractmethod
    def inbox(self) -> int | None:
        """The player's DM channel, if it is known."""

    @abstractmethod
    def control(self, verb: str, *details: object) -> str:
        """The id of one of this sheet's controls."""

    @abstractmethod
    async def referee(self) -> Referee: ...

    @abstractmethod
    async def open_form(self, at: float) -> bool:
        """Whether there is still time for the form."""

    @abstractmethod
    def cost_if_empty(self, at: float) -> str | None:
        """What finishing with no words would cost. None if it is not this sheet's minute."""

    @abstractmethod
    async def finish(self, at: float, inbox: int | None = None) -> None:
        """`inbox` is given if they said so by DM."""

    @abstractmethod
    async def show(self, interaction: discord.Interaction, feedback: Feedback) -> None: ...

    @abstractmethod
    def view_for_dm(self, feedback: Feedback) -> Content | None:
        """None if there is no longer any point in sending it."""

    @abstractmethod
    async def _write(self, action: WriteWords) -> Sequence[Rejection]: ...
