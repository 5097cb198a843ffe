"""Why a game's messages cannot be posted, in words."""

from collections.abc import Sequence

from bot.catalogue import listed, say, translatable
from bot.games.game import Cause, Obstacle

# Translators: as Discord's own settings name them.
_PERMISSIONS = {
    "view_channel": translatable("View Channel"),
    "connect": translatable("Connect"),
    "send_messages": translatable("Send Messages"),
    "send_messages_in_threads": translatable("Send Messages in Threads"),
    "embed_links": translatable("Embed Links"),
    "attach_files": translatable("Attach Files"),
    "add_reactions": translatable("Add Reactions"),
    "read_message_history": translatable("Read Message History"),
}
_CAUSES = {
    Cause.THREAD_LOCKED: translatable(
        "This thread is locked. Someone with **Manage Threads** can unlock it."
    ),
    Cause.FORCED_PRIVATE: translatable(
        "This server shows my answers to you alone. Someone who manages it can allow "
        "**Use External Apps** here, or add me to the server."
    ),
    Cause.REFUSED: translatable("Discord refuses my messages here (code {code})."),
    Cause.OUTAGE: translatable("Discord could not be reached for hours."),
    Cause.CHANNEL_DELETED: translatable("Its channel was deleted."),
    Cause.BOT_REMOVED: translatable("I was removed from its server."),
    Cause.MESSAGES_DELETED: translatable("Something kept deleting my messages."),
}
CANNOT_POST = translatable(
    "⚠️ I cannot post the game's next message just now. Its clock starts only once I have."
)
CATCHING_UP = translatable(
    "⚠️ I am catching up on what I missed. The game waits, and no deadline passes meanwhile."
)
CANNOT_SAVE = translatable(
    "⚠️ I cannot write to my database just now. The game waits, and no deadline passes meanwhile."
)


def obstacle_text(obstacle: Obstacle) -> str:
    if obstacle.cause is Cause.PERMISSIONS:
        return ask_for(obstacle.lacking)
    return say(_CAUSES[obstacle.cause], code=obstacle.code)


def ask_for(lacking: Sequence[str]) -> str:
    return say(
        "I need {permissions} in this channel. Someone who manages it can grant that.",
        permissions=permission_names(lacking),
    )


def permission_names(permissions: Sequence[str]) -> str:
    return listed([f"**{say(_PERMISSIONS[name])}**" for name in permissions])
