"""A party that plays Full Circle."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial

from benchmarks.players.party import ENDING, Party
from benchmarks.standin import Interaction, Message, Person
from benchmarks.standin.interactions import Callback
from bot.games.fullcircle.moves import Position
from bot.games.fullcircle.search import legal_moves
from bot.words import Familiarity, load_referee

_PLAYED = re.compile(r"\*\*(\w+)\*\* played \*\*(\w+)\*\*(?:.* for the (\w+) against \*\*(\w+))?")
_PEG = re.compile(r"(Player\w+)(?:\s\*\*|\*\*.* · )(\d+)")


class FullCircleParty(Party):
    command = "fullcircle"

    def start_options(self) -> dict[str, str | int]:
        return {"seconds": self.habits.seconds, "target": self.habits.finish}

    async def play_from(self, lobby: Message) -> Message:
        pegs: Counter[str] = Counter()
        played: frozenset[str] = frozenset()
        begin = self.press(self.people[0], lobby, "Begin", lambda game: not game.in_lobby)
        turn = await self.until("Turn", lobby.id, begin)
        while not (re.search(ENDING, turn.title) or self.last_step):
            tries: list[tuple[str, Interaction]] = []
            turn = await self.until("Turn", turn.id, self._move(turn, played, tries))
            played |= {word for _, word, *_ in _PLAYED.findall(turn.text)}
            pegs = self._audit_turn(turn, tries, pegs)
        return turn

    async def _move(
        self, turn: Message, played: frozenset[str], tries: list[tuple[str, Interaction]]
    ) -> None:
        def submit(form: Interaction, word: str) -> Interaction:
            tries.append((word, mover.submit(form, word.lower())))
            return tries[-1][1]

        mover, words = whose_turn(turn, self.people), words_for(turn, played)
        await self.think(5, 30)
        if not words:
            await self.press(mover, turn, "Pass")
        elif (form := await self.press(mover, turn, "Play")) and form.callback is Callback.FORM:
            await self.think(2, 6)
            await self.insist(partial(submit, form, self.dice.choice(words)))

    def _audit_turn(
        self, news: Message, tries: list[tuple[str, Interaction]], pegs: Counter[str]
    ) -> Counter[str]:
        """Returns the pegs that `news` shows."""
        where = f"{news.title} in channel {self.channel.id}"
        moves = _PLAYED.findall(news.text)
        for word, submitted in tries:
            if submitted.callback is Callback.DEFERRED_UPDATE or "You played" in submitted.text:
                self.findings.expect_kept("moves", f"played **{word}**" in news.text, where)
        for player, word, reused, loser in moves[:1]:
            pegs[player] += len(word)
            pegs[loser] = max(0, pegs[loser] - len(reused))
        shown = Counter({name: int(points) for name, points in _PEG.findall(news.text)})
        self.findings.checked["turns"] += 1
        if shown != pegs or len(moves) > 1:
            self.findings.misscored.append(f"{where} has {shown}, not {pegs}")
        return shown


def whose_turn(turn: Message, people: Sequence[Person]) -> Person:
    return next(person for person in people if person.mention in turn.text)


def words_for(turn: Message, played: frozenset[str] = frozenset()) -> list[str]:
    """Common words that the tiles in this message can make."""
    pool = "".join(re.findall(r"[🟡⚪] \*\*(.*)\*\*", turn.text)).replace(" ", "")
    last_word = "".join(re.findall(r"🔴 \*\*(\w+)\*\*", turn.text))
    position = Position(pool, last_word, played=played)
    return list(legal_moves(position, load_referee(), Familiarity.COMMON))
