"""Why an action was not taken. Each line gives the cause, then what to do instead."""

from enum import Enum


class Reason(Enum):
    """A refusal's wording. `{game}` is the name of the game's slash command."""


class TableReason(Reason):
    NO_GAME = "There is no {title} game here. Start one with `/{game} start`."
    OTHER_GAME = "The game in this channel is {title}. Its commands begin with `/{game}`."
    CHANNEL_BUSY = (
        "A game of {title} is already on here. Join it with `/{game} join`, end it with "
        "`/{game} stop`, or start yours in another channel or a thread."
    )
    GAME_OVER = "That game is over. Start another with `/{game} start`."
    STALE = "That was for an earlier part of the game. Use the newest message, or `/{game} status`."
    NOT_SEATED = "You are not in this game. Take a seat with `/{game} join`."
    ALREADY_SEATED = "You are already in this game. `/{game} status` shows where it stands."
    TABLE_FULL = "All {seats} seats are taken. Wait for one, or start a game in another channel."
    KICKED = "You were removed from this game, so you cannot rejoin it. The next one is open."
    JUST_KICKED = (
        "A moderator removed you from this channel's last game. You can start one here "
        "<t:{until}:R>."
    )
    BARRED = "A manager has barred you from this server's games. Ask one to lift the bar."
    SERVER_BUSY = "This server has {most} games on, the most allowed. Try again when one ends."
    NO_SUCH_PLAYER = "They are not in this game. `/{game} status` lists who is."
    OWN_KICK = "You cannot kick yourself. To drop out, use `/{game} leave`."
    NO_COMPUTER = "No computer is playing. `/{game} add-computer` seats one."
    NOT_IN_CHARGE = (
        "Only whoever started the game, or a member with Manage Messages, can do that. "
        "To drop out yourself, use `/{game} leave`."
    )
    PLACED_LAST = "You are placed last in this game, so you cannot rejoin it. The next one is open."
    NOT_BEGUN = "The game has not begun, so there is nothing to resign. Use `/{game} leave`."
    BEHIND = (
        "You are behind in a rated game, so you cannot stop it alone. **Resign**, which counts as "
        "your loss, or **Ask the others**: if they all agree, nothing is recorded."
    )
    ALREADY_ASKED = "You have already asked to stop this game. You can still resign, or play on."
    NOBODY_ASKED = "Nobody is asking to stop the game just now."
    ONLY_RIVAL = (
        "You cannot kick your only rival while you are behind them. Use `/{game} stop`, or ask "
        "a moderator who is not playing."
    )
    KICK_COSTS = (
        "They are ahead of you, so if you kick them, **you are placed last** in this game. "
        "A moderator who is not playing can remove them at no cost."
    )
    PAUSED = (
        "The game is paused. Whoever is running it can carry on with `/{game} resume`, and after "
        "10 minutes so can any player."
    )
    TOO_SOON_TO_RESUME = (
        "Only whoever started the game, or a member with Manage Messages, can resume it now. "
        "Any player can <t:{at}:R>."
    )
    TOO_SOON_TO_STOP = (
        "Only whoever started the game, or a member with Manage Messages, can stop it now. "
        "If it stays paused, anyone can <t:{at}:R>."
    )
    NO_MORE_PAUSES = (
        "The players had to end a long pause, so only a member with Manage Messages can pause "
        "this game again."
    )
    ALREADY_PAUSED = "The game is already paused. Carry on with `/{game} resume`."
    NOT_PAUSED = "The game is not paused. `/{game} status` shows where it stands."
    SAME_MOMENT = "That crossed with another request. Check `/{game} status`, then try again."
    NOTHING_TO_REPEAT = "No game of {title} has just ended here. Start one with `/{game} start`."
    NOT_IN_A_SERVER = "Games are played in a server's channel. Try `/{game} start` there."
    CANNOT_PLAY_HERE = "{obstacle}"
    NOT_SAVED = (
        "That was **not saved**, because I cannot write to my database just now. "
        "Nothing changed, so please try again."
    )
    FAULT = "Sorry, I hit a bug and had to end this game. Start another with `/{game} start`."


class Refusal(Exception):
    """An ordinary outcome: the game is unchanged, and the player is told why."""

    def __init__(self, reason: Reason, **details: object) -> None:
        super().__init__(reason.name)
        self.reason = reason
        self.details = details

    def explain(self, game: str, title: str) -> str:
        return str(self.reason.value).format_map({"game": game, "title": title, **self.details})
