"""A party that plays Full Circle."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from benchmarks.players.cards import ENDING, TURN, is_card, number_of
from benchmarks.players.findings import Findings
from benchmarks.players.party import Habits, Party
from benchmarks.players.saved import saved_game
from benchmarks.standin import BotProcess, Interaction, Message, Person
from benchmarks.standin.interactions import Callback
from bot.games.fullcircle.search import legal_moves
from bot.games.fullcircle.state import EventKind, FullCircle
from bot.words import Familiarity, load_referee


@dataclass(slots=True)
class PlayedTurn:
    before: FullCircle
    first_acted_at: float | None = None
    tries: list[tuple[str, Interaction]] = field(default_factory=list)
    news: Message | None = None
    """The next turn's card, or the ending."""
    after: FullCircle | None = None


class FullCircleParty(Party):
    command = "fullcircle"

    def __init__(self, bot: BotProcess, habits: Habits, findings: Findings, seed: int) -> None:
        super().__init__(bot, habits, findings, seed)
        self._turns: list[PlayedTurn] = []

    def start_options(self) -> dict[str, str | int]:
        return {"seconds": self.habits.seconds, "target": self.habits.finish}

    async def play_from(self, lobby: Message) -> Message:
        begin = self.press(self.people[0], lobby, "begin", lambda game: not game.in_lobby)
        card = await self.until(is_card(TURN), lobby.id, begin)
        game = saved_game(self.bot, self.channel, FullCircle)
        while not (ENDING in card.offered or self.last_step):
            self._turns.append(turn := PlayedTurn(game))
            is_next = is_card(TURN, number_of(card, TURN) + 1)
            card = turn.news = await self.until(is_next, card.id, self._move(card, turn))
            game = turn.after = saved_game(self.bot, self.channel, FullCircle)
        return card

    def audit(self) -> None:
        for turn in self._turns:
            audit_turn(turn, self.findings)

    async def _move(self, card: Message, turn: PlayedTurn) -> None:
        def submit(form: Interaction, word: str) -> Interaction:
            turn.tries.append((word, submitted := mover.submit(form, word.lower())))
            return submitted

        mover = whose_turn(turn.before, self.people)
        words = words_for(turn.before)
        await self.think(5, 30)
        turn.first_acted_at = self.discord.clock.now()
        for word in self.dice.sample(words, min(len(words), 3)):
            form = await self.press(mover, card, TURN)
            if form and form.callback is Callback.FORM:
                await self.think(2, 6)
                if (await self.insist(partial(submit, form, word))).updates_source:
                    return
            await self.think(2, 6)
        await self.press(mover, card, "pass")


def audit_turn(turn: PlayedTurn, findings: Findings) -> None:
    before, after, card = turn.before, turn.after, turn.news
    if after is None or card is None:
        return
    where = f"turn {before.turn} in channel {before.channel}"
    played = [event.move.word for event in after.news if event.move]
    for word, submitted in turn.tries:
        if submitted.updates_source:
            findings.expect_kept("moves", word in played and word in card.text, f"{word}, {where}")

    pegs = Counter({seat.player: seat.position for seat in before.seats})
    for event in after.news:
        if event.move and event.player:
            pegs[event.player] += len(event.move.word)
            if event.loser:
                pegs[event.loser] = max(0, pegs[event.loser] - event.move.overlap)
        acted_at = turn.first_acted_at
        if event.kind is EventKind.TIMEOUT and acted_at and acted_at < (event.deadline or 0):
            findings.penalised.append(f"{before.mover.name} was timed out of {where}")
    saved = Counter({player: after.last_seat_of(player).position for player in pegs})
    findings.checked["turns"] += 1
    if saved != pegs or len(played) > 1:
        findings.misscored.append(f"After {where} the pegs are {saved}, not {pegs}")


def whose_turn(game: FullCircle, people: Sequence[Person]) -> Person:
    return next(person for person in people if person.user.id == game.mover.player)


def words_for(game: FullCircle) -> list[str]:
    """Common words that the tiles can make."""
    return list(legal_moves(game.position, load_referee(), Familiarity.COMMON))
