"""Rounds of Wordspin as their players remember them, checked against the channel."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from benchmarks.players.party import Findings
from benchmarks.standin import Interaction, Message, Person

VOTES_TO_CARRY = 3  # of four
SPACES_BACK = 5


@dataclass(frozen=True, slots=True)
class Sent:
    person: Person
    word: str
    by: Message | Interaction


@dataclass(slots=True)
class PlayedRound:
    number: int
    turn: Message
    spin: Message
    deadline: float
    sent: list[Sent] = field(default_factory=list)
    done_at: dict[Person, float] = field(default_factory=dict)
    reveal: Message | None = None
    challenged: bool = False
    ballot: Message | None = None
    votes: int = 0
    board: Message | None = None

    def time_up(self, people: int) -> float:
        """The end of the minute, or the last Done if everyone pressed it."""
        if len(self.done_at) < people:
            return self.deadline
        return min(self.deadline, max(self.done_at.values()))


@dataclass(frozen=True, slots=True)
class RevealedSheet:
    words: dict[str, int]
    moves_back: bool


def sheets_in(reveal: Message) -> dict[str, RevealedSheet]:
    blocks = re.findall(r"^\*\*(\w+)\*\* · (.*)((?:\n`.*)*)", reveal.text, re.MULTILINE)
    return {
        name: RevealedSheet(
            {word: int(points) for points, word in re.findall(r"`(\d)` (\w+)", lines)},
            moves_back="back" in outcome,
        )
        for name, outcome, lines in blocks
    }


def audit_game(rounds: Sequence[PlayedRound], finish: int, findings: Findings) -> None:
    spaces: Counter[str] = Counter()
    for played in rounds:
        if played.reveal is None or played.board is None:
            return  # its party has reported the game as stuck
        where = f"round {played.number} in channel {played.spin.channel.id}"
        sheets = sheets_in(played.reveal)
        _audit_words(played, sheets, findings, where)
        _audit_ballot(played, findings, where)

        for name, sheet in sheets.items():
            move = -SPACES_BACK if sheet.moves_back else sum(sheet.words.values())
            spaces[name] = max(0, min(spaces[name] + move, finish))
        standings = re.findall(r"\*\*(\w+)\*\*.* space (\d+)", played.board.text)
        shown = Counter({name: int(space) for name, space in standings})
        findings.checked["rounds"] += 1
        if shown != spaces:
            findings.misscored.append(f"After {where} the board has {shown}, not {spaces}")
            spaces = shown


def _audit_words(
    played: PlayedRound, sheets: dict[str, RevealedSheet], findings: Findings, where: str
) -> None:
    """A DM that was sent in time must count even if it was never answered."""
    for sent in played.sent:
        by_dm = isinstance(sent.by, Message)
        if sent.by.at < played.deadline if by_dm else f"**{sent.word}**" in sent.by.text:
            sheet = sheets.get(sent.person.user.name)
            about = f"{sent.word} by {'DM' if by_dm else 'form'}, {where}"
            findings.expect_kept("words", sheet and sent.word in sheet.words, about)


def _audit_ballot(played: PlayedRound, findings: Findings, where: str) -> None:
    if played.challenged:
        findings.expect_kept("challenges", played.ballot, where)
    if played.ballot:
        counted = re.findall(r"❌ (\d+)\)", played.ballot.text)
        for vote in range(played.votes):
            findings.expect_kept("votes", counted and vote < int(counted[0]), where)
