"""The kill benchmark in small, and proof that its checks can fail."""

import pytest

from benchmarks.kills import Plan, play_through_kills
from benchmarks.players import Findings, Habits
from benchmarks.players.rounds import PlayedRound, Sent, audit_game
from benchmarks.standin import Person, StandIn


async def test_whole_games_of_both_kinds_survive_kills():
    hasty = Habits(seconds=60, finish=5, slowness=0.01, prompt=1, disputes=1)
    plan = Plan(kills=2, tables=3, longest_life=1.5, long_outages=0, habits=hasty, seed=5)
    findings = await play_through_kills(plan)
    assert not findings.faults
    assert all(findings.checked[kind] for kind in ("games", "words", "votes", "moves"))


@pytest.mark.parametrize(
    ("word", "votes", "space", "fault"),
    [
        ("BOSTON", 3, 3, None),
        ("BERLIN", 3, 3, "Lost, of words: BOSTON"),
        ("BOSTON", 2, 3, "Lost, of votes"),
        ("BOSTON", 3, 6, "After round 1"),
    ],
)
def test_the_audit_notices(word, votes, space, fault):
    discord = StandIn()
    channel, ada, findings = discord.add_channel(), Person(discord, "Ada"), Findings()

    def post(text):
        return discord.channels.post(channel, discord.bot, {"content": text})

    played = PlayedRound(1, post("Lobby"), post("Round 1"), deadline=float("inf"), votes=3)
    played.sent = [Sent(ada, "BOSTON", ada.dm("boston"))]
    played.reveal = post(f"**Ada** · +3\n`3` {word}")
    played.ballot = post(f"(✅ 0 · ❌ {votes})")
    played.board = post(f"**Ada** · space {space}")
    audit_game([played], 40, findings)
    assert [each[: len(fault or "")] for each in findings.faults] == ([fault] if fault else [])
