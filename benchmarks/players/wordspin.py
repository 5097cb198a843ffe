"""A party that plays Wordspin."""

import asyncio
import re
from functools import partial

from benchmarks.players.party import ENDING, Findings, Habits, Party
from benchmarks.players.rounds import VOTES_TO_CARRY, PlayedRound, Sent, audit_game, sheets_in
from benchmarks.standin import Interaction, Message, Person, StandIn
from benchmarks.standin.interactions import Callback
from bot.games.wordspin.state import Phase, Wordspin
from bot.words import Category, letters_of, load_referee

CATEGORIES = {
    "Names": Category.NAME,
    "Places": Category.PLACE,
    "Objects and Things": Category.OBJECT,
    "Food and Drink": Category.FOOD,
    "Living Creatures": Category.CREATURE,
}


class WordspinParty(Party):
    command = "wordspin"

    def __init__(self, discord: StandIn, habits: Habits, findings: Findings, seed: int) -> None:
        super().__init__(discord, habits, findings, seed)
        self.games: list[list[PlayedRound]] = []
        self._used: set[str] = set()

    @property
    def rounds(self) -> list[PlayedRound]:
        return [played for game in self.games for played in game]

    def start_options(self) -> dict[str, str | int]:
        return {"seconds": self.habits.seconds, "length": self.habits.finish}

    async def play_from(self, lobby: Message) -> Message:
        rounds: list[PlayedRound] = []
        self.games.append(rounds)
        self._used.clear()
        board = lobby
        while not re.search(ENDING, board.title):
            number = len(rounds) + 1
            spin = await self.until(f"Round {number}:", board.id, self._spin(board, number))
            played = PlayedRound(number, board, spin, spin.at + self.habits.seconds)
            board = await self._play_round(played) if spin.button("Done") else spin
            rounds.append(played)
            if self.last_step:
                break
        return board

    def audit(self) -> None:
        """Call it at the end, since a reveal may be edited after the game has moved on."""
        for rounds in self.games:
            audit_game(rounds, self.habits.finish, self.findings)

    async def _play_round(self, played: PlayedRound) -> Message:
        writing = (self._write(person, played) for person in self.people)
        reveal = await self.until(f"Round {played.number} revealed", played.spin.id, *writing)
        if re.search(ENDING, reveal.title):
            return reveal
        played.reveal = reveal
        reviewing = self._review(played, reveal)
        played.board = await self.until(f"After round {played.number} ", reveal.id, reviewing)
        self._used.update(sent.word for sent in played.sent)
        self._used.update(map(letters_of, re.findall(r"\*\*(.+?)\*\*", reveal.text)))
        return played.board

    async def _spin(self, board: Message, number: int) -> None:
        pinged = (each for each in self.people if each.mention in board.text)
        host = next(pinged, self.people[0])
        if number > 1 and not self.happens(self.habits.prompt**0.25):  # a ping is seldom ignored
            return
        await self.think(2, 8)
        await self.press(host, board, "Spin", lambda game: game.round.number >= number)
        await self.channel.watch_for(lambda each: "Your Choice" in each.text, board.id - 1)
        await self.think(2, 6)
        if offered := [label for label in CATEGORIES if board.button(label)]:
            await self.press(host, board, self.dice.choice(offered))

    async def _write(self, person: Person, played: PlayedRound) -> None:
        words = self._think_of_words(played.spin)
        by_form = self.happens(self.habits.by_form)
        if by_form or not self.happens(self.habits.word_by_word):
            batches = [words]
        else:
            batches = [[word] for word in words]
        if by_form:
            await self.think(1, 4)
            form = await self.press(person, played.spin, "Write words")
            if form is None or form.callback is not Callback.FORM:
                return
        shares = sorted(self.dice.uniform(0.1, 0.99) for _ in batches)
        for batch, share in zip(batches, shares, strict=True):
            at = played.spin.at + share * self.habits.seconds * min(self.habits.slowness, 1)
            await asyncio.sleep(at - self.discord.clock.now())
            if by_form and form:
                await self.insist(partial(self._submit, person, form, batch, played))
            else:
                dm = person.dm(", ".join(batch).lower())
                played.sent += [Sent(person, word, dm) for word in batch]
        if self.happens(self.habits.prompt):
            await self.think(1, 4)
            is_saved = partial(_has_finished, person, played.number, Phase.WRITING)
            if press := await self.press(person, played.spin, "Done", is_saved):
                played.done_at[person] = press.at

    def _submit(
        self, person: Person, form: Interaction, words: list[str], played: PlayedRound
    ) -> Interaction:
        submitted = person.submit(form, *words)
        played.sent += [Sent(person, word, submitted) for word in words]
        return submitted

    def _think_of_words(self, spin: Message) -> list[str]:
        """Up to three, from the category if they can."""
        first, other, named = re.findall(r"(\w) \+ (\w) · (.+)", spin.title)[0]
        words: list[str] = []
        for category in (CATEGORIES.get(named), None):
            answers = load_referee().answers(first, other, category)
            ideas = self.dice.sample(answers, min(len(answers), 12))
            words += [idea.word for idea in ideas if idea.word == idea.letters]
        unused = [word for word in dict.fromkeys(words) if word not in self._used]
        return unused[: self.dice.choice((1, 2, 3, 3))]

    async def _review(self, played: PlayedRound, reveal: Message) -> None:
        sheets = sheets_in(reveal).values()
        scoring = [word for sheet in sheets for word, points in sheet.words.items() if points]
        disputing = []
        if scoring and len(self.people) == 4 and self.happens(self.habits.disputes):
            await self.think(2, 5)
            challenge = partial(self.people[0].command, self.channel, "wordspin challenge")
            answer = await self.insist(partial(challenge, word=scoring[0]))
            played.challenged = "Your ballot" in answer.text
            disputing = [self._vote(played, reveal)]
        await asyncio.gather(
            *disputing, *(self._ready(each, played, reveal) for each in self.people)
        )

    async def _vote(self, played: PlayedRound, reveal: Message) -> None:
        """Just enough vote to close the ballot, so the loss of any vote shows in the result."""
        played.ballot = await self.channel.watch_for(lambda each: "count?" in each.title, reveal.id)
        for voter in self.dice.sample(self.people, VOTES_TO_CARRY):
            await self.think(1, 4)
            voter.react(played.ballot, "❌", burst=self.happens(0.1))
            played.votes += 1

    async def _ready(self, person: Person, played: PlayedRound, reveal: Message) -> None:
        if self.happens(self.habits.prompt):
            await self.think(4, 15)
            is_saved = partial(_has_finished, person, played.number, Phase.REVIEW)
            await self.press(person, reveal, "Ready", is_saved)


def _has_finished(person: Person, number: int, phase: Phase, game: Wordspin) -> bool:
    if (game.round.number, game.phase) != (number, phase):
        order = [Phase.CHOOSING, Phase.WRITING, Phase.REVIEW, Phase.SPINNING]
        return (game.round.number, order.index(game.phase)) > (number, order.index(phase))
    sheet = game.round.sheet_of(person.user.id)
    return sheet is not None and (sheet.done if phase is Phase.WRITING else sheet.ready)
