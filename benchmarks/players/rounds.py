"""Rounds of Wordspin as their players remember them, checked against the saved game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from benchmarks.players.findings import Findings
from benchmarks.standin import Interaction, Message, Person
from bot.games.ballots import Outcome
from bot.games.wordspin import judging
from bot.games.wordspin.state import SPACES_BACK, Wordspin


@dataclass(frozen=True, slots=True)
class Sent:
    person: Person
    word: str
    by: Message | Interaction

    @property
    def is_acknowledged(self) -> bool:
        if isinstance(self.by, Interaction):
            return self.word in self.by.text
        return any(self.word in reply.text for reply in self.by.channel.from_bot(self.by.id))


@dataclass(slots=True)
class PlayedRound:
    number: int
    turn: Message
    spin: Message
    deadline: float
    sent: list[Sent] = field(default_factory=list)
    first_acted_at: dict[Person, float] = field(default_factory=dict)
    done_at: dict[Person, float] = field(default_factory=dict)
    reveal: Message | None = None
    voters: list[Person] = field(default_factory=list)
    board: Message | None = None
    """Or the ending."""
    saved: Wordspin | None = None
    """As it was when the board appeared or, in a round that was cut short, at the end."""

    def time_up(self, people: int) -> float:
        """The end of the minute, or the last Done if everyone pressed it."""
        if len(self.done_at) < people:
            return self.deadline
        return min(self.deadline, max(self.done_at.values()))


def audit_game(rounds: Sequence[PlayedRound], findings: Findings) -> None:
    spaces: Counter[int] = Counter()
    for played in rounds:
        if (game := played.saved) is None or game.round.number != played.number:
            findings.checked["rounds missed by the audit"] += 1
            return
        where = f"round {played.number} in channel {game.channel}"
        _audit_words(played, game, findings, where)
        if played.board is None or (game.ending and not game.winners):
            return
        _audit_votes(played, game, findings, where)
        _audit_penalties(played, game, findings, where)

        for sheet in game.round.sheets:
            is_back = judging.moves_back(game, sheet)
            move = -SPACES_BACK if is_back else judging.sheet_points(game, sheet)
            spaces[sheet.player] = max(0, min(spaces[sheet.player] + move, game.options.length))
        saved = Counter({player: game.last_seat_of(player).position for player in spaces})
        findings.checked["rounds"] += 1
        if saved != spaces:
            findings.misscored.append(f"After {where} the pieces are at {saved}, not {spaces}")
            spaces = saved


def _audit_words(played: PlayedRound, game: Wordspin, findings: Findings, where: str) -> None:
    """Once a round is over, a DM that was sent in time must count even if it had no answer."""
    for sent in played.sent:
        by_dm = isinstance(sent.by, Message)
        must_count = (
            sent.by.at < played.deadline if by_dm and played.board else sent.is_acknowledged
        )
        if must_count:
            sheet = game.round.sheet_of(sent.person.user.id)
            is_saved = sheet and any(entry.letters == sent.word for entry in sheet.entries)
            is_shown = not played.board or (played.reveal and sent.word in played.reveal.text)
            about = f"{sent.word} by {'DM' if by_dm else 'form'}, {where}"
            findings.expect_kept("words", is_saved and is_shown, about)


def _audit_votes(played: PlayedRound, game: Wordspin, findings: Findings, where: str) -> None:
    """A vote is not needed by a ballot that the others had already decided."""
    ballot = game.ballots[0] if game.ballots else None
    for voter in played.voters:
        is_kept = ballot and (
            any(mark.voter == voter.user.id for mark in ballot.marks)
            or replace(ballot, outcome=Outcome.OPEN).counted(time_is_up=False).is_settled
        )
        findings.expect_kept("votes", is_kept, where)


def _audit_penalties(played: PlayedRound, game: Wordspin, findings: Findings, where: str) -> None:
    for person, at in played.first_acted_at.items():
        sheet = game.round.sheet_of(person.user.id)
        if at < played.deadline and sheet and judging.moves_back(game, sheet):
            findings.penalised.append(f"{person.user.name} was moved back in {where}")
