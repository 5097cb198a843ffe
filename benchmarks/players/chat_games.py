"""Whole games in a chat, played by buttons and forms alone once the starter has opened a lobby.

Each is a script that stops in every phase of its game, so that the bot can be killed there.
"""

import asyncio
from collections.abc import AsyncIterator, Sequence
from itertools import permutations

from benchmarks.players.chats import Chat
from benchmarks.players.fullcircle import words_for
from benchmarks.standin import Interaction, Person
from bot.games.ballots import Motion
from bot.games.fullcircle.state import FullCircle
from bot.games.wordspin.review import MOTIONS
from bot.games.wordspin.state import Phase
from bot.words import load_referee

Script = AsyncIterator[None]

SECONDS = 180
FINISH = 10
FIRST_WORDS = {"Ada": ["BOSTON", "BERLIN"], "Ben": ["BRIGHTON"], "Cat": ["BERGEN"]}
LAST_WORDS = ["LONDON", "LISBON", "LEBANON"]
"""The starter's, which win the game."""


async def side_by_side(scripts: Sequence[Script]) -> Script:
    """Stops whenever they all have."""
    while not all(await asyncio.gather(*(anext(script, True) for script in scripts))):
        yield


async def wordspin(chat: Chat) -> Script:
    """The last to sit down challenges BOSTON."""
    ada, last = chat.starter, chat.people[-1]
    await open_lobby(chat, "wordspin", spinner="manual", length=FINISH)
    yield

    await chat.submit(await chat.press(ada, "spin"), "B", "N")
    await chat.card("choose")
    yield

    await chat.press(ada, "choose:place")
    for person in chat.people[:-1]:
        await write(chat, person, FIRST_WORDS[person.user.name])
    form = await chat.press(last, "write")
    yield

    await chat.submit(form, *FIRST_WORDS[last.user.name])
    await everyone_presses(chat, "done")
    await chat.card("ready")
    yield

    motions = await chat.press(last, "dispute", "BOSTON")
    await chat.follow(motions, f"motion:{MOTIONS.index(Motion.DISQUALIFY)}")
    await chat.card("vote")
    if chat.guests:
        await chat.press(last, "vote:no")
    yield

    # Alone, she lets the word stand, since overruling the bot would make the game practice.
    await chat.press(ada, "vote:no" if chat.guests else "vote:yes")
    await everyone_presses(chat, "ready")
    await chat.card("spin:2")
    yield

    host = chat.person(chat.game.host.player)
    assert host is not None
    await chat.submit(await chat.press(host, "spin:2"), "L", "N", "place")
    await chat.until(lambda: chat.game.phase is Phase.WRITING, "the second round")
    for person in chat.people:
        await write(chat, person, LAST_WORDS if person is ada else ["LYON"], number=2)
    await everyone_presses(chat, "done:2")
    await everyone_presses(chat, "ready:2")
    await ending(chat)
    yield


async def fullcircle(chat: Chat) -> Script:
    """The first to move appeals for a word that is none. Alone, the starter plays a computer."""
    await open_lobby(chat, "fullcircle", target=2 * FINISH)
    if not chat.guests:
        await chat.press(chat.starter, "add-computer")
    yield

    await chat.press(chat.people[-1], "begin")
    mover = await next_mover(chat)
    assert mover is not None
    yield

    form = await chat.press(mover, f"play:{chat.game.turn}")
    yield

    refusal = await chat.submit(form, _nonsense(chat.game))
    yield

    await chat.follow(refusal, "appeal")
    await chat.card("vote")
    if chat.guests:
        await chat.press(mover, "vote:yes")
    yield

    if rivals := [person for person in chat.people if person is not mover]:
        await chat.press(rivals[0], "vote:yes")
    else:
        await chat.press(mover, "vote:no")
    await chat.until(lambda: not any(each.is_open for each in chat.game.ballots), "the result")
    mover = await next_mover(chat)
    yield

    while mover:
        await take_turn(chat, mover)
        mover = await next_mover(chat)
    await ending(chat)
    yield


async def open_lobby(chat: Chat, kind: str, **options: str | int) -> None:
    clock: dict[str, str | int] = {} if "pace" in options else {"seconds": SECONDS}
    start = await chat.use(f"{kind} start", **clock, **options)
    if chat.game is None or chat.game.ending:
        raise LookupError(f"In {chat.where}, no lobby opened: {start.text}")
    for guest in chat.guests:
        await chat.press(guest, "join")
    await chat.card("join")


async def write(chat: Chat, person: Person, words: Sequence[str], number: int = 1) -> Interaction:
    return await chat.submit(await chat.press(person, f"write:{number}"), *words)


async def everyone_presses(chat: Chat, control: str) -> None:
    for person in chat.people:
        await chat.press(person, control)


async def next_mover(chat: Chat) -> Person | None:
    """Once their turn's card is showing. None if the game is over."""

    def is_a_persons_turn() -> bool:
        game = chat.game
        return bool(game.ending or (not game.in_lobby and game.mover.is_person))

    await chat.until(is_a_persons_turn, "a person's turn")
    if (game := chat.game).ending:
        return None
    await chat.card(f"play:{game.turn}")
    return chat.person(game.mover.player)


async def take_turn(chat: Chat, mover: Person) -> None:
    game = chat.game
    if word := max(words_for(game), key=len, default=None):
        await chat.submit(await chat.press(mover, f"play:{game.turn}"), word)
    else:
        await chat.press(mover, f"pass:{game.turn}")
    await chat.until(lambda: chat.game.ending or chat.game.turn > game.turn, "the next turn")


async def ending(chat: Chat) -> None:
    def is_shown() -> bool:
        return any(each.control("again") for each in chat.channel.from_bot(chat.game.id))

    await chat.until(is_shown, "the ending")


def _nonsense(game: FullCircle) -> str:
    """Letters that fit, and that only the dictionary refuses."""
    position, referee = game.position, load_referee()
    start = min(position.starts, key=len, default="")
    spellings = (start + "".join(tiles) for tiles in permutations(position.pool, 3))
    return next(
        word
        for word in spellings
        if not position.misfit(word) and referee.bar(word) and not referee.rule(word).offensive
    )
