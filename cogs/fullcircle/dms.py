"""A word typed into the bot's DM, where a game of Full Circle is on."""

from dataclasses import dataclass

from bot.catalogue import say, speak, translatable
from bot.games.fullcircle.state import FullCircle, Phase
from bot.tables import Tables
from cogs.delivery.replies import Replies
from cogs.fullcircle.wording import play_button
from cogs.kit.content import Content
from cogs.table.direct_messages import DirectMessage

NOT_PLAYED = translatable(
    "That was **not played**: Full Circle takes no typed messages. Use the game's buttons."
)


@dataclass(frozen=True)
class TypedWords:
    """Without it they would be offered a new game, which this chat has no room for."""

    tables: Tables
    replies: Replies

    async def read(self, dm: DirectMessage) -> bool:
        table = self.tables.in_channel(dm.channel)
        if table is None or not isinstance(game := table.game, FullCircle) or game.ending:
            return False
        await speak(game.language)
        may_play = game.phase is Phase.TURN and not game.paused
        rows = [[play_button(game, say("Play"))]] if may_play else []
        await self.replies.send(dm.channel, lambda notes: Content(say(NOT_PLAYED), rows=rows))
        return True

    async def withdraw(self, channel: int, message: int) -> bool:
        return False
