"""A party that plays Wordspin."""

import asyncio
from functools import partial

from benchmarks.players.cards import BOARD, ENDING, REVEAL, ROUND, is_ballot_on, is_card
from benchmarks.players.findings import Findings
from benchmarks.players.party import Habits, Party
from benchmarks.players.rounds import PlayedRound, Sent, audit_game
from benchmarks.players.saved import saved_game
from benchmarks.standin import BotProcess, Interaction, Message, Person
from benchmarks.standin.interactions import Callback
from bot.games.wordspin import judging
from bot.games.wordspin.state import Phase, Wordspin
from bot.words import load_referee

VOTES_TO_CARRY = 3  # of four


class WordspinParty(Party):
    command = "wordspin"

    def __init__(self, bot: BotProcess, habits: Habits, findings: Findings, seed: int) -> None:
        super().__init__(bot, habits, findings, seed)
        self.games: list[list[PlayedRound]] = []

    @property
    def rounds(self) -> list[PlayedRound]:
        return [played for game in self.games for played in game]

    def start_options(self) -> dict[str, str | int]:
        return {"seconds": self.habits.seconds, "length": self.habits.finish}

    async def play_from(self, lobby: Message) -> Message:
        rounds: list[PlayedRound] = []
        self.games.append(rounds)
        board = lobby
        while ENDING not in board.offered:
            number = len(rounds) + 1
            spin = await self.until(is_card(ROUND, number), board.id, self._spin(board, number))
            if ENDING in spin.offered:
                return spin
            rounds.append(played := PlayedRound(number, board, spin, spin.at + self.habits.seconds))
            board = await self._play_round(played)
            if self.last_step:
                break
        return board

    def audit(self) -> None:
        for cut_short in (played for played in self.rounds if played.saved is None):
            cut_short.saved = self._saved()
        for rounds in self.games:
            audit_game(rounds, self.findings)

    def _saved(self) -> Wordspin:
        return saved_game(self.bot, self.channel, Wordspin)

    async def _play_round(self, played: PlayedRound) -> Message:
        game = self._saved()
        writing = (self._write(each, self._think_of_words(game), played) for each in self.people)
        last = await self.until(is_card(REVEAL, played.number), played.spin.id, *writing)
        if ENDING not in last.offered:
            played.reveal, reviewing = last, self._review(played, last)
            last = played.board = await self.until(
                is_card(BOARD, played.number + 1), last.id, reviewing
            )
        played.saved = self._saved()
        return last

    async def _spin(self, board: Message, number: int) -> None:
        pinged = (each for each in self.people if each.mention in board.text)
        host = next(pinged, self.people[0]) if number > 1 else self.people[0]
        if number > 1 and not self.happens(self.habits.prompt**0.25):  # a ping is seldom ignored
            return
        await self.think(2, 8)
        await self.press(host, board, "spin", lambda game: game.round.number >= number)
        await self.channel.watch_for(is_card("choose", number), board.id - 1)
        await self.think(2, 6)
        await self.press(host, board, "choose")

    async def _write(self, person: Person, words: list[str], played: PlayedRound) -> None:
        if not words:
            return
        by_form = self.happens(self.habits.by_form)
        if by_form or not self.happens(self.habits.word_by_word):
            batches = [words]
        else:
            batches = [[word] for word in words]
        if by_form:
            await self.think(1, 4)
            played.first_acted_at[person] = self.discord.clock.now()
            form = await self.press(person, played.spin, "write")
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
                played.first_acted_at.setdefault(person, dm.at)
                played.sent += [Sent(person, word, dm) for word in batch]
        if self.happens(self.habits.prompt):
            await self.think(1, 4)
            is_saved = partial(_has_finished, person, played.number, Phase.WRITING)
            press = await self.press(person, played.spin, "done", is_saved)
            # If their words have yet to arrive, the bot asks first, and they wait for the clock.
            if press and press.updates_source:
                played.done_at[person] = press.at

    def _submit(
        self, person: Person, form: Interaction, words: list[str], played: PlayedRound
    ) -> Interaction:
        submitted = person.submit(form, *words)
        played.sent += [Sent(person, word, submitted) for word in words]
        return submitted

    def _think_of_words(self, game: Wordspin) -> list[str]:
        """Up to three, from the category if they can."""
        spin = game.round.spin
        words: list[str] = []
        for category in (spin.category, None):
            answers = load_referee().answers(spin.first, spin.other, category)
            ideas = self.dice.sample(answers, min(len(answers), 12))
            words += [idea.word for idea in ideas if idea.word == idea.letters]
        # One answer scores once, so they avoid a word that may be another's plural.
        taken, fresh = {word[:3] for word in game.used}, []
        for word in words:
            if word[:3] not in taken:
                taken.add(word[:3])
                fresh.append(word)
        unused = fresh or [word for word in words if word not in game.used][:1]
        return unused[: self.dice.choice((1, 2, 3, 3))]

    async def _review(self, played: PlayedRound, reveal: Message) -> None:
        disputing = []
        disputes = len(self.people) == 4 and self.happens(self.habits.disputes)
        if disputes and (word := await self._challenge(played)):
            disputing = [self._vote(played, reveal, word)]
        await asyncio.gather(
            *disputing, *(self._ready(each, played, reveal) for each in self.people)
        )

    async def _challenge(self, played: PlayedRound) -> str | None:
        """Returns the word, if it is being voted on."""
        await self.think(2, 5)
        game, challenger = self._saved(), self.people[0]
        rivals = (sheet for sheet in game.round.sheets if sheet.player != challenger.user.id)
        written = (entry.letters for sheet in rivals for entry in sheet.entries)
        revealed = (word for word in written if word in game.round.rulings)
        if not (
            word := next((each for each in revealed if judging.best_mark(game, each).points), None)
        ):
            return None
        await self.insist(
            partial(challenger.command, self.channel, "wordspin challenge", word=word)
        )
        game = self._saved()
        if game.phase is Phase.REVIEW and not (game.round.review_over or game.clock.warned):
            about = f"{word}, round {played.number} in channel {self.channel.id}"
            self.findings.expect_kept("challenges", game.ballots, about)
        return word if game.ballots else None

    async def _vote(self, played: PlayedRound, reveal: Message, word: str) -> None:
        """Just enough vote to close the ballot, so the loss of any vote shows in the result."""
        ballot = await self.channel.watch_for(is_ballot_on(word), reveal.id)
        for voter in self.dice.sample(self.people, VOTES_TO_CARRY):
            await self.think(1, 4)
            voter.react(ballot, "❌", burst=self.happens(0.1))
            played.voters.append(voter)

    async def _ready(self, person: Person, played: PlayedRound, reveal: Message) -> None:
        if self.happens(self.habits.prompt):
            await self.think(4, 15)
            is_saved = partial(_has_finished, person, played.number, Phase.REVIEW)
            await self.press(person, reveal, "ready", is_saved)


def _has_finished(person: Person, number: int, phase: Phase, game: Wordspin) -> bool:
    if (game.round.number, game.phase) != (number, phase):
        order = [Phase.CHOOSING, Phase.WRITING, Phase.REVIEW, Phase.SPINNING]
        return (game.round.number, order.index(game.phase)) > (number, order.index(phase))
    sheet = game.round.sheet_of(person.user.id)
    return sheet is not None and (sheet.done if phase is Phase.WRITING else sheet.ready)
