"""Refusals in words. Each gives the cause, then what to do instead."""

from collections.abc import Callable, Mapping
from typing import Any

from bot.catalogue import plural, say, translatable
from bot.games.game import Game
from bot.games.refusals import Reason, Refusal, TableReason
from cogs.table.obstacles import ask_for

Sentences = Mapping[Reason, str | Callable[[Mapping[str, Any]], str]]
"""A sentence may name the refusal's details, `{game}` (its command) and `{title}`.

Where the wording depends on the details, a function is given them and makes the sentence.
"""

TABLE_REFUSALS: Sentences = {
    TableReason.NO_GAME: translatable(
        "There is no {title} game here. Start one with `/{game} start`."
    ),
    TableReason.OTHER_GAME: translatable(
        "The game in this channel is {title}. Its commands begin with `/{game}`."
    ),
    TableReason.CHANNEL_BUSY: translatable(
        "A game of {title} is already on here. Join it with `/{game} join`, end it with "
        "`/{game} stop`, or start yours in another channel or a thread."
    ),
    TableReason.GAME_OVER: translatable("That game is over. Start another with `/{game} start`."),
    TableReason.STALE: translatable(
        "That was for an earlier part of the game. Use the newest message, or `/{game} status`."
    ),
    TableReason.NOT_SEATED: translatable(
        "You are not in this game. Take a seat with `/{game} join`."
    ),
    TableReason.ALREADY_SEATED: translatable(
        "You are already in this game. `/{game} status` shows where it stands."
    ),
    TableReason.TABLE_FULL: lambda facts: plural(
        "The {count} seat is taken. Wait for it, or start a game in another channel.",
        "All {count} seats are taken. Wait for one, or start a game in another channel.",
        facts["seats"],
    ),
    TableReason.ENOUGH_COMPUTERS: lambda facts: plural(
        "{count} computer is the most that a game can have. The other seats are for people.",
        "{count} computers are the most that a game can have. The other seats are for people.",
        facts["most"],
    ),
    TableReason.NO_TEAMS: translatable(
        "This game has no teams. Take a seat with `/{game} join` alone."
    ),
    TableReason.NO_SUCH_TEAM: translatable(
        "This game's teams are numbered 1 to {last}. Pick one, or leave it out for the smallest."
    ),
    TableReason.ALREADY_IN_TEAM: translatable(
        "You are already in Team {team}. `/{game} status` shows who else is."
    ),
    TableReason.TEAM_IS_FIXED: translatable(
        "Teams can be changed only in the lobby, so yours is Team {team} for this game."
    ),
    TableReason.KICKED: translatable(
        "You were removed from this game, so you cannot rejoin it. The next one is open."
    ),
    TableReason.JUST_KICKED: translatable(
        "A moderator removed you from this channel's last game. You can start one here "
        "<t:{until}:R>."
    ),
    TableReason.BARRED: translatable(
        "A manager has barred you from this server's games. Ask one to lift the bar."
    ),
    TableReason.SERVER_BUSY: lambda facts: plural(
        "This server has {count} game on, the most allowed. Try again when it ends.",
        "This server has {count} games on, the most allowed. Try again when one ends.",
        facts["most"],
    ),
    TableReason.NO_SUCH_PLAYER: translatable(
        "They are not in this game. `/{game} status` lists who is."
    ),
    TableReason.OWN_KICK: translatable(
        "You cannot kick yourself. To drop out, use `/{game} leave`."
    ),
    TableReason.NO_COMPUTER: translatable(
        "No computer is playing. `/{game} add-computer` seats one."
    ),
    TableReason.NOT_IN_CHARGE: translatable(
        "Only whoever started the game, or a member with Manage Messages, can do that. "
        "To drop out yourself, use `/{game} leave`."
    ),
    TableReason.NO_LONGER_IN_CHARGE: translatable(
        "You started this game, but you are out of it now, so its players run it."
    ),
    TableReason.PLACED_LAST: translatable(
        "You are placed last in this game, so you cannot rejoin it. The next one is open."
    ),
    TableReason.NOT_BEGUN: translatable(
        "The game has not begun, so there is nothing to resign. Use `/{game} leave`."
    ),
    TableReason.BEHIND: translatable(
        "You are behind in a rated game, so you cannot stop it alone. **Resign**, which counts as "
        "your loss, or **Ask the others**: if they all agree, nothing is recorded."
    ),
    TableReason.ALREADY_ASKED: translatable(
        "You have already asked to stop this game. You can still resign, or play on."
    ),
    TableReason.NOBODY_ASKED: translatable("Nobody is asking to stop the game just now."),
    TableReason.ONLY_RIVAL: translatable(
        "You cannot kick your only rival while you are behind them. Use `/{game} stop`, or ask "
        "a moderator who is not playing."
    ),
    TableReason.KICK_COSTS: translatable(
        "They are ahead of you, so if you kick them, **you are placed last** in this game. "
        "A moderator who is not playing can remove them at no cost."
    ),
    TableReason.PAUSED: translatable(
        "The game is paused. Whoever is running it can carry on with `/{game} resume`, and after "
        "10 minutes so can any player."
    ),
    TableReason.TOO_SOON_TO_RESUME: translatable(
        "Only whoever started the game, or a member with Manage Messages, can resume it now. "
        "Any player can <t:{at}:R>."
    ),
    TableReason.TOO_SOON_TO_STOP: translatable(
        "Only whoever started the game, or a member with Manage Messages, can stop it now. "
        "If it stays paused, anyone can <t:{at}:R>."
    ),
    TableReason.NO_MORE_PAUSES: translatable(
        "The players had to end a long pause, so only a member with Manage Messages can pause "
        "this game again."
    ),
    TableReason.PLAY_ON_FIRST: translatable(
        "The game has stood still for 10 minutes. You can pause it again once play has moved on."
    ),
    TableReason.ALREADY_PAUSED: translatable(
        "The game is already paused. Carry on with `/{game} resume`."
    ),
    TableReason.NOT_PAUSED: translatable(
        "The game is not paused. `/{game} status` shows where it stands."
    ),
    TableReason.SAME_MOMENT: translatable(
        "That crossed with another request. Check `/{game} status`, then try again."
    ),
    TableReason.NOTHING_TO_REPEAT: translatable(
        "No game has just ended here. Start one with `/{game} start`."
    ),
    TableReason.CANNOT_PLAY_HERE: lambda facts: ask_for(facts["lacking"]),
    TableReason.FORCED_PRIVATE: translatable(
        "This server shows my answers to you alone, so nobody else would see that. Someone who "
        "manages it can allow **Use External Apps** here, or add me to the server: {link}"
    ),
    TableReason.NOT_A_VOTER: translatable("Only those who are playing this round can vote on it."),
    TableReason.BALLOT_CLOSED: translatable("That ballot has closed."),
    TableReason.NOT_IN_THREAD: translatable(
        "This thread is private, and I am not in it. Mention me here to add me, then try again."
    ),
    TableReason.BUSY: translatable("I am busy with other games just now. Try again shortly."),
    TableReason.NOT_SAVED: translatable(
        "That was **not saved**, because I cannot write to my database just now. "
        "Nothing changed, so please try again."
    ),
    TableReason.FAULT: translatable(
        "Sorry, I hit a bug and had to end this game. Start another with `/{game} start`."
    ),
}
IN_A_CHAT: Sentences = {
    TableReason.CHANNEL_BUSY: translatable(
        "A game of {title} is already on here, and a chat holds one at a time. "
        "Join it with `/{game} join`, or end it with `/{game} stop`."
    ),
    TableReason.NOT_IN_CHARGE: translatable(
        "Only whoever started the game can do that. To drop out yourself, use `/{game} leave`."
    ),
    TableReason.TOO_SOON_TO_RESUME: translatable(
        "Only whoever started the game can resume it now. Any player can <t:{at}:R>."
    ),
    TableReason.TOO_SOON_TO_STOP: translatable(
        "Only whoever started the game can stop it now. If it stays paused, anyone can <t:{at}:R>."
    ),
    TableReason.NO_MORE_PAUSES: translatable(
        "The players had to end a long pause, so this game cannot be paused again."
    ),
    TableReason.ONLY_RIVAL: translatable(
        "You cannot kick your only rival while you are behind them. Use `/{game} stop`."
    ),
    TableReason.KICK_COSTS: translatable(
        "They are ahead of you, so if you kick them, **you are placed last** in this game."
    ),
}
"""In place of those that speak of moderators or threads, which a DM does not have."""


def explain(refusal: Refusal, game_type: type[Game], own: Sentences) -> str:
    sentence = own.get(refusal.reason) or TABLE_REFUSALS[refusal.reason]
    facts = {"game": game_type.kind, "title": game_type.title, **refusal.details}
    return say(sentence, **facts) if isinstance(sentence, str) else sentence(facts)
